"""What the ranker sees of one mention. Each feature gives a number that names a value; order means nothing.

No feature tells "he" from "she", or a man from a woman. Gender enters only as agreement between two mentions,
so the ranker cannot learn which gender an occupation usually has.
"""

from collections.abc import Callable

import numpy as np

from ...constraints.binding import fronted_subject
from ...core.arrays import Ints, bits, bucket, key_of, rank_in_group, run_starts
from ...core.mentions import Mentions, memoized
from ...core.parse.relations import Relation
from ...core.traits import Category, Gender, Person, Role, Sort
from ..features import mitkov, salience

MENTION_FEATURES: dict[str, Callable[[Mentions], Ints]] = {}
LEXICAL_FEATURES: set[str] = set()
_COUNTS = (1, 2, 3, 4, 6, 9, 14, 22, 40)


def feature(compute: Callable[[Mentions], Ints]) -> Callable[[Mentions], Ints]:
    MENTION_FEATURES[compute.__name__] = compute
    return compute


def lexical(compute: Callable[[Mentions], Ints]) -> Callable[[Mentions], Ints]:
    """A feature with a value for each word. Only its common values are learned."""
    LEXICAL_FEATURES.add(compute.__name__)
    return feature(compute)


@memoized
def word_keys(mentions: Mentions) -> Ints:
    """Each word's key, with one key for all the words that have a natural gender. Index -1 is no word."""
    keys = np.append(mentions.parse.key, 0)
    keys[mentions.head[_is_gendered(mentions)]] = 1
    return keys


def _is_gendered(mentions: Mentions) -> Ints:
    return np.isin(mentions.natural_gender & Gender.EITHER, (Gender.MASCULINE, Gender.FEMININE))


def _word_in_sentence(mentions: Mentions, words: Ints) -> Ints:
    sentences = np.append(mentions.parse.sentence, -1)
    return np.where(sentences[words] == mentions.sentence, word_keys(mentions)[words], 0)


@feature
def form(mentions: Mentions) -> Ints:
    return ((mentions.category * 8 + mentions.person) * 4 + mentions.number) * 4 + mentions.animacy


@lexical
def head_word(mentions: Mentions) -> Ints:
    return np.where(_is_gendered(mentions) | mentions.is_a(Category.NAME), 1, mentions.lemma)


@lexical
def first_word(mentions: Mentions) -> Ints:
    return word_keys(mentions)[mentions.start] * (mentions.start < mentions.head)


@lexical
def word_before(mentions: Mentions) -> Ints:
    return _word_in_sentence(mentions, mentions.start - 1)


@lexical
def word_after(mentions: Mentions) -> Ints:
    return _word_in_sentence(mentions, mentions.end)


@lexical
def word_after_head(mentions: Mentions) -> Ints:
    return word_keys(mentions)[mentions.head + 1] * (mentions.head + 1 < mentions.end)


@lexical
def governor(mentions: Mentions) -> Ints:
    gendered = word_keys(mentions)[mentions.parse.heads[mentions.head]] == 1
    return np.where(gendered, 1, mitkov.governor_lemma(mentions)) + mentions.role


@feature
def role(mentions: Mentions) -> Ints:
    return mentions.role * 2 + (mentions.group >= 0)


@feature
def governor_relation(mentions: Mentions) -> Ints:
    parse = mentions.parse
    return parse.relations[parse.heads[mentions.head]] * 32 + parse.relations[mentions.head]


@feature
def definiteness(mentions: Mentions) -> Ints:
    return (mentions.definiteness * 256 + mentions.category) * 4 + mentions.number


@feature
def sort(mentions: Mentions) -> Ints:
    return (mentions.sort * 4 + mentions.extension) * 2 + mentions.is_a(Category.NAME)


@feature
def entity_label(mentions: Mentions) -> Ints:
    return mentions.entity_label


@feature
def noun_class(mentions: Mentions) -> Ints:
    return mentions.noun_class


@feature
def personhood(mentions: Mentions) -> Ints:
    return mentions.personhood * 2 + mentions.is_a(Category.NAME)


@feature
def plurality(mentions: Mentions) -> Ints:
    return mentions.plurality * 4 + mentions.number


@feature
def name_shape(mentions: Mentions) -> Ints:
    parts = (mentions.name_parts != 0).sum(axis=1)
    return ((parts * 4 + mentions.given_name) * 2 + (mentions.title != 0)) * 2 + (mentions.descriptor != 0)


@feature
def length(mentions: Mentions) -> Ints:
    before, after = mentions.head - mentions.start, mentions.end - mentions.head - 1
    return np.minimum(before, 4) * 16 + bucket(after, (1, 2, 4, 8, 16))


