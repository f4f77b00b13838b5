"""An annotated text, under its public path."""

from ..core.document import Document, Markable
from ..core.gold import COVERAGES

__all__ = ["COVERAGES", "Document", "Markable"]
