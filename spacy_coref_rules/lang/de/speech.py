"""German words for the quotation step."""

from ...core.speech import SpeechWords
from .words import word_set

SPEECH = SpeechWords(
    manner_verbs=word_set(
        """ächzen anfangen ausrufen befehlen beginnen begrüßen behaupten bekennen bekräftigen beruhigen
        betteln bilanzieren erkundigen fahren fauchen flehen fluchen fortfahren freuen geben grinsen hauchen
        heulen hinzufügen jubeln keuchen kichern knurren kreischen lächeln nicken raten raunen resümieren
        scherzen schlagen schließen schluchzen schmunzeln setzen spotten stammeln staunen stellen stottern
        trösten twittern überlegen unterbrechen urteilen verkünden versetzen werfen widersprechen wispern
        wissen wollen wundern zischen"""
    ),
    continuing_verbs=word_set("ergänzen fahren fortfahren fügen hinzufügen schließen setzen"),
    answering_verbs=word_set("antworten entgegnen erwidern unterbrechen versetzen werfen widersprechen"),
    naming_verbs=word_set("erinnern finden nennen"),
    passive_auxiliaries=word_set("werden"),
    agent_prepositions=word_set("vom von"),
    source_words=word_set("laut so"),
    address_openers=word_set(
        "ach arme armer bitte danke gute guter hallo he ja liebe lieber liebste liebster mein meine nein o oh"
    ),
    forms_of_address=word_set(
        "dame frau fräulein freund freundin herr junge kind liebling madame mädchen mann schatz"
    ),
    oaths=word_set("gott herrgott himmel jesus mensch teufel"),
    salutations=word_set("geehrte geehrter hallo liebe lieber liebste liebster werte werter"),
    farewells=word_set(
        "dein deine euer eure gruß grüße grüßen grüsse grüssen herzlich herzlichst hochachtungsvoll"
    ),
    elisions=word_set("n ne nen s"),
)
