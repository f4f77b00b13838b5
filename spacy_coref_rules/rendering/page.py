"""Chains, entities and speakers as one self-contained HTML page."""

from collections.abc import Iterable
from importlib.resources import files

from spacy.tokens import Doc, Span

from ..annotations.storage import DEFAULT_PREFIX
from ..errors import CorefError
from .cast import Cast, as_text
from .entity_list import entity_list
from .marked_text import marked_text


class Page(str):
    """An HTML page, which a notebook shows inline."""

    def _repr_html_(self) -> str:
        return self[self.index("<body>") + len("<body>") : self.rindex("</body>")]


def render(
    docs: Doc | Span | Iterable[Doc | Span], *, title: str | None = None, prefix: str = DEFAULT_PREFIX
) -> Page:
    """A picture of the chains and the speakers. As in displaCy, a Doc's `user_data["title"]` is its heading.

    title: The page's title.
    prefix: The component's `extension_prefix`.
    """
    parts = list(docs) if isinstance(docs, Iterable) and not isinstance(docs, Doc | Span | str) else [docs]
    for part in parts:
        if not isinstance(part, Doc | Span):
            raise CorefError(
                f"Expected a Doc or a Span, not {type(part).__name__}. Run the pipeline on it first."
            )
    spans = [part[:] for part in parts]
    casts = {doc: Cast(doc, prefix) for doc in dict.fromkeys(span.doc for span in spans)}
    sections = "\n".join(_section(span, casts[span.doc]) for span in spans)
    style, script = ((files(__package__) / name).read_text("utf-8") for name in ("page.css", "page.js"))
    return Page(
        '<!DOCTYPE html>\n<html>\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{as_text(title or 'Coreference chains')}</title>\n</head>\n"
        f"<body>\n<style>\n{style}</style>\n"
        # The last two classes stop a notebook from typesetting text between dollar signs.
        f'<div class="coref-rules tex2jax_ignore mathjax_ignore">\n{sections}\n</div>\n'
        f"<script>\n{script}</script>\n</body>\n</html>\n"
    )


def _section(span: Span, cast: Cast) -> str:
    doc, shown = span.doc, cast.inside(span)
    heading = f"<h2>{as_text(str(doc.user_data['title']))}</h2>" if doc.user_data.get("title") else ""
    return (
        f'<section lang="{as_text(doc.lang_)}">{heading}<div class="legend">{entity_list(cast, shown)}</div>'
        f'<div class="text" dir="auto">{marked_text(cast, shown)}</div></section>'
    )
