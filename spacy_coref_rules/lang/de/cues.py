"""The German words for names and declarations."""

from ...core.cues import Cues, by_word, sequences, word_set
from .words import LEGAL_FORMS, declined

CUES = Cues(
    standings=by_word(
        {
            "herr herrn mr mister": "herr",
            "frau mrs madame": "frau",
            "fräulein frl miss miß": "fräulein",
        }
    ),
    married_titles=word_set("frau mrs madame"),
    familiar_titles=word_set(
        "könig kaiser prinz fürst herzog graf papst pater vater bruder onkel opa sir lord fräulein königin "
        "kaiserin prinzessin fürstin herzogin gräfin mutter schwester tante oma lady miss"
    ),
    pet_endings=("chen",),
    surname_particles=word_set("von vom van de di da le la"),
    generations={"jr": "jr", "jun": "jr", "junior": "jr", "sen": "sen", "senior": "sen"},
    honours=word_set("mdb mdl"),
    legal_forms=LEGAL_FORMS,
    respellings=str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "ł": "l", "ı": "i"}),
    namesakes=tuple(
        (article, other) for article in declined("ein") for other in declined("ander zweit weiter")
    ),
    aliases=sequences(
        "bekannt als, alias, im folgenden, nachfolgend, nachstehend, abgekürzt, vormals, ehemals, "
        "auch genannt"
    ),
    namings=sequences("genannt, namens, kurz"),
    definitions=sequences("bezeichnet, bedeutet"),
    fillers=word_set("auch besser früher heute später nur kurz als oder gemeinsam ist war"),
    introductions=sequences("ich bin, ich heiße, ich heisse, mein name ist, mein name lautet"),
    instruments=word_set(
        "gesetz vertrag vereinbarung verordnung satzung richtlinie abkommen übereinkommen ordnung"
    ),
    near=frozenset(declined("dies vorliegend")),
    far=frozenset(declined("jen genannt besagt vorgenannt")),
    former=frozenset(declined("erster")) - {"erster"},
    latter=frozenset(declined("letzter")) - {"letzter"},
    year="jahr",
    workplaces=word_set("bei"),
    copulas=word_set("sein werden bleiben"),
    relating=word_set("von vom bei beim"),
    converses=by_word(
        {
            "ehefrau frau witwe": "ehemann mann",
            "ehemann mann witwer": "ehefrau frau",
            "sohn tochter": "vater mutter",
            "vater mutter": "sohn tochter",
            "bruder schwester": "bruder schwester",
            "mitarbeiter mitarbeiterin": "arbeitgeber",
            "tochtergesellschaft tochterfirma tochterunternehmen": "muttergesellschaft mutterkonzern",
        }
    ),
    vague_nouns=word_set("mann frau junge mädchen kind mensch person ding sache ort teil art name wort"),
    bodies=word_set("unternehmen firma konzern tochtergesellschaft bank verein"),
    company_nouns=word_set(
        "unternehmen firma konzern versicherer hersteller autobauer autohersteller fluggesellschaft "
        "geldinstitut zulieferer"
    ),
    general_nouns=word_set("läsion befund verletzung medikament mittel substanz gerät fahrzeug gegenstand"),
)
