"""A corpus file with a system's chains in place of its own, and all else as it was.

The scorers of shared tasks compare the two files row by row. The file need not have any chains.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from . import conll2012, corefud, jsonlines
from .brackets import brackets_by_token, crossing
from .conllu_words import Words, read_words, split_columns
from .corefud_writing import entity_values
from .document import Document, Markable
from .source import CorpusError, Line, read_lines
from .tokens import Tokenized, TokenMention

Resolver = Callable[[Document], list[list[Markable]]]
_GOLD_MISC = ("Entity=", "Bridge=", "SplitAnte=", "Split=")


def with_predictions(path: Path, format: str, resolve: Resolver) -> str:
    """The file's new text. `resolve` gives the chains of a document's text."""
    if format not in _FILLERS:
        raise CorpusError(
            f"{path} is in the format {format}, and predictions are added to {', '.join(_FILLERS)} files. "
            "Convert it with 'coref-rules convert'."
        )
    lines = list(read_lines(path))
    changed = dict(_FILLERS[format](lines, resolve))
    if not changed:
        raise CorpusError(f"{path} holds no document. Give the file whose text is to be resolved.")
    kept = (changed.get(line.number, line.text) for line in lines)
    return "\n".join(text for text in kept if text is not None)


# Each gives the numbers of the lines that change, with their new text, or None to leave one out.
_Changes = Iterator[tuple[int, str | None]]


def _fill_conllu(lines: list[Line], resolve: Resolver) -> _Changes:
    declarations = {line.number for line in lines if re.match(r"\s*#\s*global\.Entity\b", line.text)}
    yield from dict.fromkeys(declarations).items()
    for number, block in enumerate(corefud.split_documents(lines), 1):
        words = read_words(block)
        document = Document(block[0].path.stem, words.text, [])
        changed = dict(_entity_rows(words, entity_values(_on_words(document, resolve, words), number)))
        # The declaration follows `newdoc`.
        opening = next((line for line in block if corefud.NEW_DOCUMENT.match(line.text.strip())), None)
        declaration = f"# global.Entity = {corefud.FIELDS}"
        if opening:
            changed[opening.number] = f"{opening.text}\n{declaration}"
        else:
            first = next(line for line in block if line.text.strip() and line.number not in declarations)
            changed[first.number] = f"{declaration}\n{changed.get(first.number, first.text)}"
        yield from changed.items()


def _on_words(document: Document, resolve: Resolver, words: Words) -> Tokenized:
    """Empty nodes count as words, and a mention's head is the one that the file's tree gives it."""
    spans, end = [], 0
    for word in words.words:
        spans.append((word.start, word.end) if word.start < word.end else (end, end))
        end = spans[-1][1]
    tokenized = _snapped(document, resolve(document), spans, words.tree_starts)
    places = {word.line.number: place for place, word in enumerate(words.words)}
    for chain in tokenized.chains if words.has_trees() else ():
        for at, mention in enumerate(chain):
            if top := words.top(range(mention.first, mention.last + 1)):
                chain[at] = mention._replace(head=places[top.line.number])
    return tokenized


def _entity_rows(words: Words, entities: list[str]) -> _Changes:
    for word, entity in zip(words.words, entities):
        *columns, misc = split_columns(word.line)
        items = [item for item in misc.split("|") if item != "_" and not item.startswith(_GOLD_MISC)]
        misc = "|".join([f"Entity={entity}"] * bool(entity) + items) or "_"
        yield word.line.number, "\t".join([*columns, misc])


def _fill_conll2012(lines: list[Line], resolve: Resolver) -> _Changes:
    for block in conll2012.split_documents(lines):
        document, rows = conll2012.parse_rows(block)
        brackets = brackets_by_token(_on_tokens(document, resolve))
        for (line, columns), each in zip(rows, brackets):
            # A row may have left its last column empty.
            text = line.text.rstrip(" \t")
            stem = text.removesuffix(columns[-1]) if _ends_with_cell(text, columns) else f"{text}\t"
            yield line.number, stem + conll2012.render_cell(each)


def _ends_with_cell(text: str, columns: list[str]) -> bool:
    return len(text.split()) == len(" ".join(columns).split())


def _fill_jsonl(lines: list[Line], resolve: Resolver) -> _Changes:
    for line in (line for line in lines if line.text.strip()):
        record, document = jsonlines.parse_unannotated(line)
        if document.tokens:
            clusters = [[mention[:2] for mention in chain] for chain in _on_tokens(document, resolve).chains]
        else:
            clusters = [[mention[:3] for mention in chain] for chain in resolve(document)]  # type: ignore[misc]
        yield line.number, jsonlines.to_line(record | {jsonlines.PREDICTED: clusters})


def _on_tokens(document: Document, resolve: Resolver) -> Tokenized:
    return _snapped(document, resolve(document), document.tokens, document.sentence_starts)


def _snapped(
    document: Document,
    chains: list[list[Markable]],
    tokens: list[tuple[int, int]],
    sentence_starts: list[int],
) -> Tokenized:
    """Each mention takes the tokens that it overlaps in its head's sentence.

    Of mentions that then have the same tokens, or that overlap within a chain, one is kept.
    """
    starts, ends = [start for start, _ in tokens], [end for _, end in tokens]
    edges, taken = [*sentence_starts, len(tokens)], set()
    kept: list[list[TokenMention]] = []
    for chain in chains:
        mentions = []
        for markable in chain:
            head = bisect_right(ends, markable.start if markable.head is None else markable.head)
            if head == len(tokens):
                continue
            sentence = bisect_right(edges, head)
            first = max(bisect_right(ends, markable.start), edges[sentence - 1])
            last = max(head, min(bisect_left(starts, markable.end), edges[sentence]) - 1)
            if (first, last) not in taken:
                taken.add((first, last))
                mentions.append(TokenMention(first, last, head, len(kept), Markable(*markable[:2])))
        crossed = {later for _, later in crossing(mentions)}
        mentions = [mention for mention in mentions if mention not in crossed]
        if len(mentions) >= min(2, len(chain)) > 0:
            kept.append(mentions)
    return Tokenized(replace(document, gaps={}), tokens, [], kept)


_FILLERS = {"conllu": _fill_conllu, "conll2012": _fill_conll2012, "jsonl": _fill_jsonl}
