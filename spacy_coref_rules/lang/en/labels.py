"""The labels of the English pipelines."""

from ...core.parse.relations import Relation
from ...core.traits import Sort

_LABELS = {
    Relation.ROOT: "ROOT",
    Relation.SUBJECT: "nsubj nsubjpass csubj csubjpass",
    Relation.OBJECT: "dobj",
    Relation.INDIRECT_OBJECT: "dative",
    Relation.PREDICATE: "attr oprd acomp",
    Relation.PREPOSITION: "prep agent",
    Relation.PREPOSITION_OBJECT: "pobj",
    Relation.POSSESSOR: "poss",
    Relation.APPOSITION: "appos",
    Relation.CONJUNCT: "conj",
    Relation.COORDINATOR: "cc preconj",
    Relation.COMPOUND: "compound nmod",
    Relation.DETERMINER: "det predet",
    Relation.MODIFIER: "amod nummod quantmod",
    Relation.RELATIVE_CLAUSE: "relcl",
    Relation.NOUN_CLAUSE: "acl",
    Relation.COMPLEMENT: "ccomp",
    Relation.OPEN_COMPLEMENT: "xcomp pcomp",
    Relation.ADVERBIAL_CLAUSE: "advcl",
    Relation.PARATAXIS: "parataxis",
    Relation.ADVERBIAL: "advmod npadvmod",
    Relation.AUXILIARY: "aux auxpass",
    Relation.MARKER: "mark",
    Relation.CASE: "case",
    Relation.EXPLETIVE: "expl",
    Relation.PUNCTUATION: "punct",
    Relation.OTHER: "dep intj meta neg prt",
}
RELATIONS = {label: relation for relation, labels in _LABELS.items() for label in labels.split()}

_ENTITIES = {
    Sort.PERSON: "PERSON PER",
    Sort.ORGANIZATION: "ORG",
    Sort.PLACE: "GPE LOC FAC",
    Sort.TIME: "DATE TIME",
    Sort.OBJECT: "PRODUCT",
    Sort.EVENT: "EVENT",
    Sort.ABSTRACT: "WORK_OF_ART LAW LANGUAGE",
    Sort.QUANTITY: "MONEY PERCENT QUANTITY",
}
ENTITY_SORTS = {label: sort for sort, labels in _ENTITIES.items() for label in labels.split()}

# For a pipeline with a tagger but no attribute ruler, and the reverse.
_TAGS = {
    "NOUN": "NN NNS",
    "PROPN": "NNP NNPS",
    "PRON": "PRP PRP$ WP WP$ WDT EX",
    "VERB": "VB VBD VBG VBN VBP VBZ",
    "AUX": "MD",
    "ADJ": "JJ JJR JJS AFX",
    "ADV": "RB RBR RBS WRB",
    "ADP": "IN RP",
    "DET": "DT PDT",
    "NUM": "CD",
    "CCONJ": "CC",
    "PART": "TO POS",
    "INTJ": "UH",
    "PUNCT": ". , : `` '' -LRB- -RRB- HYPH NFP",
}
POS_OF_TAG = {tag: pos for pos, tags in _TAGS.items() for tag in tags.split()}
