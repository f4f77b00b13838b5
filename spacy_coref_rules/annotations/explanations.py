"""Why a mention was linked as it was, as data and as text."""

from dataclasses import asdict, dataclass
from typing import Any

_WIDTH = 36


@dataclass(frozen=True)
class Excerpt:
    text: str
    start: int  # characters of the Doc
    end: int

    def __str__(self) -> str:
        text = " ".join(self.text.split())
        return f'"{text if len(text) <= _WIDTH else text[: _WIDTH - 3] + "..."}" {self.start}-{self.end}'


@dataclass(frozen=True)
class Candidate:
    """`rule` licensed the link or, where `constraint` ruled it out, came closest to doing so."""

    mention: Excerpt
    status: str
    rule: str | None = None
    score: float | None = None
    constraint: str | None = None


@dataclass(frozen=True)
class Explanation:
    mention: Excerpt
    outcome: str
    antecedents: tuple[Excerpt, ...] = ()  # one, or the members of a split antecedent
    rule: str | None = None
    description: str | None = None  # the rule's
    score: float | None = None  # as the linker gave it, which may count the antecedent's whole chain
    no_antecedent_score: float | None = None
    candidates: tuple[Candidate, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()
        }

    def __str__(self) -> str:
        lines = [f"{self.mention} {self._verdict()}"]
        if self.description:
            lines.append(f"  {self.description}")
        rows = [(each.score, str(each.mention), _remark(each)) for each in self.candidates]
        if self.no_antecedent_score is not None:
            rows.append((self.no_antecedent_score, "no antecedent", ""))
        width = max((len(row[1]) for row in rows), default=0)
        for score, mention, remark in sorted(rows, key=lambda row: 1 if row[0] is None else -row[0]):
            figure = "-" if score is None else f"{score:.3f}"
            lines.append(f"  {figure:>5}  {mention:<{width}}  {remark}".rstrip())
        return "\n".join(lines)

    def _verdict(self) -> str:
        antecedents = " and ".join(map(str, self.antecedents))
        return {
            "linked": f"is linked to {antecedents} by the rule {self.rule}, score {self.score}.",
            "split": f"stands for {antecedents} together, by the rule {self.rule}, score {self.score}.",
            "below_threshold": f"has no antecedent: its best link scores {self.score}, below the threshold.",
            "new": "has no antecedent.",
            "pleonastic": "is pleonastic: it refers to nothing.",
        }[self.outcome]


def _remark(candidate: Candidate) -> str:
    rule = candidate.rule
    if candidate.status == "ruled_out" and rule is None:
        return "ruled out: no rule is for this kind of mention"
    return {
        "chosen": f"chosen ({rule})",
        "same_chain": f"in the same chain ({rule})",
        "weaker": f"not chosen ({rule})",
        "conflict": f"its chain conflicts with this mention's ({rule})",
        "preempted": f"not scored, as a certain rule came first ({rule})",
        "out_of_reach": f"not among the mentions that were tried ({rule} would license it)",
        "forbidden": f"forbidden by the rule {rule}",
        "ruled_out": f"ruled out: {rule} needs {candidate.constraint}",
    }[candidate.status]
