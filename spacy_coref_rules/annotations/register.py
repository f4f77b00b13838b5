"""A Doc's entities as plain data, which can pass between processes and be joined over documents."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from spacy.tokens import Doc, Token

from ..core.parse.relations import CLAUSES, Relation
from ..core.traits import Definiteness
from ..lang import get_grammar
from .chains import Chain, get_doc_chains
from .quotes import get_doc_quotes

# Nobody looks for "Monday" or "2019" in a list of who is who.
_NO_ENTITIES = ("time", "quantity")
_REACH = 16  # tokens after a name that may qualify it


class Occurrence(NamedTuple):
    """An entity in one document."""

    id: str  # the document's
    name: str
    label: str | None
    gender: str | None
    aliases: list[str]
    places: list[tuple[int, int]]  # the characters of each mention
    quotations: int
    is_named: bool
    is_namesake: bool = False  # introduced as "another John Smith"
    qualifiers: frozenset[str] = frozenset()  # the names that tell it from namesakes: "Paris, Texas"


def list_entities(doc: Doc, prefix: str, id: str) -> list[Occurrence]:
    """The chains that someone would look up: names, speakers, and people and things that come up again."""
    chains = dict(enumerate(get_doc_chains(prefix, doc)))
    said: Counter[int] = Counter()
    for quote in get_doc_quotes(prefix, doc):
        if quote.speaker is not None:
            chains.setdefault(quote["speaker"], quote.speaker)
            said[quote["speaker"]] += 1
    return [
        _occurrence(chain, id, said[number])
        for number, chain in chains.items()
        if said[number] or _is_worth_listing(chain)
    ]


def _is_worth_listing(chain: Chain) -> bool:
    kinds = {mention["kind"] for mention in chain}
    if "name" in kinds:
        return chain.label not in _NO_ENTITIES
    return len(chain) > 1 and (chain.label == "person" or bool(kinds & {"noun", "coordination"}))


def _occurrence(chain: Chain, id: str, quotations: int) -> Occurrence:
    places = [(mention["start"], mention["end"]) for mention in chain]
    names = [mention for mention in chain if mention["kind"] == "name"]
    entity = Occurrence(
        id, chain.name, chain.label, chain.gender, chain.aliases, places, quotations, bool(names)
    )
    if not names:
        return entity
    opening = names[0].span[0]
    is_namesake = get_grammar(opening.doc.lang_).determiners.get(opening.lower_) == Definiteness.INDEFINITE
    # Brackets may hold another name of its own. A person's name may end in a qualifier: "Kim Lee of Acme".
    spellings = chain.aliases if chain.label == "person" else [chain.name, *chain.aliases]
    own = {word for name in spellings for word in name.casefold().split()}
    found = {
        word.text.casefold() for name in names for word in _qualifiers(name.root, chain.label == "person")
    }
    return entity._replace(is_namesake=is_namesake, qualifiers=frozenset(found - own))


def _qualifiers(head: Token, is_person: bool) -> Iterator[Token]:
    """Names in brackets or in apposition. A person's may lie deeper: "Kim Lee, the head of Acme"."""
    doc, labels = head.doc, get_grammar(head.doc.lang_).labels
    near = doc[max(head.i - _REACH, head.left_edge.i) : min(head.i + _REACH, head.right_edge.i) + 1]
    bracketed = False
    for word in near:
        bracketed = word.text == "(" or bracketed and word.text != ")"
        if word.pos_ != "PROPN" or word == head:
            continue
        path = _relations(word, head, labels)
        if bracketed or word.i > head.i and (path == [Relation.APPOSITION] or is_person and _describes(path)):
            yield word


def _relations(word: Token, head: Token, labels: Mapping[str, int]) -> list[int | None]:
    """From a word up to a head above it; empty if that is too far."""
    path: list[int | None] = []
    while word != head and len(path) < _REACH:
        path.append(labels.get(word.dep_))
        word = word.head
    return path if word == head else []


def _describes(path: list[int | None]) -> bool:
    return bool(path) and path[-1] in (Relation.APPOSITION, Relation.PREPOSITION) and CLAUSES.isdisjoint(path)
