"""Prepares the plays of GerDraCor-Coref, whose speakers' names stand as sentences of their own."""

from bisect import bisect_right
from dataclasses import replace
from itertools import pairwise

from ...core.document import Document

_LONGEST_LABEL = 6  # tokens


def lay_out_speakers(document: Document) -> Document:
    """Make "HANNAH. Richtig." a paragraph "Hannah: Richtig.", as transcripts and interviews have it."""
    text, labels = document.text, _labels(document)
    pieces: list[str] = []
    done = 0
    for start, end in labels:
        name = text[start : end - 1]
        titled = name.title() if len(name.title()) == len(name) else name
        pieces += text[done : start - 1] + "\n\n" if start else "", titled, ":"
        done = end
    starts, ends = [start for start, _ in labels if start], {end for _, end in labels}

    def moved(start: int, end: int) -> tuple[int, int]:
        # The space before each label has become two line breaks.
        return start + bisect_right(starts, start), end + bisect_right(starts, end - 1)

    chains = [
        [
            mention._replace(start=start, end=end, head=None)
            for mention in chain
            # The corpus takes a label's full stop into the mention.
            for start, end in [moved(mention.start, mention.end - (mention.end in ends))]
            if start < end
        ]
        for chain in document.chains
    ]
    tokens = [moved(*token) for token in document.tokens]
    return replace(document, text="".join((*pieces, text[done:])), chains=chains, tokens=tokens)


def _labels(document: Document) -> list[tuple[int, int]]:
    """The characters of each short sentence in capitals."""
    text, tokens, found = document.text, document.tokens, []
    for first, after in pairwise((*document.sentence_starts, len(tokens))):
        start, end = tokens[first][0], tokens[after - 1][1]
        is_label = after - first <= _LONGEST_LABEL and text[start:end].isupper() and text[end - 1] == "."
        if is_label and (start == 0 or text[start - 1].isspace()):
            found.append((start, end))
    return found
