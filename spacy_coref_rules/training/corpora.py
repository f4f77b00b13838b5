"""Which files to learn from: a language's public corpora, or a user's own train/ and dev/."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from importlib import import_module
from pathlib import Path
from typing import Any

import srsly

from ..core.gold import FULL
from ..core.textfiles import decode
from ..corpus.document import Document
from ..corpus.fetch import download, verify
from ..corpus.reading import read_corpus
from ..errors import CorefError
from ..lang import get_grammar, supported_languages

SPLITS = ("train", "dev")
_MANIFEST = "corpora.yml"


@dataclass(frozen=True)
class Split:
    """A choice among a corpus's files, by their names without the last suffix."""

    only: Sequence[str] = ("*",)
    without: Sequence[str] = ()
    listed_in: Sequence[str] = ()  # files of the corpus, each with an optional #heading

    def choose(self, root: Path, files: list[Path]) -> list[Path]:
        present = {file.stem: file for file in files}
        listed = [name for source in self.listed_in for name in _listed_names(root, source)]
        names = [
            name
            for name in sorted(set(listed if self.listed_in else present))
            if _matches(name, self.only) and not _matches(name, self.without)
        ]
        if missing := [name for name in names if name not in present]:
            raise CorefError(f"{root} lacks the document {missing[0]}. Move it away to download it again.")
        return [present[name] for name in names]


@dataclass(frozen=True)
class PublicCorpus:
    lang: str
    folder: str
    name: str
    author: str
    license: str
    files: str
    url: str = ""  # a corpus without one is part of the project, and its folder is relative to that
    commit: str = ""
    splits: dict[str, Split] = field(default_factory=dict)
    coverage: str = FULL
    ranker_only: bool = False
    adapt: str = ""  # a function of the language's package that changes each Document
    also: Sequence[str] = ()  # patterns for other files to download

    @property
    def credit(self) -> dict[str, str]:
        """As an entry of `sources` in a spaCy pipeline's meta."""
        return {"name": self.name, "url": self.url, "license": self.license, "author": self.author}

    def paths(self, corpora: Path, split: str) -> list[Path]:
        if split not in self.splits:
            return []
        root = corpora / self.folder if self.url else Path(self.folder)
        if not self.url and not root.is_dir():
            raise CorefError(f"There is no folder {root}. Run this in a checkout of spacy-coref-rules.")
        if chosen := self.splits[split].choose(root, list(root.glob(self.files))):
            return chosen
        raise CorefError(
            f"{root} has no {split} files of {self.name} ({self.files}). "
            "Download it with 'coref-rules fetch', or give a folder that holds train/ and dev/."
        )

    def read(self, corpora: Path, split: str) -> Iterator[Document]:
        for path in self.paths(corpora, split):
            yield from map(self._adapted, read_corpus(path, coverage=self.coverage))

    def _adapted(self, document: Document) -> Document:
        if not self.adapt:
            return document
        module, _, function = self.adapt.rpartition(".")
        return getattr(import_module(f"..lang.{self.lang}.{module}", __package__), function)(document)

    def fetch(self, corpora: Path) -> str:
        """Make sure that the corpus is there, and say how it was found."""
        if not self.url:
            return "part of the project"
        root = corpora / self.folder
        if not root.exists():
            lists = [source.partition("#")[0] for split in self.splits.values() for source in split.listed_in]
            download(self.url, self.commit, [self.files, *self.also, "LICENSE*", *lists], root)
            return "downloaded and verified"
        if (root / ".git").exists():
            verify(root, self.commit)
            return "verified"
        return "found, but not verified, as it is no git checkout"


def public_corpora(lang: str) -> list[PublicCorpus]:
    manifest = get_grammar(lang).folder / _MANIFEST
    if not manifest.exists():
        raise CorefError(f"No public corpora are listed for '{lang}'. Give a folder with train/ and dev/.")
    entries: Any = srsly.read_yaml(manifest)
    return [_borrowed(**entry) if "borrowed_from" in entry else _own(lang, entry) for entry in entries]


def _own(lang: str, entry: dict[str, Any]) -> PublicCorpus:
    splits = {name: Split(**entry.pop(name)) for name in SPLITS if name in entry}
    return PublicCorpus(lang, **entry, splits=splits)


def _borrowed(folder: str, borrowed_from: str) -> PublicCorpus:
    """Another language's corpus is learned from, but not scored on."""
    corpus = next(corpus for corpus in public_corpora(borrowed_from) if corpus.folder == folder)
    return replace(corpus, splits={"train": corpus.splits["train"]})


def is_own_corpus(corpora: Path) -> bool:
    """Whether the folder holds a user's corpus. If not, it is a place for the public ones."""
    if not corpora.is_dir():
        raise CorefError(f"There is no folder {corpora}. To download the public corpora, create it empty.")
    missing = [f"{split}/" for split in SPLITS if not (corpora / split).is_dir()]
    if not missing:
        return True
    entries = {entry.name for entry in corpora.iterdir() if not entry.name.startswith(".")}
    if len(missing) < len(SPLITS) or (entries and entries.isdisjoint(_public_folders())):
        raise CorefError(
            f"{corpora} has no {' and no '.join(missing)}. Put the documents to learn from in train/ "
            "and others to score on in dev/, or give an empty folder for the public corpora."
        )
    return False


def _public_folders() -> Iterator[str]:
    for lang in supported_languages():
        if (get_grammar(lang).folder / _MANIFEST).exists():
            yield from (corpus.folder for corpus in public_corpora(lang))


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _listed_names(root: Path, source: str) -> list[str]:
    """The names on lines of their own, bulleted or not, in a file or under one of its Markdown headings."""
    file, _, heading = source.partition("#")
    if not (root / file).is_file():
        raise CorefError(f"{root / file} is missing. Download the corpus with 'coref-rules fetch'.")
    names, current = [], ""
    for line in decode((root / file).read_bytes()).splitlines():
        if line.startswith("#"):
            current = line.strip("# \t")
        elif (item := re.fullmatch(r"[\s*-]*(\S+)\s*", line)) and heading in ("", current):
            names.append(item[1])
    return names
