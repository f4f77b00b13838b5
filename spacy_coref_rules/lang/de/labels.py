"""The labels of the German pipelines: TIGER's relations and the STTS tags."""

from ...core.parse.relations import Relation
from ...core.traits import Sort

# The commonest reading of each label. `tree.py` tells apart those that have several.
_LABELS = {
    Relation.ROOT: "ROOT",
    Relation.SUBJECT: "sb sp",
    Relation.OBJECT: "oa oa2 og",
    Relation.INDIRECT_OBJECT: "da",
    Relation.PREDICATE: "pd",
    Relation.PREPOSITION: "mnr op pg sbp cvc",
    Relation.POSSESSOR: "ag",
    Relation.APPOSITION: "app",
    Relation.CONJUNCT: "cj",
    Relation.COORDINATOR: "cd",
    Relation.COMPOUND: "pnc",
    Relation.MODIFIER: "nk nmc adc",
    Relation.RELATIVE_CLAUSE: "rc",
    Relation.NOUN_CLAUSE: "re",
    Relation.COMPLEMENT: "oc rs",
    Relation.PARATAXIS: "par",
    Relation.ADVERBIAL: "mo ams vo",
    Relation.AUXILIARY: "pm",
    Relation.MARKER: "cp cm",
    Relation.EXPLETIVE: "ep ph",
    Relation.PUNCTUATION: "punct",
    Relation.OTHER: "ac avc cc dep dm ju ng svp uc",
}
RELATIONS = {label: relation for relation, labels in _LABELS.items() for label in labels.split()}

ENTITY_SORTS = {"PER": Sort.PERSON, "PERSON": Sort.PERSON, "ORG": Sort.ORGANIZATION, "LOC": Sort.PLACE}

# The first tag stands for its part of speech where a pipeline has no tagger.
_TAGS = {
    "NOUN": "NN",
    "PROPN": "NE NNE",
    "PRON": "PIS PDS PPER PPOSS PRELS PWS",
    "DET": "ART PDAT PIAT PPOSAT PRELAT PWAT",
    "VERB": "VVINF VVFIN VVIMP VVIZU VVPP",
    "AUX": "VAINF VAFIN VAIMP VAPP VMFIN VMINF VMPP",
    "ADJ": "ADJA",
    "ADV": "ADV ADJD PROAV PWAV",
    "ADP": "APPR APPO APPRART APZR KOKOM",
    "NUM": "CARD",
    "CCONJ": "KON",
    "SCONJ": "KOUS KOUI",
    # "Sich" that is no pronoun is a part of its verb, and must not pass for a noun phrase.
    "PART": "PTKZU PTKA PTKANT PTKNEG PTKVZ PRF",
    "INTJ": "ITJ",
    "PUNCT": "$. $, $(",
}
POS_OF_TAG = {tag: pos for pos, tags in _TAGS.items() for tag in tags.split()}
_TAG_OF_POS = {pos: tags.split()[0] for pos, tags in _TAGS.items()}
_TAG_OF_FEATURE = {
    "Reflex=Yes": "PRF",
    "Poss=Yes": "PPOSAT",
    "PronType=Prs": "PPER",
    "PronType=Rel": "PRELS",
    "PronType=Int": "PWS",
}


def tag_of(pos: str, morphology: str) -> str:
    """The nearest tag to what a morphologizer says."""
    if "VerbForm=Fin" in morphology:
        return "VAFIN" if pos == "AUX" else "VVFIN"
    if pos == "PRON" and "PronType=Dem" in morphology:
        return "PDS"
    tags = (tag for feature, tag in _TAG_OF_FEATURE.items() if feature in morphology)
    return next(tags, _TAG_OF_POS.get(pos, "XY"))
