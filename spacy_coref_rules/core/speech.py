"""What a language says about speech, and what the quotation step finds."""

from collections.abc import Set
from typing import NamedTuple

# The rules of the quotation step. They are code, not lines of a rule file, but `disable` takes their names.
SPEECH_RULES = {
    # These license a speaker or an addressee.
    "speech_tag": "The speaker is the subject of the verb of saying, and the addressee its object.",
    "turn_label": "The speaker of a transcript's turn is its label.",
    "signature": "The writer of a letter is the one who signs it.",
    "vocative": "Whoever is called by name is spoken to, and speaks before or after.",
    "turn_taking": "Speakers take turns, and speak to one another.",
    "person_present": "The speaker is someone whom the narration around the quotation mentions.",
    # These link mentions.
    "i_is_speaker": "A first person singular is the speaker of its quotation.",
    "you_is_addressee": "A second person is the addressee of its quotation.",
    "tag_is_speaker": "The pronoun or description in a speech tag is the one whose turn it is.",
    "third_party": '"He" or "she" in a quotation is neither its speaker nor its addressee.',
    "one_narrator": "The first persons singular of a narrative are one person.",
    "narrator_name": "The narrator is the one whom others call by a name that the narration avoids.",
    "same_chain": "It keeps its chain, although the mention that it was linked to has gone to another.",
}


class SpeechWords(NamedTuple):
    """A language's words for the quotation step, in lower case. It can do without any of them."""

    # Verbs that make a speech tag only right beside a quotation, as in '"No," she smiled'. Lemmas.
    manner_verbs: Set[str] = frozenset()
    continuing_verbs: Set[str] = frozenset()  # the speaker has just spoken: "he added"
    answering_verbs: Set[str] = frozenset()  # someone else has just spoken: "he replied"
    naming_verbs: Set[str] = frozenset()  # a quoted phrase after them is a name, not speech
    passive_auxiliaries: Set[str] = frozenset()  # lemmas
    agent_prepositions: Set[str] = frozenset()
    source_words: Set[str] = frozenset()  # they introduce a speaker without a verb: "according to"
    address_openers: Set[str] = frozenset()  # they may stand before a vocative: "oh", "my", "dear"
    forms_of_address: Set[str] = frozenset()  # vocatives that fit many people: "sir"
    oaths: Set[str] = frozenset()  # names that are exclaimed, not called: "God"
    salutations: Set[str] = frozenset()  # the first word of a letter
    farewells: Set[str] = frozenset()  # a word of the formula before a signature
    elisions: Set[str] = frozenset()  # words whose leading apostrophe opens no quotation: "'tis"


class Quoted(NamedTuple):
    """A quotation with who says it. Places are word numbers, people are mention numbers, and -1 is none."""

    start: int
    end: int
    cue: int
    speaker: int
    addressee: int
    rule: str | None  # the rule that licensed the speaker
    score: float | None
