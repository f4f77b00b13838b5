"""Each kind of decision and declaration, from raw text. Equal marks are one chain, and others are not."""

import pytest
import spacy

from spacy_coref_rules.errors import CorefError
from tests.helpers import chain_texts
from tests.mentions.discourse.examples import expected, groups

NAMES = [
    "Thaddeus Cole#1 was late. We all waited for Thad#1.",
    "Roy & Lund Ltd.#1 is thriving. It#1 is rich.",
    "Nora & Co#1\n\nNora Quinn#2 runs the shop.",
    "Mrs. Ferrow#1 cut the cake. Miss Ferrow#2 took a slice. Mr. Ferrow#3 slept. Mrs. Ferrow#1 sighed.",
    "Lady Edith Crane#1 rose. Miss Crane#2 curtsied. Lady Edith#1 left the room.",
    "Ada Pike#1 fed the hens. Miss Pike#1 was muddy.\n\nIn town, Beth Pike#2 bought a hat. Miss Pike#2 paid.",
    "Tom Garland#1 ran the mill. Garland#1 was rich.\n\nPeter Garland#2 went to sea. Garland#2 never wrote.",
    "Mr. Garland#1 thanked Tom Garland#2. Tom#2 blushed.",
    "Okoro#1 taught law. Okoro#1 retired in May. His daughter Jane Okoro#2 is a judge. Okoro#1 died in June.",
    "John Reed#1 sailed. Mrs. John Reed#2 stayed. John#1 wrote often.",
    "Margaret Oakes#1 arrived late. Peggy#1 had missed the bus. Martha#2 had not.",
    "Katherine#1 sang. Kathleen#2 danced. Katherine#1 bowed.",
    "Henry Ford Jr.#1 spoke first. Henry Ford Sr.#2 listened.",
    "J. Okoro#1 wrote the paper. Reviewers praised Jane Okoro#1. They ignored Paul Okoro#2.",
    "We met François Lemaître#1 in May. The letter from Francois Lemaitre#1 came in June.",
    "Quillon Tools Limited#1 makes saws. Sales rose. We sued Quillon Tools Ltd#1 last year.",
    "The Marine Rescue Council#1 met. It rained. Nobody thanked the MRC#1.",
    "Gate#1 14 is shut. Gate#2 15 is open. Gate#1 14 opens at noon.",
    "They booked room#1 4. We booked room#2 7. They left room#1 4 early.",
    "Heron Capital#1 lent the money. Falcon Capital#2 refused. Heron#1 lost it all.",
    "Ostrel#1 (France) grew fast. Ostrel#2 (Spain) lost money. Ostrel#1 (France) will expand.",
    "We hired Talvik#1 (UK) Ltd in May. Talvik#2 (Germany) was not told.",
    "Mercury#1 (planet) is hot. Mercury#2 (element) is liquid.",
    "Paul Dunn#1 won the race. Another Paul Dunn#2, a baker, got the cheque.",
    "The mill was bought by Rowena Carling-\nford#1 last year. Prices rose. Carlingford#1 paid cash.",
    "Lady Agnes Thorn#1 frowned. Miss Thorn#2 coughed. Lady Agnes#1 rang the bell.",
]
DECLARED = [
    "The Orwell Tower#1 in Leeds#2 is known as the Pencil. The Pencil#1 is tall.",
    'Halcyon Freight GmbH#1, a company registered in Austria (the "Carrier"), and Mia Stroud#2 '
    '("Customer") agree. The Carrier#1 shall load its#1 trucks. The Customer#2 shall pay.',
    'This lease is between Omar Haddad#1 of 4 Mill Lane, Leeds (the "Landlord") and Ivy Chen#2 (the '
    '"Tenant"). The Tenant#2 shall pay her#2 rent to the Landlord#1.',
    "Borrel & Sons Ltd#1, hereinafter referred to as the Contractor, will build the wall. The "
    "Contractor#1 shall clear the site.",
    "Vantor Inc.#1 (hereinafter called “Licensor”) owns the code. Licensor#1 grants a licence.",
    '"Bank" means Northgate Savings plc#1. The Bank#1 may charge fees.',
    'The seller delivers the machines#1 listed in Annex 2 (the "Machines"). The Machines#1 must be new.',
    "Zelprin#1 (also known as ZX12) lowers blood pressure. ZX12#1 is taken daily.",
    "Edward Teach#1, better known as Blackbeard, was a pirate. Blackbeard#1 died in 1718.",
    "Lumora#1, formerly Brightpath, makes lamps. Brightpath#1 was founded in 1990.",
    "Dorian Webb#1, aka Spider, was arrested. Police had watched Spider#1 for weeks.",
    "Anna#1 called Oscar#2. Oscar#2 was out.",
    'Fenwick Labs Ltd#1 ("Fenwick", "we" or "us") runs this site. Cookies are small files. We#1 use them.',
    "Hello, I#1 am Rosa Quill#1. The shop is closed. Ask for Rosa#1 tomorrow.",
    "My#1 name is Omar Haddad#1 and I#1 fix bikes.",
    "I#1 am not Rosa Quill#2. I#1 only know Rosa#2.",
    "This Agreement#1 replaces the Supply Agreement#2. Clause 2 of that Agreement#2 is void. This "
    "Agreement#1 ends in May.",
    "This Regulation#1 repeals the Noise Regulation#2. Permits under that Regulation#2 lapse. Annex 1 "
    "to this Regulation#1 lists them.",
    "Congress passed the Clean Air Act#1 in 1963. This Act#1 was amended later.",
    "Paris#1 beat Lyon#2 on Sunday. The latter#2 had two players sent off.",
    "Tom Hale#1 wrote to Ben Ross#2. The former#1 was ill; the latter#2 never replied.",
    "3 June 2029\n\nThe zoo has been full this year#1. Keepers expect 2029#1 to be a record.",
    "Ruth Oyama#1, a chemist, met Ida Lee#2, a judge. It rained all day. The chemist#1 had no coat. "
    "The judge#2 had two.",
    "The architect#1 was late again. Everyone knew that Hugo Marsh#1 was an architect.",
    "Dana Cole#1, the chairman of Boeing, met Sam Reed#2, the chairman of Nokia. Boeing's chairman#1 "
    "spoke first. The chairman#2 of Nokia listened.",
    "The president#1 of France landed. The president#2 of Chile waved.",
    "Anna Berg#1, the wife of Carl Lund#2, is a vet. Anna's husband#2 teaches.",
    "We compared copper#1 and steel#2. The former#1 is soft, and the latter#2 is hard.",
]
CONVENTIONS = [
    "Brightwell Life#1, a division of Corvid Group#2, has hired Tom Ash. Ash will help the lender#1 "
    "cut costs.",
    "Kestrel Air#1, a subsidiary of Morland Holdings Ltd#2, cut its#1 fares on Monday. Analysts doubt "
    "that the airline#1 can afford it.",
    "Orvane Corp.#1 named Lisa Park its#1 finance chief. Park joins the retailer#1 in June.",
    "At Fernhollow#1, we#1 bake bread daily. Our#1 ovens never cool.",
    "Here at Tidewater Labs#1 we#1 test every batch.",
    "At Christmas#1, we#2 visit my aunt.",
    "At Dover#1, we#2 ate lunch.",
    "Castell Ltd#1 has bought a rival. Castell#1 wants to add new features to their#1 phones.",
    "Novagen Inc.#1 said that they#1 would appeal.",
    "A local plumber#1 has won the lottery. Gary Holt#1, 52, bought the ticket on Friday.",
    "A nurse#1 was hurt in a crash on Monday. Maria Lopez#1 was driving home when a truck hit her car.",
    "A boy#1 found the purse. Maria Lopez#2 had lost it.",
    "The farm grows wheat#1 and barley, but these crops#1 need rain.",
    "She was charged with fraud#1 and theft. These offences#1 carry long sentences.",
    "Ultrasound found a cyst#1 on the right kidney. The liver looks healthy. This mass#1 has grown "
    "since May.",
    "He was given an antibiotic#1 on Monday. The fever fell. This drug#1 can cause a rash.",
    "Lake Orta#1\n\nIt#1 lies in Italy.",
    "We found that Prk7#1 needs a long loop of amino acids for its#1 contact with Fam2#2.",
    "We#1 at Pinecrest Clinic#1 are proud of our#1 staff.",
]
GERMAN = [
    "Frau Berger#1 kochte. Herr Berger#2 schlief. Frau Berger#1 seufzte.",
    "Jürgen Möller#1 gewann. Wir lobten Juergen Moeller#1.",
    "Anna Kern#1 lachte. Paul Kern#2 schwieg. Frau Kern#1 ging.",
    "Die Nordlicht Bau GmbH#1 (im Folgenden „Auftragnehmer“) liefert die Türen. Der Auftragnehmer#1 "
    "haftet für Schäden.",
    "Die Keller AG#1 (nachfolgend „Vermieterin“ genannt) und Jan Roth#2 (nachfolgend „Mieter“) "
    "schließen einen Vertrag. Der Mieter#2 zahlt die Miete an die Vermieterin#1.",
    "Karl Huber#1, auch bekannt als Kalle, ist Bäcker. Alle mögen Kalle#1.",
    "Ich#1 heiße Jana Roth#1.",
    "Mein#1 Name ist Peter Lang#1.",
    "Anna#1 traf Berta#2. Erstere#1 lachte, Letztere#2 weinte.",
    "Dieses Gesetz#1 ändert ein älteres Gesetz#2. Teile jenes Gesetzes#2 entfallen. Dieses Gesetz#1 "
    "gilt ab Mai.",
    "Ruth Berger#1 ist Chemikerin. Es regnete lange. Die Chemikerin#1 blieb im Labor.",
    "Wir#1 bei Siemens#1 bauen Züge.",
    "Gleis#1 11 ist gesperrt. Gleis#2 12 bleibt offen.",
    "Sie verkauft Autos#1 und Fahrräder. Diese Fahrzeuge#1 sind neu.",
]


