"""What rule files change in texts: the chains without them against the chains with them."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ...core.links import SPLIT_RULE
from ...core.prohibitions import PERMITTED
from ..base import StagedPipe
from ..flow import Analysis
from .trial import Trial

Place = tuple[int, int, int]  # the number of a Doc in its batch, and a mention's characters there


class Link(NamedTuple):
    antecedents: tuple[Place, ...]  # one, or the members of a split antecedent
    rule: str


class Change(NamedTuple):
    mention: Place
    before: Link | None
    after: Link | None
    forbidden_by: str  # the rule that forbids the link of before, or ""


class _Outcome:
    """The links and chains of a batch by places, since a selector may change how mentions are numbered."""

    def __init__(self, component: StagedPipe, docs: list[Doc]) -> None:
        done: Analysis = component.predict(docs)
        links, resolution, parse = done.links, done.resolution, done.parse
        self.mentions, self.prohibitions = links.mentions, links.prohibitions
        edges = parse.start_char[self.mentions.start], parse.end_char[self.mentions.end - 1]
        places: list[Place] = list(zip(*(column.tolist() for column in (self.mentions.doc, *edges))))
        self.number = {place: number for number, place in enumerate(places)}
        self.chain = dict(zip(places, resolution.chain.tolist()))
        chosen = links.select(resolution.choices.link[resolution.choices.link >= 0])
        self.links = {
            places[anaphor]: Link((places[antecedent],), made.rule_names[rule])
            for made in (links.certain or chosen, chosen)
            for anaphor, antecedent, rule in zip(made.anaphor, made.antecedent, made.rule)
        }
        for plural, members in resolution.splits.items():
            self.links[places[plural]] = Link(tuple(places[each] for each in members), SPLIT_RULE)

    def agrees(self, mention: Place, link: Link | None) -> bool:
        """Whether a link of the other outcome says nothing that this one does not."""
        if link is None or link == self.links.get(mention):
            return True
        return len(link.antecedents) == 1 and self.chain.get(mention, -1) == self.chain.get(
            link.antecedents[0]
        )

    def forbidding(self, mention: Place, link: Link | None) -> str:
        """The name of the rule that forbids a link, or ""."""
        others = [self.number[each] for each in link.antecedents if each in self.number] if link else []
        if self.prohibitions is None or not others or mention not in self.number:
            return ""
        anaphors = np.full(len(others), self.number[mention])
        rule = self.prohibitions.judge(self.mentions, anaphors, np.array(others)).max()
        return "" if rule == PERMITTED else list(self.prohibitions.premises)[rule]


class Comparison:
    """Counts over all the batches so far."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self.mentions = self.changed = 0
        self.made: Counter[str] = Counter()  # by rule, its links with the files
        self.removed: Counter[str] = Counter()  # by forbidding rule, the links that were made without them

    def changes(self, docs: list[Doc]) -> Iterator[Change]:
        """The mentions that join or leave a chain, in text order."""
        before, after = _Outcome(self._trial.without, docs), _Outcome(self._trial.with_files, docs)
        self.mentions += len(after.number)
        self.made.update(link.rule for link in after.links.values())
        for mention in sorted(before.links.keys() | after.links.keys()):
            old, new = before.links.get(mention), after.links.get(mention)
            if not (after.agrees(mention, old) and before.agrees(mention, new)):
                change = Change(mention, old, new, after.forbidding(mention, old))
                self.changed += 1
                self.removed[change.forbidden_by] += 1
                yield change
