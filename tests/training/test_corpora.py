import pytest

from spacy_coref_rules.errors import CorefError
from spacy_coref_rules.lang import supported_languages
from spacy_coref_rules.training.corpora import Split, is_own_corpus, public_corpora
from tests.helpers import DATA, ROOT, needs_data

CORPORA = DATA / "corpora"


def english(folder):
    return next(corpus for corpus in public_corpora("en") if corpus.folder == folder)


def stems(corpus, root, split):
    return [path.stem for path in corpus.paths(root, split)]


def touch(folder, *names):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        (folder / name).touch()


@pytest.mark.parametrize(("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_test_documents_and_non_commercial_genres_are_never_chosen(tmp_path, newline, encoding):
    names = ["GUM_news_a", "GUM_news_b", "GUM_news_c", "GUM_whow_d", "GENTLE_poetry_e", "GUM_news_unlisted"]
    touch(tmp_path / "gum/coref/ontogum/conllu", *(f"{name}.conllu" for name in names))
    (tmp_path / "gum/splits.md").write_text(
        "# Splits\n\nSome words.\n\n## dev\n  * GUM_news_a\n## test\n  * GUM_news_b\n"
        "## test2\n  * GENTLE_poetry_e\n## train\n\n  * GUM_news_c\n  * GUM_whow_d\n  * GUM_reddit_f",
        newline=newline,
        encoding=encoding,
    )
    assert stems(english("gum"), tmp_path, "train") == ["GUM_news_c"]
    assert stems(english("gum"), tmp_path, "dev") == ["GUM_news_a"]


def test_a_listed_document_must_be_there(tmp_path):
    (tmp_path / "train.ids").write_text("a\nb\n")
    with pytest.raises(CorefError, match="lacks the document b"):
        Split(listed_in=["train.ids"]).choose(tmp_path, [tmp_path / "a.conll"])


@needs_data("corpora", "litbank", "test.ids")
def test_litbank_leaves_out_exactly_the_dev_and_test_documents_of_fold_0(tmp_path):
    held_out = [
        name for ids in ("dev", "test") for name in (CORPORA / f"litbank/{ids}.ids").read_text().split()
    ]
    present = {path.stem for path in (CORPORA / "litbank/coref/conll").iterdir()}
    touch(tmp_path / "litbank/coref/conll", *(f"{name}.conll" for name in {*present, *held_out}))
    chosen = stems(english("litbank"), tmp_path, "train")
    assert len(chosen) == 80
    assert not set(chosen) & set(held_out)


@needs_data("corpora", "gum")
@needs_data("corpora", "gerdracor-coref")
@pytest.mark.parametrize("lang", supported_languages())
def test_no_public_file_is_in_both_splits(lang):
    train, dev = (
        {path for corpus in public_corpora(lang) for path in corpus.paths(CORPORA, split)}
        for split in ("train", "dev")
    )
    assert train and dev and not train & dev


@needs_data("corpora", "gerdracor-coref")
def test_the_chosen_plays_have_no_fault_and_get_their_speakers_laid_out():
    plays = public_corpora("de")[-1]
    documents = [document for split in plays.splits for document in plays.read(CORPORA, split)]
    assert len(documents) == 4
    assert all(document.text.count("\n\n") > 20 for document in documents)


@pytest.mark.parametrize("lang", supported_languages())
def test_every_public_corpus_is_credited_in_the_package(lang):
    notices = (ROOT / "spacy_coref_rules/lang/LICENSES_SOURCES").read_text(encoding="utf-8")
    assert not [corpus.name for corpus in public_corpora(lang) if corpus.url not in notices]


@pytest.mark.parametrize(
    ("folders", "own"),
    [([], False), ([".download-1"], False), (["gum", "x"], False), (["train", "dev"], True)],
)
def test_tells_an_own_corpus_from_a_place_for_the_public_ones(tmp_path, folders, own):
    for name in folders:
        (tmp_path / name).mkdir()
    assert is_own_corpus(tmp_path) == own


@pytest.mark.parametrize(
    ("folder", "message"), [("train", "has no dev/"), ("texts", "no train/ and no dev/")]
)
def test_nothing_is_downloaded_into_a_folder_of_other_things(tmp_path, folder, message):
    (tmp_path / folder).mkdir()
    with pytest.raises(CorefError, match=message):
        is_own_corpus(tmp_path)


def test_a_mistyped_folder_is_an_error(tmp_path):
    with pytest.raises(CorefError, match="There is no folder"):
        is_own_corpus(tmp_path / "corpsu")
