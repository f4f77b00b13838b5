"""German for the common stages."""

from itertools import repeat
from pathlib import Path

from ...core.grammar import Grammar, Pronoun
from ...core.lexicon import Lexicon, Noun
from ...core.parse.merged import Word
from ...core.parse.relations import Relation
from ...core.parse.tree import Parse
from ...core.parse.words import Words
from ...core.phrase import Phrase
from ...core.traits import Sort
from . import declension, inflection, merged, nouns, phrases, pleonastic, pronouns, tags, tree, words
from .cues import CUES
from .labels import ENTITY_SORTS, POS_OF_TAG, RELATIONS, tag_of
from .speech import SPEECH

_ANYONE = nouns.noun_of_sort(Sort.PERSON)
_INDEFINITE_PRONOUNS = {
    **dict.fromkeys(("man", *words.declined("jemand niemand")), _ANYONE),
    **dict.fromkeys("alles etwas nichts viel vieles".split(), nouns.noun_of_sort(Sort.ABSTRACT)),
}


class German(Grammar):
    code = "de"
    base_pipeline = "de_core_news_sm"
    # The ranker learns from English links, and underrates German noun phrases.
    nominal_eagerness = 3.0
    labels = RELATIONS
    entity_sorts = ENTITY_SORTS
    pronoun_forms = pronouns.FORMS
    determiners = words.DETERMINERS
    titles = words.TITLES
    name_suffixes = words.NAME_SUFFIXES
    name_particles = words.NAME_PARTICLES
    cues = CUES
    quotation_marks = words.QUOTATION_MARKS
    speech_verbs = words.SPEECH_VERBS
    speech = SPEECH
    listener_prepositions = frozenset({"zu", "zum", "zur"})
    subject_control_verbs = words.SUBJECT_CONTROL_VERBS
    quantifiers = words.QUANTIFIERS
    negations = words.NEGATIONS
    modal_verbs = words.MODAL_VERBS
    indicating_verbs = words.INDICATING_VERBS

    def split_merged(self, token: Word) -> list[Word]:
        return merged.split_merged(token)

    def normalize(self, words: Words) -> list[int]:
        if "" in words.tag:
            words.tag = [tag or tag_of(*rest) for tag, *rest in zip(words.tag, words.pos, words.morph)]
        words.pos = list(map(POS_OF_TAG.get, words.tag, repeat("X")))
        self.prepare(words)
        tags.mend_tags(words)
        tree.mend_attachments(words)
        relations = self.relations(words)
        tree.reshape(words, relations)
        return relations

    def pronoun(self, parse: Parse, word: int) -> Pronoun | None:
        return pronouns.read_pronoun(parse, word)

    def is_pleonastic(self, parse: Parse, word: int) -> bool:
        return parse.lower[word] in ("es", "'s") and pleonastic.is_pleonastic(parse, word)

    def is_question_word(self, parse: Parse, word: int) -> bool:
        return parse.tag[word].startswith(("PW", "PREL"))

    def is_finite(self, parse: Parse, verb: int) -> bool:
        return inflection.finite_verb(parse, verb) >= 0

    def inflection(self, parse: Parse, word: int) -> tuple[int, int]:
        return inflection.number_and_gender(parse, word)

    def noun(self, lexicon: Lexicon, parse: Parse, word: int) -> Noun | None:
        pos = parse.pos[word]
        if pos == "NOUN":
            return nouns.look_up(lexicon, parse.lemma[word], parse.lower[word])
        if pos == "PROPN":
            if _follows_first_name(lexicon, parse, word):
                return None
            return nouns.look_up_name(lexicon, self.name_form(parse, word))
        return _INDEFINITE_PRONOUNS.get(parse.lower[word])

    def is_name(self, lexicon: Lexicon, parse: Parse, word: int) -> bool:
        """Besides proper nouns, the heads of names such as "Rotes Kreuz", and names that pass for nouns."""
        if parse.pos[word] != "NOUN":
            return parse.pos[word] == "PROPN"
        if parse.left[word] < word:
            if parse.relation[word - 1] == Relation.COMPOUND:
                suffix = parse.lower[word] in self.name_suffixes
                if suffix or _follows_first_name(lexicon, parse, word):
                    return True
            if _continues_name(parse, word):
                return True
            if parse.child(word, Relation.DETERMINER) >= 0:
                return False
        listed = nouns.listing(parse.lemma[word], parse.lower[word])
        if listed and not listed.base:
            return False
        form = self.name_form(parse, word)
        if lexicon.name_word(form).given_name > 1 or nouns.look_up_name(lexicon, form):
            return not (noun := lexicon.noun(form)) or not noun.noun_class
        alone = parse.left[word] == word and parse.before(word) not in words.CONTRACTIONS
        if not alone or self.noun(lexicon, parse, word):
            return False
        return parse.entity_label[word] in ENTITY_SORTS or "Number=Sing" in parse.morph[word]

    def name_form(self, parse: Parse, word: int) -> str:
        if parse.tag[word] == "ADJA":
            return declension.with_ending(parse.lower[word], "")
        return inflection.without_genitive(parse, word)

    def refine(self, parse: Parse, phrase: Phrase) -> None:
        phrases.refine(parse, phrase)

    def compile_lexicon(self, sources: Path, wordnet: Path) -> Lexicon:
        from .lexicon import compile_lexicon

        return compile_lexicon(sources)


def _follows_first_name(lexicon: Lexicon, parse: Parse, word: int) -> bool:
    before = word - 1
    if parse.left[word] > before or parse.relation[before] != Relation.COMPOUND:
        return False
    return lexicon.name_word(parse.lower[before]).given_name > 1


def _continues_name(parse: Parse, word: int) -> bool:
    """Whether the word before is in the same entity, and has a capital that shows it."""
    before = word - 1
    if not parse.entity[before] == parse.entity[word] != 0 or parse.entity_label[word] == "MISC":
        return False
    if parse.relation[before] == Relation.MODIFIER:
        # "Berliner" has a capital anywhere, and so has a sentence's first word.
        if parse.lower[before].endswith("er") or parse.sentence_start[before] == before:
            return False
    elif parse.relation[before] != Relation.COMPOUND:
        return False
    return parse.text[before][0].isupper()
