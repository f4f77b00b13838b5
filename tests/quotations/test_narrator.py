import spacy

from tests.quotations.reading import lines, speakers, who

STORY = lines(
    "I walked down to the quay.",
    '"You are late, Martin," said the captain.',
    '"I overslept," I said.',
    '"Then you will scrub the deck."',
    "I took the bucket.",
)


def test_the_narrator_has_the_name_that_others_call_them_by(nlp):
    doc = nlp(STORY)
    assert who(doc, "I") + who(doc, "you") == ["Martin"] * 5
    assert speakers(doc) == ["captain", "Martin", "captain"]
    assert doc[0]._.coref_chains[0][0].rule == "narrator_name"


def test_a_name_that_the_narration_uses_is_someone_elses(nlp):
    doc = nlp(
        lines("Martin and I came down.", '"You are late, Martin," said the captain.', "I hid. Martin ran.")
    )
    assert who(doc, "I") == ["I", "I"]


def test_the_narrator_is_one_chain_whatever_the_selector_makes(resolve):
    text = lines(STORY, *["The wind rose. The ship rolled. The crew slept."] * 12, "I was sick.")
    config = {"selector": {"@misc": "coref_rules.closest.v1"}}
    assert set(who(resolve(text, **config), "I")) == {"Martin"}


HINTED = "I left the farm at dawn. A letter for Edith Marsh lay in the box, and I opened it."


def test_the_hint_names_the_narrator(nlp, resolve):
    assert who(nlp(HINTED), "I") == ["I", "I"]
    assert who(resolve(HINTED, hints={"narrator": "Edith Marsh"}), "I") == ["Marsh", "Marsh"]


def test_the_hint_is_not_a_relative_of_the_same_surname(resolve):
    doc = resolve("I left at dawn. Mr. Marsh saw me go.", hints={"narrator": "Edith Marsh"})
    assert who(doc, "me") == ["I"]


def test_separate_components_hand_the_hint_on(parser):
    stages = spacy.blank("en", vocab=parser.vocab)
    stages.add_pipe("coref_mentions", config={"hints": {"narrator": "Edith Marsh"}})
    for name in ("coref_pleonastic", "coref_constraints", "coref_selector"):
        stages.add_pipe(name)
    assert who(stages(parser(HINTED)), "I") == ["Marsh", "Marsh"]


def test_a_narrator_who_introduces_themselves(nlp):
    doc = nlp(lines('I knocked. "Who are you?" asked Nora.', '"I am Martin Hale," I said.', "She let me in."))
    assert who(doc, "I") + who(doc, "you") + who(doc, "me") == ["Hale"] * 5