@pytest.mark.parametrize("text", NAMES + DECLARED + CONVENTIONS)
def test_english(nlp, parser, text):
    assert groups(nlp.get_pipe("coref_rules"), parser, text) == expected(text)


def test_german():
    parser = spacy.load("de_core_news_sm")
    pipe = parser.create_pipe("coref_rules")
    assert [text for text in GERMAN if groups(pipe, parser, text) != expected(text)] == []


@pytest.mark.parametrize("selector", ["closest", "hobbs", "corudis"])
def test_what_is_decided_holds_for_any_selector(parser, selector):
    pipe = parser.create_pipe("coref_rules", config={"selector": {"@misc": f"coref_rules.{selector}.v1"}})
    for text in (
        "Mrs. Ferrow#1 cut the cake. Miss Ferrow#2 took a slice. Mrs. Ferrow#1 sighed.",
        'Pellam Tools Ltd#1 (the "Seller") makes saws. It rained. The Seller#1 pays tax.',
        "They booked room#1 4. We booked room#2 7.",
    ):
        assert groups(pipe, parser, text) == expected(text)


def test_a_name_is_one_chain_however_far_apart_its_uses_are(nlp, parser):
    filler = "The Reeds met Tom Reed and Jane Reed. " * 12
    text = f"Mrs. Oakes#1 left. {filler}Miss Oakes#2 came. {filler}Mrs. Oakes#1 and Miss Oakes#2 sang."
    assert groups(nlp.get_pipe("coref_rules"), parser, text) == expected(text)


