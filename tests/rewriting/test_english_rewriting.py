import pytest

from spacy_coref_rules import resolve_text

# Each text ends in the sentence that is checked.
REWRITTEN = [
    ("Nora#1 rang. I thanked her#1.", "I thanked Nora."),
    ("Nora#1 rang. I found her#1 scarf.", "I found Nora's scarf."),
    ("Nora#1 rang. The scarf is hers#1.", "The scarf is Nora's."),
    ("James#1 has arrived. His#1 car is here.", "James's car is here."),
    ("It lets Contributors#1 add notices. We keep their#1 names.", "We keep Contributors' names."),
    (
        "We rang the old |\n| manufacturer#1 today. Its#1 line was busy.",
        "The old manufacturer's line was busy.",
    ),
    ("The workers#1 met. We heard their#1 demands.", "We heard the workers' demands."),
    ("The children#1 met. We heard their#1 song.", "We heard the children's song."),
    ("Nora#1 didn’t ring. Her#1 phone is off.", "Nora’s phone is off."),
    ("Paul#1 rang. He#1's late.", "Paul is late."),
    ("Paul#1 rang. He#1’s lost the key.", "Paul has lost the key."),
    ("Paul#1 rang. He#1's already been here.", "Paul has already been here."),
    ("The workers#1 met. They#1'd like a raise.", "The workers would like a raise."),
    ("The workers#1 met. They#1'd never seen a raise.", "The workers had never seen a raise."),
    ("The workers#1 met. They#1'll strike.", "The workers will strike."),
    ("The workers#1 met. They#1're angry.", "The workers are angry."),
    ("The committee#1 met. They#1've agreed.", "The committee has agreed."),
    ("The committee#1 met. They#1 agreed.", "The committee agreed."),
    ("A dog#1 barked. Then it#1 slept.", "Then the dog slept."),
    ("We saw an owl#1. It#1 hooted.", "The owl hooted."),
    ("Another guest#1 came. We fed him#1.", "We fed the other guest."),
    ("Three sailors#1 came. We fed them#1.", "We fed the three sailors."),
    ("Several sailors#1 came. We fed them#1.", "We fed the sailors."),
    ("Wolves#1 are shy. People fear them#1.", "People fear wolves."),
    ("French farmers#1 protested. We met them#1.", "We met French farmers."),
    ("Even the mayor#1 came. We met her#1.", "We met the mayor."),
    ("We like eBay#1. It#1 is cheap.", "eBay is cheap."),
    ('We met the mayor#1. Tom said, "She#1 is tall."', 'Tom said, "The mayor is tall."'),
    ("The dog#1 barked. so we fed it#1", "so we fed the dog"),
    ("Nora#1's bag fell. She#1 swore.", "Nora swore."),
    ("Ruth Oyama#1, the treasurer, resigned. She#1 was ill.", "Ruth Oyama was ill."),
    ("My friend Ruth#1 resigned. She#1 was ill.", "Ruth was ill."),
    ("Dr. Ruth Oyama#1 (born 1970) resigned. She#1 was ill.", "Dr. Ruth Oyama was ill."),
    ("A woman#1 who sold fish waved. She#1 was tall.", "The woman was tall."),
    ("The owner#1 of a shop that sold fish waved. She#1 was tall.", "The owner of a shop was tall."),
    ("The man#1 in the coat waved. His#1 dog barked.", "The man's dog barked."),
    ("The old\r\nlighthouse#1 fell. We rebuilt it#1.", "We rebuilt the old lighthouse."),
    ("Nora#1+, Paul and Ruth came. Their#1 car is red.", "Nora, Paul and Ruth's car is red."),
    ("Paul#1 rang his#1 sister#2. She#2 was out.", "Paul's sister was out."),
    ("About 200 fishermen#1 marched. We met them#1.", "We met the fishermen."),
    (
        "That man#1 with the long, red beard waved. I knew that he#1 was kind.",
        "I knew that the man was kind.",
    ),
    ("The United States#1 protested. Its#1 consul left.", "The United States' consul left."),
    ("We visited Acme Inc.#1 in May. We liked it#1.", "We liked Acme Inc."),
    ("My manager#1 is cross. She#1's already asked twice.", "My manager has already asked twice."),
    ("The interns#1 are here. THEY#1 BROUGHT CAKE.", "THE INTERNS BROUGHT CAKE."),
    ("The interns#1 are here. Go and get 'em#1.", "Go and get the interns."),
    ("Her sister#1 rang. We like her#1.", "We like her sister."),
    ("My sister#1 rang. I like her#1.", "I like my sister."),
    ('"My#1 sister#2 rang," said Paul#1. Ruth liked her#2.', "Ruth liked Paul's sister."),
    ("Ida: My sister#1 rang.\nSam: Is she#1 well?", "Sam: Is the sister well?"),
    ("We sold a lot#1 of tickets. They#1 were cheap.", "The tickets were cheap."),
    ("Hundreds#1 of fans waited. We met them#1.", "We met the fans."),
    ("Many users#1 complained. We called them#1.", "We called the users."),
    ("Rules#1 that contradict the law exist. We ignore them#1.", "We ignore the rules."),
    ("All the doors#1 were shut. We tried one of them#1.", "We tried one of the doors."),
    ("We saw so many rooms#1. We liked all of them#1.", "We liked all of the rooms."),
    ("Our Dickon#1 is kind. We like him#1.", "We like Dickon."),
    ("Greta Holm#1\n\nShe#1 was born here.", "Greta Holm was born here."),
    ("Huge storm#1 hits coast\n\nWe watched it#1.", "We watched the huge storm."),
    ("We notified the Licensee#1. It#1 agreed.", "The Licensee agreed."),
    ("Nora#1 rang. We saw her#1 own garden.", "We saw Nora's own garden."),
]
LEFT_ALONE = [
    "Veltrix hosts code#1. It#1 is profitable.",
    "Paul#1 rang. He he#1 was late.",
    "My uncle#1, he#1 never works.",
    "Ann met Tom#1. His#1 son Tom was there.",
    "Neither tenant#1 may sublet his#1 room.",
    "Each Supplier#1 signed. It#1 pays monthly.",
    "Most drivers#1 overrate their#1 skill.",
    "Some voters#1 said that they#1 would stay at home.",
    "Users#1 forget their#1 passwords.",
    "Nora never owned a car#1 without crashing it#1.",
    "Nora#1 wants a room of her#1 own.",
    "The boys#1 managed on their#1 own.",
    "Paul#1 did his#1 best.",
    "Paul#1 elbowed his#1 way to the bar.",
    "The queen#1 arrived. We bowed to Her#1 Majesty.",
    "The plan#1 is hard. Keep at it#1!",
    "The theft#1 was bold. He got away with it#1.",
    'The word#1 is short. Write "it#1" here.',
    "Carla#1 rang. Her#1 name is Carla.",
    "Tom#1, his#1 brother, came.",
    "Nora#1 blamed herself#1.",
    "She#1 sang. Her#1 voice broke.",
    '"I#1 am late," said Nora#1.',
    "Every pilot#1 checks his#1 plane.",
    "Somebody#1 left their#1 coat.",
    "The student#1 rang. They#1 were late.",
    "The committee#1 met. They#1 want more time.",
    "The committee#1 met. They#1 all agreed.",
    "Paul#1 is late, isn't he#1?",
    "A driver#1 must show his#1 or her licence.",
    "Nora#1+ and Paul came. The two of them#1 sang.",
    "We heard the story#1. We believed it#1 all.",
]
DESCRIPTIONS = [
    ("Ruth Oyama#1 has arrived. Oyama#1 was late.", "Ruth Oyama was late."),
    ("Ruth Oyama#1 has arrived. We took the treasurer#1's advice.", "We took Ruth Oyama's advice."),
    ("Ruth Oyama#1 has arrived. The treasurer#1, who was ill, left.", "Ruth Oyama, who was ill, left."),
    ("Ruth Oyama#1 has arrived. The woman#1 who was ill left.", "The woman who was ill left."),
    ("Ruth Oyama#1 has arrived. She#1 is the treasurer#1.", "Ruth Oyama is the treasurer."),
    ("Ruth Oyama#1 has arrived. Thank you, Ruth#1.", "Thank you, Ruth."),
    ("Paul#1 met Ruth Oyama#2. His#1 guest#2 was late.", "Ruth Oyama was late."),
]


@pytest.mark.parametrize(("text", "ending"), REWRITTEN)
def test_a_pronoun_is_replaced_grammatically(marked, text, ending):
    resolved = marked(text)._.coref_resolved
    assert resolved[-len(ending) :] == ending
    assert resolved[-len(ending) - 1].isspace()


@pytest.mark.parametrize("text", LEFT_ALONE)
def test_a_pronoun_that_no_phrase_can_replace_stays(marked, text):
    doc = marked(text)
    assert len(doc._.coref_chains[0]) == 2
    assert doc._.coref_resolved == doc.text


@pytest.mark.parametrize(("text", "ending"), DESCRIPTIONS)
def test_descriptions_and_short_names_are_replaced_where_a_name_fits(marked, text, ending):
    assert resolve_text(marked(text), descriptions=True).text.partition(". ")[2] == ending
