"""English for the common stages."""

from pathlib import Path

from ...core.grammar import Grammar, Pronoun
from ...core.lexicon import Lexicon, Noun
from ...core.parse.merged import Word
from ...core.parse.relations import NOUNS, Relation
from ...core.parse.tree import Parse
from ...core.parse.words import Words
from ...core.traits import Gender, Number, Sort
from . import merged, partitives, pleonastic, repairs, tags, words
from .cues import CUES
from .labels import ENTITY_SORTS, RELATIONS
from .speech import SPEECH

_FINITE_TAGS = frozenset({"VBD", "VBP", "VBZ", "MD"})
_RESTRICTIONS = (Relation.RELATIVE_CLAUSE, Relation.NOUN_CLAUSE, Relation.PREPOSITION)


class English(Grammar):
    code = "en"
    base_pipeline = "en_core_web_sm"
    gains_from_teacher = True
    labels = RELATIONS
    entity_sorts = ENTITY_SORTS
    pronoun_forms = frozenset({*words.PRONOUNS, *words.DEMONSTRATIVES, *words.RELATIVES, "'s"})
    determiners = words.DETERMINERS
    titles = words.TITLES
    name_suffixes = words.NAME_SUFFIXES
    name_particles = words.NAME_PARTICLES
    cues = CUES
    quotation_marks = words.QUOTATION_MARKS
    speech_verbs = words.SPEECH_VERBS
    speech = SPEECH
    listener_prepositions = frozenset({"to"})
    subject_control_verbs = words.SUBJECT_CONTROL_VERBS
    locative_prepositions = words.LOCATIVE_PREPOSITIONS
    quantifiers = words.QUANTIFIERS
    negations = words.NEGATIONS
    modal_verbs = words.MODAL_VERBS
    other_gender = words.OTHER_GENDER
    indicating_verbs = words.INDICATING_VERBS

    def split_merged(self, token: Word) -> list[Word]:
        return merged.split_merged(token)

    def normalize(self, words: Words) -> list[int]:
        if "" in words.pos:
            tags.fill_in_pos(words)
        relations = super().normalize(words)
        repairs.mend(words, relations)
        return relations

    def pronoun(self, parse: Parse, word: int) -> Pronoun | None:
        form, tag, relation = parse.lower[word], parse.tag[word], parse.relation[word]
        if form in words.PRONOUNS:
            if parse.pos[word] in NOUNS and (form == "mine" or parse.text[word] in ("US", "IT", "I")):
                return None
            if parse.text[word] in ("US", "IT") and parse.before(word) and parse.text[word - 1][-1].islower():
                return None
            if form == "her" and (
                relation == Relation.POSSESSOR or tag == "PRP$" and parse.head[word] > word
            ):
                return words.POSSESSIVE_HER
            return words.PRONOUNS[form]
        if form == "'s":
            return words.PRONOUNS["us"] if tag == "PRP" else None
        if tag.startswith("W") and (form != "that" or parse.relation[parse.head[word]] != Relation.ROOT):
            return words.RELATIVES.get(form)
        if relation in (Relation.DETERMINER, Relation.MARKER, Relation.ADVERBIAL):
            return None
        # In "those who left", what follows says who is meant.
        if form == "those" and any(parse.relation[child] in _RESTRICTIONS for child in parse.children[word]):
            return None
        return words.DEMONSTRATIVES.get(form)

    def is_pleonastic(self, parse: Parse, word: int) -> bool:
        return parse.lower[word] == "it" and pleonastic.is_pleonastic(parse, word)

    def is_ambient(self, parse: Parse, word: int) -> bool:
        return parse.lower[word] == "it" and pleonastic.is_ambient(parse, word)

    def is_question_word(self, parse: Parse, word: int) -> bool:
        return parse.tag[word].startswith("W") or parse.lower[word] in ("who", "whom", "which", "what")

    def is_name(self, lexicon: Lexicon, parse: Parse, word: int) -> bool:
        if parse.pos[word] == "PROPN":
            return True
        if not parse.text[word][0].isupper() or parse.pos[word] in ("PRON", "NUM", "DET"):
            return False
        # The tagger takes "Hope" or "Smith" for a common noun at the start of a sentence.
        bare = parse.tag[word] == "NN" and parse.left[word] == word
        known = lexicon.name_word(parse.lower[word]).given_name > 1 or not self.noun(lexicon, parse, word)
        return bare and known or self.entity_sorts.get(parse.entity_label[word]) == Sort.PERSON

    def is_finite(self, parse: Parse, verb: int) -> bool:
        carriers = (verb, *(c for c in parse.children[verb] if parse.relation[c] == Relation.AUXILIARY))
        return any(parse.tag[c] in _FINITE_TAGS or "VerbForm=Fin" in parse.morph[c] for c in carriers)

    def inflection(self, parse: Parse, word: int) -> tuple[int, int]:
        if parse.lower[word] in partitives.AMOUNTS and (whole := partitives.counted(parse, word)) >= 0:
            word = whole
        tag = parse.tag[word]
        if parse.lower[word] in words.EITHER_NUMBER and parse.pos[word] != "PROPN":
            return Number.ANY, Gender.ANY
        if tag in ("NNS", "NNPS") or parse.lower[word] in words.PLURAL_WORDS or "=Plur" in parse.morph[word]:
            return Number.PLURAL, Gender.ANY
        singular = parse.pos[word] in NOUNS or tag == "NN" or parse.lower[word] == "one"
        return (Number.SINGULAR if singular else Number.ANY), Gender.ANY

    def noun(self, lexicon: Lexicon, parse: Parse, word: int) -> Noun | None:
        if (whole := partitives.counted(parse, word)) >= 0:
            noun = lexicon.noun(parse.lemma[whole]) if parse.pos[whole] == "NOUN" else None
            return noun and noun._replace(synonyms=(), hypernyms=())
        form = parse.lower[word]
        if form == "one" and parse.left[word] < word:
            # "The old one" can be anything.
            return words.INDEFINITE_PRONOUNS["nobody"] if parse.lower[word - 1] == "no" else None
        return words.INDEFINITE_PRONOUNS.get(form) or lexicon.noun(parse.lemma[word]) or lexicon.noun(form)

    def compile_lexicon(self, sources: Path, wordnet: Path) -> Lexicon:
        from .lexicon import compile_lexicon

        return compile_lexicon(sources, wordnet)
