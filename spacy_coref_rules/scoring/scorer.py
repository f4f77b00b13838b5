"""The scores that `spacy train`, `spacy evaluate` and `nlp.evaluate` report."""

from collections.abc import Iterable
from typing import Any

from spacy.training import Example

from ..annotations.storage import DEFAULT_PREFIX
from ..core.gold import has_chains
from ..corpus.docs import from_doc
from ..errors import CorefError
from .alignment import by_characters, same_but_for_spaces
from .keys import Describer
from .scorecard import Counting, Scorecard, Tally


def score_examples(examples: Iterable[Example], *, prefix: str = DEFAULT_PREFIX, **_: Any) -> dict[str, Any]:
    """Exact match without singletons, as fractions. A score that no example has gold for is None."""
    card = Scorecard([_tally(example, prefix) for example in examples if has_chains(example.reference)])
    scores = card.scores()
    conll = scores.get("conll", {})
    return {
        "coref_f": conll.get("f1"),
        "coref_p": conll.get("precision"),
        "coref_r": conll.get("recall"),
        "coref_pronoun_f": scores.get("pronoun", {}).get("f1"),
        "coref_gap_f": scores.get("gap", {}).get("f1"),
        "coref_per_metric": {
            name: {"p": each["precision"], "r": each["recall"], "f": each["f1"]}
            for name, each in scores.items()
            if "f1" in each
        }
        or None,
    }


def _tally(example: Example, prefix: str) -> Tally:
    gold, found = from_doc(example.reference, gold=True), from_doc(example.predicted, prefix=prefix)
    # spaCy's Examples allow a difference in white space and in case.
    if not same_but_for_spaces(gold.text.lower(), found.text.lower()):
        raise CorefError(
            f"The gold text that begins {gold.text[:40]!r} is not the predicted text. Check the Examples."
        )
    chains = by_characters(gold.chains, gold.text, found.text)
    return Counting().tally(Describer(example.predicted).key(chains, gold.coverage), found.chains)
