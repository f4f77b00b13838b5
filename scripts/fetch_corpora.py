"""Download the corpora that the models learn from, and those that only the tests and the figures need."""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import conllu
import pcc

from spacy_coref_rules import CorefError
from spacy_coref_rules.corpus.fetch import download
from spacy_coref_rules.lang import supported_languages
from spacy_coref_rules.training.corpora import public_corpora

METRICS = ("muc", "bcub", "ceafm", "ceafe", "blanc")


def copy(source: Path, target: Path) -> None:
    for file in source.rglob("*"):
        if file.is_file() and ".git" not in file.relative_to(source).parts:
            shutil.copy(file, target)


def fold_names(source: Path, target: Path) -> None:
    for file in source.rglob("*.ids"):
        (target / file.name).write_text(
            file.read_text(encoding="utf-8").replace(".tsv", ""), encoding="utf-8"
        )


def uses_of_it(source: Path, target: Path) -> None:
    """Each "it" of the treebank with its sentence, and whether it is an expletive."""
    rows = ["token\texpletive\tsentence"]
    with open(source / "en_ewt-ud-train.conllu", encoding="utf-8") as lines:
        for sentence in conllu.parse_incr(lines):
            words = [word for word in sentence if isinstance(word["id"], int)]
            text = " ".join(word["form"] for word in words)
            its = [word for word in words if word["form"].lower() == "it"]
            rows += [f"{word['id'] - 1}\t{int(word['deprel'] == 'expl')}\t{text}" for word in its]
    (target / "it.tsv").write_text("\n".join([*rows, ""]), encoding="utf-8")


def scorer_cases(source: Path, target: Path) -> None:
    """The reference scorer's test files, and what it prints for them."""
    if not shutil.which("perl"):
        raise CorefError("The reference scorer needs Perl. Install it.")
    copy(source / "test/DataFiles", target)
    rows = ["key\tresponse\tmetric\trecall\tprecision"]
    for response in sorted(target.glob("*.response")):
        key = target / f"{response.name[:4]}.key"
        for metric in METRICS:
            command = ["perl", (source / "scorer.pl").as_posix(), metric, key, response, "none"]
            printed = subprocess.check_output(command, text=True)
            totals = re.findall(r"(?:Recall|Precision): \((\S+) / (\S+)\)", printed)[-2:]
            shares = (f"{float(part) / (float(whole) or 1):.5f}" for part, whole in totals)
            rows.append("\t".join((key.name, response.name, metric, *shares)))
    (target / "expected.tsv").write_text("\n".join([*rows, ""]), encoding="utf-8")


class Source(NamedTuple):
    repository: str  # on GitHub
    commit: str
    files: list[str]
    convert: Callable[[Path, Path], None] = copy


# By folder. The first two add to a corpus that the models learn from.
SOURCES = {
    "gap": Source(
        "google-research-datasets/gap-coreference",
        "83135f26025cdd705c04f77e940d0c9201116b80",
        ["gap-validation.tsv"],
    ),
    "litbank": Source(
        "dbamman/lrec2020-coref",
        "a0989939aa00d490555c0e969afe4f2d5c9eacb5",
        ["data/litbank_tenfold_splits/0/*.ids"],
        fold_names,
    ),
    "pcc": Source(
        "PeterBourgonje/pcc2.2", "8fdbe67ead5d33886f913f2416ba3f56ed6069e5", pcc.FILES, pcc.convert
    ),
    "winobias": Source(
        "uclanlp/corefBias", "0bce984dd081bbc10b0622f326727a024c607895", ["WinoBias/wino/data/*.txt.dev"]
    ),
    "ewt": Source(
        "UniversalDependencies/UD_English-EWT",
        "15d613d8447b3478787d4c278730a1e48a945efb",
        ["en_ewt-ud-train.conllu"],
        uses_of_it,
    ),
    "scorer-cases": Source(
        "conll/reference-coreference-scorers",
        "f49f3f8a0e1cdc5ceba7c2a33013897369df5543",
        ["scorer.pl", "lib/", "test/DataFiles/TC-[A-N]*"],
        scorer_cases,
    ),
}


def fetch(source: Source, target: Path) -> None:
    """Nothing is put in the target unless the download and the conversion succeed."""
    with tempfile.TemporaryDirectory() as work:
        checkout, converted = Path(work, "source"), Path(work, "converted")
        download(f"https://github.com/{source.repository}", source.commit, source.files, checkout)
        converted.mkdir()
        source.convert(checkout, converted)
        if not any(converted.iterdir()):
            raise CorefError(f"{source.repository} has no files {', '.join(source.files)}.")
        shutil.copytree(converted, target, dirs_exist_ok=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).parents[1] / "assets/corpora")
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    learned = {corpus.folder: corpus for lang in supported_languages() for corpus in public_corpora(lang)}
    try:
        for name, corpus in learned.items():
            print(f"{name}: {corpus.fetch(folder)}", flush=True)
        for name, source in SOURCES.items():
            fetch(source, folder / name)
            print(f"{name}: downloaded from {source.repository}", flush=True)
    except CorefError as error:
        sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
