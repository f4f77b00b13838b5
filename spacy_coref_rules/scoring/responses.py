"""Score the documents of a response file against those of a key."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from spacy.language import Language

from ..core.document import Document, Gaps, Markable
from ..core.gold import SPARSE
from ..corpus.tokens import tokenize
from ..errors import CorefError
from .alignment import by_characters, by_tokens, same_but_for_spaces
from .keys import Describer, Key
from .matching import Chains, flatten, place
from .parsing import parse
from .scorecard import Counting, Scorecard

Warn = Callable[[str], None]


def score_documents(
    keys: Sequence[Document],
    responses: Sequence[Document],
    counting: Counting,
    nlp: Language | None,
    warn: Warn,
) -> Scorecard:
    """With `nlp`, each key's text is parsed for its pronouns, and for the heads that the files lack."""
    card = Scorecard()
    docs = parse(nlp, keys) if nlp else (None for _ in keys)
    for document, answer, doc in zip(keys, _answers(keys, responses, warn), docs):
        key, response = Key(document.chains, document.coverage), _carried_over(answer, document, warn)
        if doc is None:
            _require_no_parse(document, response, counting)
        else:
            describer = Describer(doc)
            key, response = describer.key(key.chains, key.coverage), describer.complete(response)
        gaps = None
        if counting.needs_words:
            key = key._replace(tokens=document.tokens or tokenize(document).tokens, gaps=document.gaps)
            gaps = _carried_gaps(answer, document) if answer and answer.gaps else None
        card.tallies.append(counting.tally(key, response, gaps=gaps))
    return card


def _answers(keys: Sequence[Document], responses: Sequence[Document], warn: Warn) -> list[Document | None]:
    """For each key, the response with its id, or else with its text. One document each is always a pair."""
    if len(keys) == len(responses) == 1:
        return [responses[0]]
    paired: dict[int, int] = {}
    for identify in (_id_and_text, _text, _id):
        paired.update(list(_pairs(keys, responses, paired, identify)))
    if responses and not paired:
        raise CorefError(
            f"No document of the response has the id or the text of one in the key (the first are "
            f"{responses[0].id!r} and {keys[0].id!r}). Check that both files hold the same documents."
        )
    if missing := [key.id for number, key in enumerate(keys) if number not in paired]:
        warn(f"The response lacks {len(missing)} of the key's documents, such as {missing[0]!r}: all missed.")
    if extra := sorted(set(range(len(responses))) - set(paired.values())):
        warn(f"The key lacks {len(extra)} of the response's, such as {responses[extra[0]].id!r}: not scored.")
    return [responses[paired[number]] if number in paired else None for number in range(len(keys))]


def _id(document: Document) -> str:
    return document.id


def _text(document: Document) -> str:
    return "".join(document.text.split())


def _id_and_text(document: Document) -> str:
    return f"{document.id} {_text(document)}"


def _pairs(
    keys: Sequence[Document],
    responses: Sequence[Document],
    paired: dict[int, int],
    identify: Callable[[Document], str],
) -> Iterator[tuple[int, int]]:
    free: dict[str, deque[int]] = defaultdict(deque)
    for number in sorted(set(range(len(responses))) - set(paired.values())):
        free[identify(responses[number])].append(number)
    for number, key in enumerate(keys):
        if number not in paired and (numbers := free.get(identify(key))):
            yield number, numbers.popleft()


def _carried_over(response: Document | None, key: Document, warn: Warn) -> Chains:
    if response is None:
        return []
    if same_but_for_spaces(response.text, key.text):
        return by_characters(response.chains, response.text, key.text)
    if key.tokens and len(key.tokens) == len(response.tokens):
        warn(f"The words of {key.id!r} differ between key and response, so they are matched by position.")
        return by_tokens(response.chains, response.tokens, key.tokens)
    raise CorefError(
        f"The key's document {key.id!r} and the response's {response.id!r} differ in their text and in their "
        "number of tokens, so their mentions cannot be matched. Resolve the key's own text."
    )


def _carried_gaps(response: Document, key: Document) -> Gaps:
    ranges = [[Markable(*each) for each in (mention, *gaps)] for mention, gaps in response.gaps.items()]
    carried = _carried_over(replace(response, chains=ranges), key, warn=lambda _: None)
    return {place(mention): list(map(place, gaps)) for mention, *gaps in carried}


def _require_no_parse(key: Document, response: Chains, counting: Counting) -> None:
    remedy = "Give --pipeline NAME, whose parser will find them."
    if key.coverage == SPARSE:
        raise CorefError(f"GAP's F1 needs the pronouns and the heads in {key.id!r}. {remedy}")
    match, chains = ("Partial", key.chains) if counting.partial else ("Head", key.chains + response)
    if (counting.by_head or counting.partial) and any(mention.head is None for mention in flatten(chains)):
        raise CorefError(f"{match} match needs heads, and not every mention of {key.id!r} has one. {remedy}")
