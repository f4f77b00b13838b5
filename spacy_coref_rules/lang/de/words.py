"""German closed word classes."""

from ...core.traits import Definiteness, Gender

_ENDINGS = ("", "e", "em", "en", "er", "es")


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def declined(stems: str) -> list[str]:
    return [stem + ending for stem in stems.split() for ending in _ENDINGS]


DETERMINERS = {
    **dict.fromkeys("der die das dem den des beide beiden".split(), Definiteness.DEFINITE),
    **dict.fromkeys(declined("dies jen"), Definiteness.DEMONSTRATIVE),
    **dict.fromkeys(declined("ein einig"), Definiteness.INDEFINITE),
}
# A preposition and the definite article in one word.
CONTRACTIONS = word_set("am ans aufs beim durchs fürs hinterm im ins überm übers ums unterm vom vorm zum zur")
ADDRESS_FORMS = word_set("du dich dir ihr euch sie ihnen")

TITLES = {
    **dict.fromkeys(
        "herr herrn könig kaiser prinz fürst herzog graf baron freiherr papst pater vater bruder onkel opa "
        "sir lord mr mister".split(),
        Gender.MASCULINE,
    ),
    **dict.fromkeys(
        "frau fräulein frl königin kaiserin prinzessin fürstin herzogin gräfin baronin mutter schwester "
        "tante oma lady madame miss miß mrs professorin".split(),
        Gender.FEMININE,
    ),
    **dict.fromkeys("dr doktor prof professor".split(), Gender.EITHER),
}
LEGAL_FORMS = word_set("ag aktiengesellschaft gmbh ggmbh mbh kg kgaa se ohg gbr ug e.v co ltd limited inc")
NAME_SUFFIXES = LEGAL_FORMS | word_set("jr sen jun")
NAME_PARTICLES = word_set("der die das des dem den von vom van zu zur für und & in im am an -")
QUOTATION_MARKS = {"„": '“”"', "»": "«", "«": "»", '"': '"”“', "“": '”"', "``": "''", "‚": "'", "›": "‹"}

SPEECH_VERBS = word_set(
    """antworten äußern beklagen bemerken berichten bestätigen beteuern betonen bitten brüllen brummen denken
    drohen entgegnen erinnern ergänzen erklären erläutern erwidern erzählen finden flüstern fordern fragen
    fügen gestehen jammern klagen kommentieren kritisieren lachen loben mahnen meinen murmeln rufen sagen
    schimpfen schreiben schreien schwärmen seufzen sprechen stöhnen teilen versichern versprechen warnen
    wiederholen"""
)
QUANTIFIERS = frozenset(declined("jed kein niemand"))
NEGATIONS = word_set("nie niemals")
MODAL_VERBS = word_set("soll sollte muss muß müsste darf dürfte kann könnte wird würde wäre hätte")
SUBJECT_CONTROL_VERBS = word_set("versprechen drohen schwören geloben zusagen zusichern anbieten scheinen")
INDICATING_VERBS = word_set(
    "analysieren behandeln beschreiben betrachten darstellen definieren diskutieren entwickeln erörtern "
    "prüfen untersuchen vorstellen zeigen zusammenfassen"
)
# "Eine Menge Äpfel" is about apples.
MEASURES = word_set("menge reihe vielzahl anzahl haufen unmenge handvoll dutzend")
