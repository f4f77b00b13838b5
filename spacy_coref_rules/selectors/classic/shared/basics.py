"""What a method needs beside the public API: array types and idioms, two linkers, and stored parameters."""

# ruff: noqa: F401
from ....core.arrays import Floats, Ints, Mask, bucket, rank_in_group
from ....linkers.best_first import best_first
from ....linkers.closest_first import closest_first
from ...parameters import Parameters
