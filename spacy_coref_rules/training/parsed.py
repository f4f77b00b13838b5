"""A corpus that is parsed once and then read in every epoch."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from spacy.vocab import Vocab

from ..errors import CorefError

# Beside train.spacy and dev.spacy: the language, the base pipeline, and where the documents came from.
DESCRIPTION = "corpus.json"
# In the user_data of a Doc that is borrowed from another language: that language's code.
LANG_KEY = "coref_lang"


def read_description(corpus: Path) -> dict[str, Any]:
    return srsly.read_json(_require(corpus / DESCRIPTION))  # type: ignore[return-value]


def read_examples(nlp: Language, path: Path) -> Iterator[Example]:
    """The predicted Doc keeps its parse, which spaCy's own reader would drop, but none of the chains."""
    for reference in DocBin().from_disk(_require(path)).get_docs(nlp.vocab):
        predicted = reference[:].as_doc() if len(reference) else Doc(nlp.vocab)
        if lang := reference.user_data.get(LANG_KEY):
            predicted = Doc(_vocab(lang)).from_bytes(predicted.to_bytes())
        yield Example(predicted, reference)


@cache
def _vocab(lang: str) -> Vocab:
    return spacy.blank(lang).vocab


def read_lengths(path: Path) -> list[int]:
    return [len(tokens) for tokens in DocBin().from_disk(_require(path)).tokens]


def _require(path: Path) -> Path:
    if not path.is_file():
        raise CorefError(f"There is no file {path}. Make it with 'coref-rules prepare'.")
    return path
