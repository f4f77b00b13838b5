"""The chain of stages, written once: the components, `explain` and scoring all run it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ..core.arrays import Mask
from ..core.choices import Resolution
from ..core.links import Links
from ..core.mentions import Mentions
from ..core.parse.tree import Parse
from ..core.scores import Scores
from ..core.settings import MentionSettings
from ..errors import CorefError
from ..linkers.presumptions import presume
from ..linkers.separating import separate_forbidden
from ..linkers.splits import link_splits
from ..mentions.pleonastic import find_pleonastic
from ..quotations.step import attribute_quotations


class Analysis:
    """What the stages have found in a batch of Docs so far. Each fills in its own attributes."""

    found: Mentions
    empty: Mask  # for each found mention, whether it is pleonastic
    mentions: Mentions  # the found mentions that refer
    links: Links
    scores: Scores
    resolution: Resolution
    narrator = ""  # the hint, which separate components hand on

    def __init__(self, parse: Parse, **known: Any) -> None:
        self.parse = parse
        vars(self).update(known)


def run_stages(
    stages: Mapping[str, Any], analysis: Analysis, finding: MentionSettings, threshold: float, choose: bool
) -> Analysis:
    """Run the stages that are given, by config key. Without `choose`, stop when the links are known."""
    if "mentions" in stages:
        analysis.found = analysis.mentions = _find_mentions(stages, analysis.parse, finding)
        analysis.empty = np.zeros(len(analysis.found), dtype=bool)
        analysis.narrator = finding.hints.narrator
    # A selector that reviews the mentions gets them all, and weighs the default pleonastic rules itself.
    reviews, given_empty = hasattr(stages.get("selector"), "review"), None
    if "pleonastic" in stages and not (reviews and stages["pleonastic"] is find_pleonastic):
        analysis.found = analysis.mentions
        given_empty = _sized(stages["pleonastic"](analysis.found), analysis.found, "pleonastic mask") != 0
        if not reviews:
            analysis.empty, analysis.mentions = given_empty, analysis.found.select(~given_empty)
            # From here on, only the places of the dropped mentions are asked for.
            analysis.found = analysis.found.outline() if choose and given_empty.any() else analysis.found
    if "constraints" in stages:
        analysis.links = stages["constraints"](analysis.mentions)
    for key, stage in stages.items():
        if hasattr(stage, "propose_links"):
            anaphors, antecedents = stage.propose_links(analysis.links)
            analysis.links = analysis.links.extended(anaphors, antecedents, getattr(stage, "name", key))
    if choose and "selector" in stages:
        if reviews:
            reviewed = stages["selector"].review(analysis.links, given_empty)
            analysis.found, analysis.empty, analysis.links = reviewed
            analysis.mentions = analysis.links.mentions
        link_mentions(stages, analysis, threshold)
        narrator = finding.hints.narrator or analysis.narrator
        analysis.links, analysis.scores, analysis.resolution = attribute_quotations(
            analysis.links, analysis.scores, analysis.resolution, threshold, narrator
        )
        analysis.resolution = separate_forbidden(analysis.links, analysis.resolution)._replace(
            scored_by=getattr(stages["selector"], "_scored_by", None)
        )
    return analysis


def link_mentions(stages: Mapping[str, Any], analysis: Analysis, threshold: float) -> None:
    """Score the links and choose among them. The quotation step follows."""
    links = analysis.links
    link, new = stages["selector"](links)
    analysis.scores = Scores(_sized(link, links, "Scores.link"), _sized(new, links.mentions, "Scores.new"))
    analysis.scores = presume(links, analysis.scores)
    choices = stages["linker"](links, analysis.scores)
    choices = choices._replace(link=np.where(choices.score >= threshold, choices.link, -1))
    analysis.resolution = link_splits(links, choices, threshold)


def _find_mentions(stages: Mapping[str, Any], parse: Parse, finding: MentionSettings) -> Mentions:
    mentions = stages["mentions"](parse, finding)
    proposers = [stage for stage in stages.values() if hasattr(stage, "propose_mentions")]
    spans = [span for stage in proposers for span in stage.propose_mentions(mentions)]
    # A new mention changes what is known of the others, such as who speaks, so all are described again.
    return stages["mentions"](parse, replace(finding, proposed=spans)) if spans else mentions


def _sized(values: Any, rows: Links | Mentions, what: str) -> Any:
    values = np.asarray(values)
    if values.shape != (len(rows),):
        kind = type(rows).__name__.lower()
        raise CorefError(f"{what} has the shape {values.shape}. Give a value for each of {len(rows)} {kind}.")
    return values
