"""The languages whose phrases can be found from tags alone."""

from ..core.parse.unparsed import Chunker


def chunker_for(code: str, selector: object) -> Chunker | None:
    """What stands in for the parser, if the selector can do without one and the language has it."""
    if getattr(selector, "needs_parser", True) or code != "en":
        return None
    from .en.shallow import chunk

    return chunk
