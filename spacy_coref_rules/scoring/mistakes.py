"""Error analysis: how each rule does, which links are wrong, and why others were missed."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from ..core.arrays import Floats, Ints, Mask
from ..core.choices import Choices
from ..core.gold import Gold
from ..core.links import Links
from ..corpus.document import Markable
from ..linkers.partition import chain_numbers
from .counts import Counts
from .matching import flatten, match, place, tidy
from .samples import Found, Sample

NOT_FOUND, NOT_LICENSED, WRONG_CHOICE = CAUSES = ("mention_not_found", "link_not_licensed", "wrong_choice")
_CONTEXT_CHARACTERS = 40


class _Mistake(NamedTuple):
    weight: float  # a wrong link's score, or the pairs of mentions that a missed link leaves apart
    sample: Sample
    anaphor: Markable
    antecedent: Markable
    rule: str | None = None


class Mistakes:
    """Mentions are matched by their heads here, so a wrong boundary is not a wrong link."""

    def __init__(self) -> None:
        self._by_rule: dict[str, Counter[str]] = defaultdict(Counter)
        self._wrong: list[_Mistake] = []
        self._missed: dict[str, list[_Mistake]] = {cause: [] for cause in CAUSES}

    def add(self, batch: Sequence[Sample], links: Links, choices: Choices, gold: Gold) -> None:
        found, certain = Found(links.mentions), links.certain or links.select(np.zeros(0, dtype=int))
        chosen = links.select(choices.link[choices.link >= 0])
        made, licensed = _joined(chosen, certain), _joined(links, certain)
        self._judge(batch, found, made, np.append(choices.score[chosen.anaphor], [1.0] * len(certain)), gold)
        right = licensed.select(gold.right(licensed))
        self._count_unused(right, made.anaphor[gold.right(made)])
        linkable = np.isin(np.arange(len(links.mentions)), np.maximum(right.anaphor, right.antecedent))
        chain_of = chain_numbers(links, choices.link)
        for doc, sample in enumerate(batch):
            for cause, miss in _misses(sample, _numbers(sample, found, doc), chain_of, linkable):
                self._missed[cause].append(miss)

    def _judge(self, batch: Sequence[Sample], found: Found, made: Links, scores: Floats, gold: Gold) -> None:
        right = gold.right(made)
        for link in np.flatnonzero(gold.known(made) | right).tolist():
            rule, anaphor = made.rule_names[made.rule[link]], made.anaphor[link]
            self._by_rule[rule]["right" if right[link] else "wrong"] += 1
            if not right[link]:
                ends = found.markables[anaphor], found.markables[made.antecedent[link]]
                self._wrong.append(
                    _Mistake(float(scores[link]), batch[made.mentions.doc[anaphor]], *ends, rule)
                )

    def _count_unused(self, right: Links, resolved: Ints) -> None:
        """A rule misses a mention if it licensed a right link, and the mention got none by any rule."""
        unused = right.select(~np.isin(right.anaphor, resolved))
        for _, rule in set(zip(unused.anaphor.tolist(), unused.rule.tolist())):
            self._by_rule[right.rule_names[rule]]["missed"] += 1

    def to_json(self, worst: int) -> dict[str, Any]:
        """Rules with the most mistakes first, and the `worst` examples of each kind of mistake."""
        rules = sorted(self._by_rule.items(), key=lambda item: (item[1]["right"] - item[1].total(), item[0]))
        return {
            "rules": {rule: _rule_scores(counts) for rule, counts in rules},
            "wrong": _listing(self._wrong, worst, "score"),
            "missed": {cause: _listing(misses, worst, "pairs") for cause, misses in self._missed.items()},
        }


def _joined(links: Links, others: Links) -> Links:
    columns = (np.append(getattr(links, c), getattr(others, c)) for c in ("anaphor", "antecedent", "rule"))
    anaphor, antecedent, rule = columns
    return Links(links.mentions, anaphor, antecedent, rule, links.rule_names)


def _numbers(sample: Sample, found: Found, doc: int) -> dict[tuple[int, int], int]:
    """The number of the found mention for each of the key's that has one."""
    matches = match(flatten(sample.key.chains), found.in_doc(doc), by_head=True)
    pairs = ((place(found.markables[number]), number) for number in found.numbers[doc])
    return {matches[where]: number for where, number in pairs if where in matches}


def _misses(
    sample: Sample, numbers: dict[tuple[int, int], int], chain_of: Ints, linkable: Mask
) -> Iterator[tuple[str, _Mistake]]:
    """Each mention of the key that is in no chain with an earlier mention of its entity."""
    for chain in tidy(sample.key.chains, singletons=False):
        own = [numbers.get(place(mention), -1) for mention in chain]
        # The response cuts the entity into pieces; a mention that was not found is a piece by itself.
        pieces = [chain_of[number] if number >= 0 else ~index for index, number in enumerate(own)]
        sizes, seen = Counter(pieces), {pieces[0]}
        any_found = own[0] >= 0
        for index, number in enumerate(own[1:], 1):
            if pieces[index] not in seen:
                cause = WRONG_CHOICE if number >= 0 and linkable[number] else NOT_LICENSED
                pairs = sizes[pieces[index]] * sizes[pieces[index - 1]]
                miss = _Mistake(pairs, sample, chain[index], chain[index - 1])
                yield (cause if number >= 0 and any_found else NOT_FOUND), miss
            seen.add(pieces[index])
            any_found |= number >= 0


def _rule_scores(counts: Counter[str]) -> dict[str, float]:
    right, wrong, missed = counts["right"], counts["wrong"], counts["missed"]
    scores = Counts.shared(right, right + missed, right + wrong).scores()
    return {"right": right, "wrong": wrong, "missed": missed, **scores}


def _listing(mistakes: list[_Mistake], worst: int, weight: str) -> dict[str, Any]:
    examples = [
        {
            "document": mistake.sample.id,
            weight: round(mistake.weight, 3),
            **({"rule": mistake.rule} if mistake.rule else {}),
            "anaphor": _in_context(mistake.sample, mistake.anaphor),
            "antecedent": _in_context(mistake.sample, mistake.antecedent),
        }
        for mistake in sorted(mistakes, key=lambda mistake: -mistake.weight)[:worst]
    ]
    return {"count": len(mistakes), "worst": examples}


def _in_context(sample: Sample, mention: Markable) -> dict[str, Any]:
    text, start, end = sample.doc.text, mention.start, mention.end
    return {
        "start": start,
        "end": end,
        "before": text[max(start - _CONTEXT_CHARACTERS, 0) : start],
        "text": text[start:end],
        "after": text[end : end + _CONTEXT_CHARACTERS],
    }
