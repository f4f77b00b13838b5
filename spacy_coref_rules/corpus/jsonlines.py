"""JSON Lines: a document a line, with clusters of tokens as neural resolvers use them, or of characters."""

import json
import re
import warnings
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import Any

from ..core.gold import FULL
from .docs import found_markable
from .document import COVERAGES, Document, Markable
from .source import Line, Unread, read_lines, shown
from .spacing import TREEBANK_ESCAPES, Word, join_words
from .tokens import TokenMention, markable_problem, tokenize

PREDICTED = "predicted_clusters"
_ID_KEYS = ("doc_key", "id", "doc_id")
_LABELS = ("kind", "entity_type", "entity_class")
_SPACE = re.compile(r"\s*")


def read(path: Path) -> Unread:
    for line in read_lines(path):
        if line.text.strip():
            yield partial(_parse_key, line)


def read_response(path: Path) -> Unread:
    """If any document has predictions, the file's 'clusters' are the gold that its system was given."""
    lines = [line for line in read_lines(path) if line.text.strip()]
    predicted = any(_predictions_key(_record(line)) for line in lines)
    for line in lines:
        yield partial(_parse_response if predicted else _parse_key, line)


def _parse_key(line: Line) -> Document:
    record = _record(line)
    predictions = _predictions_key(record)
    if predictions and "clusters" not in record:
        return _parse_response(line)
    if predictions:
        warnings.warn(f"{line.path}: reading 'clusters', and not '{predictions}'.", stacklevel=2)
    return _parse(record, line)


def _parse_response(line: Line) -> Document:
    record = _record(line)
    if (key := _predictions_key(record)) is None:
        raise line.fault(f"this document has no predictions, though others do. Give it '{PREDICTED}': [].")
    if "clusters" in record:
        record.pop("details", None)
    if key == PREDICTED:
        return _parse(record | {"clusters": record[key]}, line)
    if "text" not in record:
        raise line.fault(
            f"'{key}' counts the characters of 'text', which is missing. Give the text that name."
        )
    text = record["text"]
    try:
        chains = [[found_markable(mention) for mention in chain] for chain in record[key] if chain]
        # No mention begins or ends with a space, unless the text has shifted.
        edges = [text[m.start] + text[m.end - 1] + text[m.head] for chain in chains for m in chain]
        fits = not any(map(str.isspace, "".join(edges)))
    except (KeyError, TypeError, IndexError):
        fits = False
    if not fits:
        raise line.fault(f"'{key}' does not fit 'text'. Give both as 'coref-rules resolve' wrote them.")
    offsets = [[list(mention[:3]) for mention in chain] for chain in chains]
    ids = {name: record[name] for name in _ID_KEYS if name in record}
    document = _parse({**ids, "text": text, "clusters": offsets}, line)
    document.chains = chains
    return document


def _predictions_key(record: dict[str, Any]) -> str | None:
    """A neural resolver's, or the `PREFIX_chains` of `coref-rules resolve`, which is the last to be added."""
    found = (key for key in reversed(record) if key.endswith("_chains") and _nested(record[key], 2, dict))
    return next(found, PREDICTED if PREDICTED in record else None)


def parse_unannotated(line: Line) -> tuple[dict[str, Any], Document]:
    """A line's object as it is but for earlier chains of `resolve`, and its document without chains."""
    record = _record(line)
    record.pop("details", None)
    whole = json.loads(line.text)
    whole.pop(_predictions_key(record), None)
    return whole, _parse(record | {"clusters": []}, line)


def _parse(record: dict[str, Any], line: Line) -> Document:
    id = next((str(record[key]) for key in _ID_KEYS if key in record), f"{line.path.stem}-{line.number}")
    if "sentences" in record or "tokens" in record:
        document = _from_tokens(id, record, line)
    elif "text" in record:
        chains = [[Markable(*mention) for mention in chain] for chain in _clusters(record, (2, 3), line)]
        document = Document(id, record["text"], chains)
    else:
        raise line.fault("the document has no words. Give it 'sentences', 'tokens' or 'text'.")
    document.coverage = record.get("coverage", FULL)
    if document.coverage not in COVERAGES:
        raise line.fault(f"'coverage' is {shown(document.coverage)}; use one of {', '.join(COVERAGES)}.")
    if "details" in record:
        _add_details(document, record["details"], line)
    for markable in (markable for chain in document.chains for markable in chain):
        if problem := markable_problem(markable, document.text):
            raise line.fault(problem)
    document.chains = [chain for chain in document.chains if chain]
    return document


def _record(line: Line) -> dict[str, Any]:
    try:
        record = json.loads(line.text, parse_float=_number)
    except (ValueError, RecursionError) as error:
        reason = (
            f"{error.msg}: column {error.colno}" if isinstance(error, json.JSONDecodeError) else "too big"
        )
        raise line.fault(f"this is not JSON ({reason}). Put each document whole on one line.") from error
    if not isinstance(record, dict):
        raise line.fault("this is not a JSON object. Put each document on a line of its own.")
    record = {key: value for key, value in record.items() if value is not None}
    if not isinstance(record.get("text", ""), str):
        raise line.fault("'text' must be a string.")
    if "subtoken_map" in record:
        raise line.fault("this document is split into word pieces. Use the file that has whole words.")
    return record


