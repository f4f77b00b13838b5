"""An explanation runs the stages again and looks at each, so it costs nothing until it is asked for."""

from functools import cached_property
from typing import overload

import numpy as np
from spacy.language import Language
from spacy.tokens import Doc, Span, Token

from ..annotations.chains import Mention
from ..annotations.explanations import Candidate, Excerpt, Explanation
from ..annotations.storage import DEFAULT_PREFIX
from ..constraints.candidates import propose
from ..core.links import SPLIT_RULE
from ..core.mentions import Mentions
from ..core.prohibitions import PERMITTED
from ..core.speech import SPEECH_RULES
from ..errors import CorefError
from ..linkers.partition import Partition
from .base import StagedPipe
from .flow import Analysis, run_stages
from .verdicts import Verdict, judge_pairs

Place = Token | Span | Mention


@overload
def explain(nlp: Language, target: Doc, *, prefix: str = ...) -> list[Explanation]: ...


@overload
def explain(
    nlp: Language, target: Place, candidate: Place | None = ..., *, prefix: str = ...
) -> Explanation: ...


def explain(
    nlp: Language, target: Doc | Place, candidate: Place | None = None, *, prefix: str = DEFAULT_PREFIX
) -> Explanation | list[Explanation]:
    """Why the pipeline links a mention as it does; for a Doc, every mention in text order.

    target: A mention, its span or its head token, or a parsed Doc.
    candidate: Another mention to include, even if it was too far away to be tried.
    prefix: The component's `extension_prefix`.
    """
    if isinstance(target, Doc):
        return _Explainer(nlp, target, prefix).explain_all()
    span = _span(target)
    return _Explainer(nlp, span.doc, prefix).explain(span, None if candidate is None else _span(candidate))


def _span(place: Place) -> Span:
    if isinstance(place, Token):
        return place.doc[place.i : place.i + 1]
    if isinstance(place, Mention):
        return place.span
    if not isinstance(place, Span) or not len(place):
        raise CorefError(f"Expected a Token, a Span or a mention of a chain, not {place!r}.")
    return place


