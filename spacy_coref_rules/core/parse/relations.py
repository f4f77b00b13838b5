"""The relations that each language maps its parser's labels to.

The tree has one shape in every language: a main verb heads its clause, a copula heads its subject and
predicate, a preposition heads its object, the last word of a name heads it, and each conjunct and
coordinator hangs on an earlier conjunct.
"""


class Relation:
    OTHER = 0
    ROOT = 1
    SUBJECT = 2
    OBJECT = 3
    INDIRECT_OBJECT = 4
    PREDICATE = 5
    PREPOSITION = 6
    PREPOSITION_OBJECT = 7
    POSSESSOR = 8
    APPOSITION = 9
    CONJUNCT = 10
    COORDINATOR = 11
    COMPOUND = 12  # also a part of a name, or a title before it
    DETERMINER = 13
    MODIFIER = 14  # an adjective or a numeral
    RELATIVE_CLAUSE = 15
    NOUN_CLAUSE = 16  # any other clause that hangs on a noun
    COMPLEMENT = 17  # a clause with a subject of its own
    OPEN_COMPLEMENT = 18  # a clause whose subject is understood
    ADVERBIAL_CLAUSE = 19
    PARATAXIS = 20
    ADVERBIAL = 21  # an adverb, a bare adverbial phrase or a vocative
    AUXILIARY = 22
    MARKER = 23  # a subordinating conjunction
    CASE = 24  # a possessive ending that is a token
    EXPLETIVE = 25
    PUNCTUATION = 26


CLAUSES = frozenset(
    {
        Relation.RELATIVE_CLAUSE,
        Relation.NOUN_CLAUSE,
        Relation.COMPLEMENT,
        Relation.OPEN_COMPLEMENT,
        Relation.ADVERBIAL_CLAUSE,
        Relation.PARATAXIS,
    }
)
ARGUMENTS = frozenset(
    {
        Relation.SUBJECT,
        Relation.OBJECT,
        Relation.INDIRECT_OBJECT,
        Relation.PREDICATE,
        Relation.PREPOSITION_OBJECT,
        Relation.POSSESSOR,
    }
)
VERBS = frozenset({"VERB", "AUX"})
NOUNS = frozenset({"NOUN", "PROPN"})