def _number(written: str) -> float:
    """Data frames write 12 as 12.0."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _nested(value: Any, depth: int, leaf: type) -> bool:
    if not depth:
        return type(value) is leaf
    return isinstance(value, list) and all(_nested(item, depth - 1, leaf) for item in value)


def _clusters(record: dict[str, Any], lengths: tuple[int, ...], line: Line) -> list[list[list[Any]]]:
    clusters: Any = record.get("clusters")
    if not _nested(clusters, 3, int) or any(len(m) not in lengths for chain in clusters for m in chain):
        raise line.fault("'clusters' must be there, as lists of pairs of whole numbers: [[[0, 1], [4, 4]]].")
    return clusters


def _from_tokens(id: str, record: dict[str, Any], line: Line) -> Document:
    words, clusters = _words(record, line), _clusters(record, (2,), line)
    for first, last in (mention for chain in clusters for mention in chain):
        if not 0 <= first <= last < len(words):
            raise line.fault(
                f"dangling reference: the mention [{first}, {last}] is not among the {len(words)} tokens. "
                "Count them from 0 through the document, and include the last."
            )
    document = join_words(id, words, clusters)
    if "text" in record:
        document.text, document.tokens = record["text"], _align(words, record["text"], line)
        document.chains = [
            [Markable(document.tokens[first][0], document.tokens[last][1]) for first, last in chain]
            for chain in clusters
        ]
    return document


def _words(record: dict[str, Any], line: Line) -> list[Word]:
    flat = "sentences" not in record
    sentences = [record["tokens"]] if flat else record["sentences"]
    if not _nested(sentences, 2, str):
        raise line.fault("'sentences' must be lists of strings, and 'tokens' one such list.")
    forms = [form for sentence in sentences for form in sentence]
    starts = {0, *accumulate(map(len, sentences))}
    speakers: Any = [record.get("speakers")] if flat else record.get("speakers")
    voices = [voice for sentence in speakers for voice in sentence] if _nested(speakers, 2, str) else []
    changes = {place for place in range(1, len(voices)) if voices[place] != voices[place - 1]}
    return [Word(form, place in starts, place in changes) for place, form in enumerate(forms)]


def _align(words: list[Word], text: str, line: Line) -> list[tuple[int, int]]:
    tokens, end = [], 0
    for number, word in enumerate(words):
        start = _SPACE.match(text, end).end()  # type: ignore[union-attr]
        forms = (word.form.strip(), TREEBANK_ESCAPES.get(word.form, word.form))
        form = next((form for form in forms if text.startswith(form, start)), None)
        if form is None:
            raise line.fault(
                f"token {number} is {shown(word.form)}, but 'text' goes on with "
                f"{shown(text[start : start + 20])}. Make them agree, or remove 'text'."
            )
        end = start + len(form)
        tokens.append((start, end))
    return tokens


def _add_details(document: Document, details: Any, line: Line) -> None:
    if not _nested(details, 2, dict) or list(map(len, details)) != list(map(len, document.chains)):
        raise line.fault(
            "'details' must have an object for each mention in 'clusters'. Correct or remove it."
        )
    for chain, objects in zip(document.chains, details):
        for place, detail in enumerate(objects):
            head, labels = detail.get("head"), [detail.get(name) for name in _LABELS]
            if head is not None and not (type(head) is int and 0 <= head < len(document.tokens)):
                raise line.fault(f"dangling reference: the head {shown(head)} is no token's number.")
            if not all(label is None or isinstance(label, str) for label in labels):
                raise line.fault(f"in 'details', {', '.join(_LABELS)} must be strings.")
            start = None if head is None else document.tokens[head][0]
            chain[place] = Markable(chain[place].start, chain[place].end, start, *labels)


def render(document: Document, number: int) -> str:
    tokenized = tokenize(document)
    record: dict[str, Any] = {
        "doc_key": document.id,
        "sentences": [[tokenized.word(token) for token in sentence] for sentence in tokenized.sentences],
        "speakers": [["-"] * len(sentence) for sentence in tokenized.sentences],
        "clusters": [[mention[:2] for mention in chain] for chain in tokenized.chains],
        "text": document.text,
    }
    details = [list(map(_details, chain)) for chain in tokenized.chains]
    if any(map(any, details)):
        record["details"] = details
    if document.coverage != FULL:
        record["coverage"] = document.coverage
    return to_line(record) + "\n"


def to_line(record: dict[str, Any]) -> str:
    # Many readers would take the first three for the end of the line, and UTF-8 cannot hold a surrogate.
    line = json.dumps(record, ensure_ascii=False)
    return re.sub("[\x85\u2028\u2029\ud800-\udfff]", lambda match: f"\\u{ord(match[0]):04x}", line)


def _details(mention: TokenMention) -> dict[str, Any]:
    details = {"head": mention.head} | {name: getattr(mention.markable, name) for name in _LABELS}
    return {name: value for name, value in details.items() if value is not None}