@feature
def embedding(mentions: Mentions) -> Ints:
    return np.minimum(salience.nesting(mentions), 3) * 4 + np.minimum(salience.clause_depth(mentions), 3)


@feature
def salience_weight(mentions: Mentions) -> Ints:
    return salience.salience_weight(mentions)


@feature
def place_in_sentence(mentions: Mentions) -> Ints:
    return bucket(mentions.start - mentions.parse.sentence_start[mentions.start], _COUNTS)


@feature
def place_in_paragraph(mentions: Mentions) -> Ints:
    first = mentions.sentence[run_starts(mentions.paragraph)]
    return np.minimum(mentions.sentence - first, 3) * 2 + mitkov.in_heading(mentions)


@feature
def place_in_document(mentions: Mentions) -> Ints:
    return bucket(mentions.sentence - mentions.sentence[mentions.first_in_doc], (1, 2, 4, 10))


@feature
def speech(mentions: Mentions) -> Ints:
    is_speaker = np.zeros(len(mentions) + 1, dtype=bool)
    is_speaker[mentions.speaker] = True
    return (
        (mentions.quote != 0)
        + 2 * (mentions.speaker >= 0)
        + 4 * is_speaker[:-1]
        + 8 * (mentions.addressee >= 0)
    )


@feature
def fronted(mentions: Mentions) -> Ints:
    subject = fronted_subject(mentions)
    agreeing = (mentions.referent[subject] & mentions.referent) != 0
    return (subject >= 0) * (1 + agreeing * mentions.category[subject])


@memoized
def lemma_groups(mentions: Mentions) -> tuple[Ints, Ints]:
    """How many mentions of the document have the same head lemma: before this one, and in all."""
    _, group, counts = np.unique(mentions.lemma + mentions.doc, return_inverse=True, return_counts=True)
    return rank_in_group(group), counts[group]


@feature
def repetitions(mentions: Mentions) -> Ints:
    before, total = lemma_groups(mentions)
    counts = bucket(before, (1, 2, 4, 8)) * 8 + bucket(total - before - 1, (1, 2, 4, 8))
    return np.where(mentions.is_a(Category.NOMINAL), counts, -1)


@feature
def conversational(mentions: Mentions) -> Ints:
    """How much of the document is in the first and second person, and how often its paragraphs change."""
    size = np.bincount(mentions.doc)[mentions.doc]
    personal = np.bincount(mentions.doc, (mentions.person != Person.THIRD) & (mentions.quote == 0))[
        mentions.doc
    ]
    breaks = np.bincount(mentions.doc, run_starts(mentions.paragraph) == np.arange(len(mentions)))[
        mentions.doc
    ]
    return bucket(personal / size, (0.02, 0.1, 0.22)) * 4 + bucket(size / breaks, (6, 15, 60))


@lexical
def sentence_end(mentions: Mentions) -> Ints:
    parse = mentions.parse
    last = np.searchsorted(parse.sentence, mentions.sentence, "right") - 1
    return parse.key[last] * (parse.relations[last] == Relation.PUNCTUATION)


@lexical
def predicate(mentions: Mentions) -> Ints:
    about_person = mentions.predicate_sort == Sort.PERSON
    return np.where(about_person, 1, mentions.predicate) + (mentions.role == Role.SUBJECT)


@feature
def predicate_sort(mentions: Mentions) -> Ints:
    return mentions.predicate_sort * 1024 + mentions.role


@lexical
def verb_form(mentions: Mentions) -> Ints:
    """The tag of the verb of its clause, and the mention's own parser label."""
    parse = mentions.parse
    verbs = parse.nearest_above(parse.heads_clause)[mentions.head].tolist()
    pairs = [(parse.tag[verb], parse.dep[head]) for verb, head in zip(verbs, mentions.head.tolist())]
    keys = {pair: key_of(" ".join(pair)) for pair in set(pairs)}
    return np.array([keys[pair] for pair in pairs], dtype=np.int64)


@lexical
def clause_opener(mentions: Mentions) -> Ints:
    parse = mentions.parse
    verbs = parse.nearest_above(parse.heads_clause)[mentions.head]
    first = np.array(parse.left)[verbs]
    return np.where(first < mentions.start, word_keys(mentions)[first], 0)


@feature
def capitals(mentions: Mentions) -> Ints:
    """Whether the head, the word after it and the word before the phrase begin with a capital."""
    parse = mentions.parse
    capital = np.append(parse.is_capitalized, False)
    capital[parse.sentence_start] = False
    return bits(
        capital[mentions.head],
        capital[mentions.head + 1],
        capital[mentions.start - 1] & (parse.sentence_start[mentions.start] < mentions.start),
        mentions.is_a(Category.NAME),
    )
