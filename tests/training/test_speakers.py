import pytest
import srsly

from spacy_coref_rules import CorefError
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.quotations.ballot import bundled_weights
from spacy_coref_rules.training.speakers import PRIORS, Sample, fit, read_speakers

# As in LitBank: a sentence a line, and quotations by sentence and token. Hugo speaks three times in a row.
SENTENCES = [
    "“ I(0) am late , ” said Nora(0) .",
    "“ Why ? ” asked Hugo(1) .",
    "“ Tell me(1) ! ”",
    "“ Now ! ”",
]
ANNOTATIONS = [(0, 5, "Nora-4"), (1, 3, "Hugo-7"), (2, 4, "Hugo-7"), (3, 3, "Hugo-7")]


@pytest.fixture
def document(tmp_path):
    rows = ["#begin document (story); part 0"]
    for sentence in SENTENCES:
        for number, (word, _, chain) in enumerate(each.partition("(") for each in sentence.split()):
            rows.append(f"story\t0\t{number}\t{word}\t{f'({chain}' if chain else '-'}")
        rows.append("")
    (tmp_path / "story.conll").write_text("\n".join([*rows, "#end document\n"]), "utf-8")
    notes = [
        f"QUOTE\tQ{n}\t{n}\t0\t{n}\t{last}\t...\nATTRIB\tQ{n}\t{label}\n" for n, last, label in ANNOTATIONS
    ]
    (tmp_path / "story.ann").write_text("".join(notes), "utf-8")
    return next(iter(read_corpus(tmp_path / "story.conll")))


def test_speakers_are_tied_to_chains(document, tmp_path):
    said = [(document.text[start:end], chain) for start, end, chain in read_speakers(tmp_path, document)]
    assert said == [("“I am late,”", 0), ("“Why?”", 1), ("“Tell me!”", 1), ("“Now!”", 1)]


def test_missing_annotations_are_named(document, tmp_path):
    with pytest.raises(CorefError, match="story.ann is missing"):
        read_speakers(tmp_path / "elsewhere", document)


def test_fitting_moves_the_weights_that_the_corpus_contradicts(nlp, parser, document, tmp_path):
    sample = Sample(document, parser(document.text), read_speakers(tmp_path, document))
    weights, priors = (
        fit(nlp.get_pipe("coref_rules"), [sample] * 5)["speaker"],
        srsly.read_yaml(PRIORS)["speaker"],
    )
    assert weights["last_speaker/tight"] > priors["last_speaker/tight"]
    assert weights["signature"] == priors["signature"]


def test_the_bundled_weights_were_fitted_from_these_priors():
    priors, weights = srsly.read_yaml(PRIORS), bundled_weights()
    assert all(set(priors[role]) <= set(weights[role]) for role in priors)
    unseen = [name for name in priors["speaker"] if "same_paragraph" in name]
    assert unseen and all(weights["speaker"][name] == priors["speaker"][name] for name in unseen)
