"""A pipeline without and with the rule files that are being checked."""

from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import Any
from warnings import catch_warnings, simplefilter

from spacy.language import Language
from spacy.tokens import Doc

from ...constraints.licensing import RuleLicenser
from ...constraints.rules import compile_rules, read_rule_file
from ...errors import CorefError
from ..base import StagedPipe
from ..loading import coref_pipes


class Trial:
    """`without` and `with_files` are copies of the pipeline's component. `rules` are those of the files."""

    def __init__(self, nlp: Language, paths: Sequence[Path]) -> None:
        pipes = coref_pipes(nlp)
        self.nlp, self._own_pipes = nlp, list(pipes)
        component = _whole(list(pipes.values()))
        licenser = component.stages.get("constraints")
        if not isinstance(licenser, RuleLicenser):
            raise CorefError("The pipeline's constraints stage reads no rule files. Name another pipeline.")
        files = [read_rule_file(path) for path in paths]
        bundled = read_rule_file(component.grammar.folder / "rules.yml")
        added = [file for file in files if file["content"] != bundled["content"]]
        with catch_warnings():
            simplefilter("ignore")  # what can never match is reported rule by rule
            licensers = licenser.without_and_with(added)
            every = compile_rules(licensers[1].files if added == files else [bundled, *added], saved=True)
        self.without, self.with_files = (_with_stages(component, constraints=each) for each in licensers)
        by_name = {rule.name: rule for rule in every}
        self.rules = [by_name[entry["name"]] for file in files for entry in file["content"]["rules"]]

    def parse(self, text: str) -> Doc:
        """A Doc without chains."""
        return self.nlp(text, disable=self._own_pipes)


def _whole(pipes: list[StagedPipe]) -> StagedPipe:
    """One component with the stages of the last one, and of those that hand their work on to it."""
    pipes = [pipe for pipe in pipes if pipe.prefix == pipes[-1].prefix]
    holders = {key: pipe for pipe in pipes for key in pipe.stages}
    if not {"mentions", "constraints", "selector"} <= set(holders):
        raise CorefError("The pipeline lacks some coreference stages. Name one with 'coref_rules'.")
    whole = _with_stages(holders["selector"], **{key: pipe.stages[key] for key, pipe in holders.items()})
    whole.finding = holders["mentions"].finding
    return whole


def _with_stages(component: StagedPipe, **stages: Any) -> StagedPipe:
    changed = copy(component)
    changed.stages = component.stages | stages
    changed._loaded = set(changed.stages)
    return changed
