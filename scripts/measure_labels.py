"""How often `chain.label` is the entity type that a corpus gives.

    python scripts/measure_labels.py assets/corpora/gum/dep/GUM_news_*.conllu

It resolves the raw texts. A chain's type is the commonest among those of its mentions that the corpus has
with exactly the same words. Chains of pronouns alone, and those with no such mention, are not counted.
"""

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from spacy.language import Language

from spacy_coref_rules.core.document import Document
from spacy_coref_rules.corpus.reading import read_corpus
from spacy_coref_rules.pipeline.loading import load_pipeline

_AS_LABEL = {"substance": "object", "plant": "object"}  # GUM's types that have no label of their own


def count_labels(nlp: Language, documents: Iterable[Document]) -> tuple[Counter[str], Counter[str]]:
    """How many chains are right, and how many there are: with a name, without one, and by label."""
    right: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for document in documents:
        types = {(each.start, each.end): each.entity_type for chain in document.chains for each in chain}
        for chain in nlp(document.text)._.coref_chains:
            kinds = {mention["kind"] for mention in chain}
            votes = Counter(
                filter(None, (types.get((mention["start"], mention["end"])) for mention in chain))
            )
            if votes and kinds & {"name", "noun", "coordination"}:
                gold = votes.most_common(1)[0][0]
                rows = "with a name" if "name" in kinds else "without a name", f"labelled {chain.label}"
                total.update(rows)
                right.update(rows if chain.label == _AS_LABEL.get(gold, gold) else ())
    return right, total


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", type=Path, nargs="+", help="corpus files with entity types")
    parser.add_argument("--pipeline")
    arguments = parser.parse_args()
    documents = (document for path in arguments.files for document in read_corpus(path))
    right, total = count_labels(load_pipeline(arguments.pipeline), documents)
    for row, size in sorted(total.items()):
        print(f"{row:24}{right[row]:5} of {size:5}{right[row] / size:6.0%}")


if __name__ == "__main__":
    main()
