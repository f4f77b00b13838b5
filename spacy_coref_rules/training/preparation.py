"""From corpus files in any format to parsed Docs with their gold chains."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training.batchers import minibatch_by_words
from tqdm import tqdm

from ..core.gold import FULL, RANKER_ONLY_KEY
from ..corpus.docs import add_chains
from ..corpus.document import Document
from ..corpus.reading import read_corpus
from ..errors import CorefError
from ..lang import get_grammar
from .corpora import SPLITS, is_own_corpus, public_corpora
from .parsed import DESCRIPTION, LANG_KEY

# The parser's memory grows with its batch.
_BATCH_CHARACTERS = 50_000


class _Part(NamedTuple):
    """One split of one corpus."""

    split: str
    lang: str
    credit: dict[str, str]
    documents: list[Document]
    ranker_only: bool = False


def prepare(corpora: Path, output: Path, lang: str, base: str = "") -> dict[str, Any]:
    """Write train.spacy, dev.spacy and their description, which is returned."""
    base = base or get_grammar(lang).base_pipeline
    own = is_own_corpus(corpora)
    parts = _read_own(corpora, lang) if own else _read_public(corpora, lang)
    pipelines = {
        code: load_base(base if code == lang else get_grammar(code).base_pipeline, code)
        for code in sorted({part.lang for part in parts})
    }
    parsed = {split: DocBin(store_user_data=True) for split in SPLITS}
    for part in parts:
        for doc in _parse(pipelines[part.lang], part):
            if part.lang != lang:
                doc.user_data[LANG_KEY] = part.lang
            if part.ranker_only:
                doc.user_data[RANKER_ONLY_KEY] = True
            parsed[part.split].add(doc)
    description = {
        "lang": lang,
        "base": str(Path(base).resolve()) if Path(base).exists() else base,
        "public": not own,
        "sources": [_source(part) for part in parts if part.split == "train"],
        **{
            split: {"documents": len(docs), "words": sum(map(len, docs.tokens))}
            for split, docs in parsed.items()
        },
    }
    output.mkdir(parents=True, exist_ok=True)
    for split, docs in parsed.items():
        docs.to_disk(output / f"{split}.spacy")
    srsly.write_json(output / DESCRIPTION, description)
    return description


def load_base(base: str, lang: str) -> Language:
    try:
        nlp = spacy.load(base)
    except OSError as error:
        raise CorefError(
            f"Cannot load the base pipeline '{base}'. Give its folder, or install it with 'spacy download'."
        ) from error
    if nlp.lang != lang:
        raise CorefError(f"The base pipeline '{base}' is for '{nlp.lang}', but the language is '{lang}'.")
    if not nlp("x y z").has_annotation("DEP"):
        raise CorefError(f"The base pipeline '{base}' does not parse. Give one with a parser.")
    return nlp


def _read_own(corpora: Path, lang: str) -> list[_Part]:
    credit = {"name": corpora.resolve().name}
    parts = [_Part(split, lang, credit, list(read_corpus(corpora / split))) for split in SPLITS]
    for part in parts:
        if not any(len(chain) > 1 for document in part.documents for chain in document.chains):
            raise CorefError(f"{corpora / part.split} has no coreference chains. Put annotated texts in it.")
    return parts


def _read_public(corpora: Path, lang: str) -> list[_Part]:
    return [
        _Part(split, corpus.lang, corpus.credit, list(corpus.read(corpora, split)), corpus.ranker_only)
        for corpus in public_corpora(lang)
        for split in corpus.splits
    ]


def _source(part: _Part) -> dict[str, Any]:
    full = sum(document.coverage == FULL for document in part.documents) * (not part.ranker_only)
    return {"credit": part.credit, "documents": len(part.documents), "fully_annotated": full}


def _parse(nlp: Language, part: _Part) -> Iterator[Doc]:
    documents, title = part.documents, f"Parsing {part.credit['name']}, {part.split}"
    for document in documents:
        if len(document.text) > nlp.max_length:
            raise CorefError(
                f"The document '{document.id}' has more than {nlp.max_length:,} characters. Split it."
            )
    batches = minibatch_by_words(documents, _BATCH_CHARACTERS, get_length=lambda each: len(each.text))
    total = sum(len(document.text) for document in documents)
    with tqdm(desc=title, total=total, unit="char", unit_scale=True, smoothing=0) as progress:
        for batch in batches:
            for document, doc in zip(batch, nlp.pipe(document.text for document in batch)):
                add_chains(doc, document)
                progress.update(len(document.text))
                yield doc
