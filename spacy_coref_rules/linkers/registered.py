"""The registered linkers. None is imported unless it is chosen."""

from spacy.util import registry

from ..core.registering import register_lazily
from ..core.stages import Linker

_PLAIN = ("chain_sum", "best_first", "closest_first", "best_cut", "ilp", "klenner")
register_lazily(__name__, __package__, {name: name for name in _PLAIN})


@registry.misc("coref_rules.partitions.v1")
def make_partitions(width: int = 3, horizon: int = 8) -> Linker:
    from .partitions import PartitionSearch

    return PartitionSearch(width, horizon)


@registry.misc("coref_rules.bell_tree.v1")
def make_bell_tree(width: int = 3, horizon: int = 8) -> Linker:
    from .bell_tree import BellTree

    return BellTree(width, horizon)
