import pytest

from spacy_coref_rules import resolve_document
from spacy_coref_rules.core.parse.words import Words

SAID = ["I lost my hat.", "Did I take it?", "I am not sure."]
FORMS = [
    "{name}: {said}\n",
    "{name} (00:0{n}): {said}\n",
    "{name} [00:00:0{n}]: {said}\n",
    "{name} (00:0{n}) {said}\n",
    "[10:4{n} AM] {name}: {said}\n",
    "12/03/2024, 10:4{n} - {name}: {said}\n",
    "[00:0{n}.0 --> 00:0{n}.9] [{name}]: {said}\n",
    "**{name}:** {said}\n",
    "**{name}** (0:0{n}): {said}\n\n",
    "{name} (guest): {said}\n",
    "{name} (00:0{n}):\n{said}\n\n",
    "{name}   0:0{n}\r\n{said}\r\n\r\n",
    "{name}\u00a0 10:4{n}\u202fAM\n{said}\n",
    "{name} — Today at 10:4{n} PM\n{said}\n",
    "[{name}] 10:02:1{n}\n{said}\n\n",
    "{name}\n00:0{n}\n{said}\n",
    "0:0:{n}.0 --> 0:0:{n}.9\n{name}\n{said}\n",
    "{name}:\n{said}\n\n",
    "{name}\n{said}\n\n",
    "### {name}\n\n{said}\n\n",
]


def transcript(form, names=("Ida Lund", "Sam Roy")):
    return "".join(form.format(name=names[n % 2], n=n + 1, said=said) for n, said in enumerate(SAID))


def speakers(doc):
    """For each "I", the name in its chain."""
    chains = [token._.coref_chains for token in doc if token.text == "I"]
    return [found[0].main.span.text if found else None for found in chains]


@pytest.mark.parametrize("form", FORMS)
def test_the_label_is_in_the_speakers_chain(nlp, form):
    text, expected = transcript(form), ["Ida Lund", "Sam Roy", "Ida Lund"]
    assert speakers(nlp(text)) == expected
    assert speakers(resolve_document(nlp, text, "markdown" if form[0] in "*#" else None)) == expected


@pytest.mark.parametrize(
    ("form", "names"),
    [
        ("{name} 0:0{n}\n{said}\n\n", ("Speaker 1", "Speaker 2")),
        ("[{name}]: {said}\n", ("SPEAKER_00", "SPEAKER_01")),
        ("[10:4{n} AM] {name}\n{said}\n", ("Lund, Ida", "Roy, Sam")),
        ("{name}, BYLINE: {said}\n\n", ("IDA LUND", "SAM ROY")),
        ("<{name}> {said}\n", ("ida", "sam")),
        ("{name}:\n{said}\n", ("user", "assistant")),
    ],
)
def test_speakers_need_no_usual_names(parser, form, names):
    assert [turn.speaker for turn in Words([parser(transcript(form, names))]).turns] == [*names, names[0]]


@pytest.mark.parametrize(
    "text",
    [
        "Parameters\nThe size.\nReturns\nA list.\nParameters\nThe name.\nReturns\nA string.",
        "Agenda\n09:00 Welcome\n10:00 Coffee Break\n11:00 Closing\nThe end.",
        "CHAPTER I\nI was born.\n\nCHAPTER II\nI grew.\n\nCHAPTER III\nI left.",
        "Ida: I wrote.\n" + ("The rain fell" + " ................" * 14 + "\n") * 25 + "Sam: I read.",
        "1.1\nFaster.\nFixed: a leak.\nAdded: a flag.\n1.0\nSmaller.\nSafer.\nFixed: a crash.\nAdded: a log.",
    ],
    ids=["headings", "agenda", "chapters", "sparse", "changelog"],
)
def test_other_texts_have_no_turns(parser, text):
    assert Words([parser(text)]).turns == []