def test_a_declaration_stays_in_its_doc(nlp):
    texts = ['Pellam Tools Ltd (the "Seller") makes saws.', "The Seller pays tax. Pellam Tools Ltd does not."]
    assert chain_texts(list(nlp.pipe(texts))[1]) == []


def test_a_term_that_is_defined_again_means_the_new_thing(nlp, parser):
    text = (
        'Pellam Tools Ltd#1 (the "Seller") makes saws. The Seller#1 pays tax.\n\n'
        'Corvid Foods Ltd#2 (the "Seller") makes jam. The Seller#2 pays rent.'
    )
    assert groups(nlp.get_pipe("coref_rules"), parser, text) == expected(text)


def test_a_rule_that_is_switched_off_declares_nothing(resolve):
    text = "We sell apples and pears. The former are sweeter."
    assert chain_texts(resolve(text)) == [["apples", "The former"]]
    without = resolve(text, constraints={"disable": ["former_or_latter"]}, threshold=0.99)
    assert chain_texts(without) == []


def test_a_presumption_is_no_certain_link(resolve):
    text = "A local plumber has won the lottery. Gary Holt bought the ticket."
    assert 0.45 <= resolve(text)._.coref_chains[0][1].score < 1
    assert chain_texts(resolve(text, threshold=0.99)) == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Jordan Lee sang. Jordan listened.", ["Jordan Lee", "jordan"]),
        ("The Marine Rescue Council met. We thank the MRC.", ["MRC", "Marine Rescue Council"]),
        ("Peggy Oakes came. Margaret Oakes left.", ["Peggy Oakes", "Margaret Oakes"]),
    ],
)
def test_names_that_differ_are_never_one_chain(resolve, text, names):
    assert len(chain_texts(resolve(text))) == 1
    assert chain_texts(resolve(text, hints={"differ": [names]})) == []
    assert len(chain_texts(resolve(text, hints={"differ": [[names[0], "x"], [names[1], "y"]]}))) == 1


@pytest.mark.parametrize(
    "hints",
    [
        {"differ": ["Anna", "Ben"]},
        {"differ": [["Anna"]]},
        {"differ": [["Anna", "Annie"]], "aliases": [["Annie", "Anna"]]},
        {"narrator": ["Anna"]},
    ],
)
def test_a_wrong_hint_is_named(resolve, hints):
    with pytest.raises(CorefError, match=next(iter(hints))):
        resolve("Anna left.", hints=hints)


@pytest.mark.parametrize(
    "text",
    [
        "(",
        'Acme (the "',
        "known as",
        "Acme, also known as",
        '"" means Acme',
        "The latter",
        "Mr.",
        "Anna-",
        "I am",
    ],
)
def test_a_cue_at_the_edge_of_a_text_links_nothing(nlp, text):
    assert [chain_texts(doc) for doc in nlp.pipe([text, "Ben left.", text])] == [[], [], []]
