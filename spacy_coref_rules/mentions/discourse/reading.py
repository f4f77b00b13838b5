"""The order in which a document's entities are worked out."""

from bisect import bisect_left

from ...core.lexicon import Lexicon
from ...core.parse.tree import Parse
from ...core.parse.words import having
from ...core.phrase import Phrase
from . import pointers
from .aliases import find_aliases
from .bearers import find_people
from .conventions import find_conventions
from .facts import find_descriptions
from .model import Discourse
from .things import find_things, mark_companies, split_namesakes


def read_discourse(parse: Parse, lexicon: Lexicon, phrases: list[Phrase]) -> None:
    """Fill `tie`, `ground`, `bearer`, `relation` and `relatum` of phrases that have their numbers."""
    docs = [parse.doc_of[phrase.head] for phrase in phrases]
    cue_words = having(parse.lower, parse.grammar.cues.first_words)
    for doc in dict.fromkeys(docs):
        numbers, words = _run(docs, doc), _run(parse.doc_of, doc)
        own_cues = cue_words[bisect_left(cue_words, words.start) : bisect_left(cue_words, words.stop)]
        discourse = Discourse(parse, lexicon, phrases, numbers, words, own_cues)
        mark_companies(discourse)
        find_things(discourse, find_people(discourse))
        split_namesakes(discourse)
        pointers.find_instruments(discourse)
        find_aliases(discourse)
        pointers.find_introductions(discourse)
        pointers.find_former_and_latter(discourse)
        pointers.find_this_year(discourse)
        find_descriptions(discourse)
        find_conventions(discourse)
        discourse.write()


def _run(ordered: list[int], value: int) -> range:
    return range(bisect_left(ordered, value), bisect_left(ordered, value + 1))