class _Explainer:
    def __init__(self, nlp: Language, doc: Doc, prefix: str) -> None:
        pipes = [pipe for _, pipe in nlp.components if isinstance(pipe, StagedPipe) and pipe.prefix == prefix]
        holders = {key: pipe for pipe in pipes for key in pipe.stages}
        if not {"mentions", "constraints", "selector"} <= set(holders):
            raise CorefError(
                f"The pipeline has no coreference component with the prefix '{prefix}' to explain. "
                "Add one with nlp.add_pipe('coref_rules')."
            )
        for pipe in pipes:
            pipe.load_stages()
        stages = {key: pipe.stages[key] for key, pipe in holders.items()}
        self.doc, self.threshold = doc, holders["selector"].output.threshold
        start = Analysis(pipes[0].read([doc]))
        done = run_stages(stages, start, holders["mentions"].finding, self.threshold, choose=True)
        self.found, self.empty, self.mentions = done.found, done.empty, done.mentions
        self.links, self.scores = done.links, done.scores
        self.choices, self.chain, self.splits = done.resolution[:3]
        self.rules = getattr(stages["constraints"], "rules", [])
        self.proposed = propose(self.mentions)
        certain = self.links.certain or self.links.select(np.zeros(0, dtype=int))
        self.certain = dict(
            zip(certain.anaphor.tolist(), zip(certain.antecedent.tolist(), certain.rule.tolist()))
        )

    def explain_all(self) -> list[Explanation]:
        verdicts = judge_pairs(self.rules, self.mentions, *self.proposed)
        numbers = (np.cumsum(~self.empty) - 1).tolist()
        return [
            self._pleonastic(found) if self.empty[found] else self._explain(number, verdicts)
            for found, number in enumerate(numbers)
        ]

    def explain(self, span: Span, candidate: Span | None) -> Explanation:
        found = self._locate(self.found, span)
        if self.empty[found]:
            return self._pleonastic(found)
        number = int(np.count_nonzero(~self.empty[:found]))
        asked = [] if candidate is None else [self._locate(self.mentions, candidate)]
        others = np.array([*self._tried(number), *asked], dtype=int)
        verdicts = judge_pairs(self.rules, self.mentions, np.full(len(others), number), others)
        return self._explain(number, verdicts, *asked)

    def _locate(self, mentions: Mentions, span: Span) -> int:
        """The mention with just these words, or else the smallest that their head heads."""
        if span.doc is not self.doc:
            raise CorefError("The mention and the candidate must be in one Doc.")
        parse = mentions.parse
        start, end = parse.word_range(0, span.start_char, span.end_char)
        head = parse.top_word(start, end) if start < end else -1
        fits = np.flatnonzero((mentions.start == start) & (mentions.end == end))
        if not len(fits):
            fits = np.flatnonzero((mentions.head == head) | (mentions.root == head))
        if not len(fits):
            raise CorefError(
                f"{span.text!r} at character {span.start_char} is not a mention. "
                "Choose a pronoun, or a name or a noun phrase by its head word."
            )
        return int(fits[-1])

    def _tried(self, number: int) -> list[int]:
        anaphors, antecedents = self.proposed
        return antecedents[slice(*np.searchsorted(anaphors, (number, number + 1)))].tolist()

    @cached_property
    def _text(self) -> str:
        return self.doc.text

    def _excerpt(self, mentions: Mentions, number: int) -> Excerpt:
        start = int(mentions.parse.start_char[mentions.start[number]])
        end = int(mentions.parse.end_char[mentions.end[number] - 1])
        return Excerpt(self._text[start:end], start, end)

    def _pleonastic(self, found: int) -> Explanation:
        return Explanation(self._excerpt(self.found, found), "pleonastic")

    def _explain(self, number: int, verdicts: dict[tuple[int, int], Verdict], *asked: int) -> Explanation:
        links, link, tried = self.links, self.choices.link[number], self._tried(number)
        own = range(links.offsets[number], links.offsets[number + 1])
        candidates = {int(links.antecedent[each]): self._scored(number, each) for each in own}
        if number in self.certain:
            other, rule = self.certain[number]
            candidates[other] = Candidate(
                self._excerpt(self.mentions, other), "chosen", links.rule_names[rule], 1.0
            )
        for other in (*tried, *asked) if self.rules else ():
            if other not in candidates:
                name, constraint = verdicts[number, other]
                status = (
                    "ruled_out"
                    if constraint or not name
                    else "preempted"
                    if other in tried
                    else "out_of_reach"
                )
                candidates[other] = Candidate(
                    self._excerpt(self.mentions, other), status, name, None, constraint
                )

        for other, forbidding in self._forbidden(number, list(candidates)).items():
            candidates[other] = Candidate(candidates[other].mention, "forbidden", forbidding)

        score: float | None = round(float(self.choices.score[number]), 3)
        name, antecedents = None, list(self.splits.get(number, ()))
        if antecedents:
            outcome, name = "split", SPLIT_RULE
        elif link >= 0 or number in self.certain:
            chosen = int(links.antecedent[link]) if link >= 0 else self.certain[number][0]
            outcome, antecedents, name = "linked", [chosen], candidates[chosen].rule
            score = score if link >= 0 else 1.0
        elif 0 < self.choices.score[number] < self.threshold:
            outcome = "below_threshold"
        else:
            outcome, score = "new", None
        return Explanation(
            self._excerpt(self.mentions, number),
            outcome,
            tuple(self._excerpt(self.mentions, other) for other in antecedents),
            name,
            next(
                (rule.description for rule in self.rules if rule.name == name), SPEECH_RULES.get(name or "")
            ),
            score,
            round(float(self.scores.new[number]), 3) if own else None,
            tuple(
                sorted(
                    candidates.values(),
                    key=lambda c: (c.status != "chosen", c.score is None, -(c.score or 0)),
                )
            ),
        )

    def _forbidden(self, number: int, others: list[int]) -> dict[int, str]:
        """The name of the rule for each of the others that one forbids."""
        if (rules := self.links.prohibitions) is None:
            return {}
        found = rules.judge(self.mentions, np.full(len(others), number), np.array(others, dtype=int))
        names = list(rules.premises)
        return {other: names[rule] for other, rule in zip(others, found.tolist()) if rule != PERMITTED}

    def _scored(self, number: int, link: int) -> Candidate:
        other, chosen = int(self.links.antecedent[link]), self.choices.link[number]
        score = float(self.scores.link[link])
        winning = self.scores.link[chosen] if chosen >= 0 else self.scores.new[number]
        if link == chosen:
            status = "chosen"
        elif self.chain[other] == self.chain[number]:
            status = "same_chain"
        elif score > winning and not self._partition.can_join(number, other):
            status = "conflict"
        else:
            status = "weaker"
        rule = self.links.rule_names[self.links.rule[link]]
        return Candidate(self._excerpt(self.mentions, other), status, rule, round(score, 3))

    @cached_property
    def _partition(self) -> Partition:
        partition = Partition(self.links)
        for number, first in enumerate(self.chain.tolist()):
            partition.join(number, first)
        return partition
