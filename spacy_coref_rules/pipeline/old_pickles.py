"""Pickles name classes by their module. Those of format 1 get the modules that they expect."""

import sys
from importlib import import_module
from typing import Any

_PACKAGE = __name__.partition(".")[0]
_CLASSICS = (
    "bfp cardie_wagstaff closest cogniac corudis focusing ge hobbs lrc lucy mitkov ng_cardie rap s_list soon"
)
_MOVED = {
    "mentions.lexicon": "core.lexicon",
    "selectors.encoding": "selectors.ranker.encoding",
    "selectors.network": "selectors.ranker.network",
    "selectors.limits": "selectors.classic.shared.limits",
    **{f"selectors.{name}": f"selectors.classic.{name}" for name in _CLASSICS.split()},
}


def _module(name: str) -> Any:
    return import_module(f"{_PACKAGE}.{name}")


def add_old_paths() -> None:
    """Make every name that such a pickle holds importable."""
    sys.modules.update({f"{_PACKAGE}.{old}": _module(new) for old, new in _MOVED.items()})
    _module("selectors.ranker").Ranker = _module("selectors.ranker.ranker").Ranker
    pipes = sys.modules[f"{_PACKAGE}.pipeline.stage_pipes"] = _module("pipeline.component")
    pipes.MentionsPipe = pipes.PleonasticPipe = pipes.ConstraintsPipe = pipes.StagedPipe
    pipes.SelectorPipe = pipes.CorefRules
