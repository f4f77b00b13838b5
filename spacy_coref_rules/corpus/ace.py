"""ACE's APF: entities in an XML file, which points by character offsets into a source file beside it."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder

from .document import Document, Markable
from .markup import REFERENCE, Tag, Text, scan, unescape
from .source import CorpusError, Unread, shown

_KINDS = {"NAM": "name", "NAME": "name", "PRO": "pronoun", "PRONOUN": "pronoun", "WHQ": "pronoun"}
_CLASSES = {"SPC": "specific", "GEN": "generic", "NEG": "negated", "USP": "underspecified"}


def read(path: Path) -> Unread:
    return (
        partial(_parse, path, document, source)
        for source in _sources(path)
        for document in source.iter("document")
    )


def source_files(path: Path) -> list[Path]:
    """The files with an APF file's text. One that cannot be read has none."""
    try:
        return [_source_path(path, source) for source in _sources(path)] if path.is_file() else []
    except CorpusError:
        return []


def _sources(path: Path) -> list[Element]:
    root = _tree(path)
    if not (sources := list(root.iter("source_file"))):
        raise CorpusError(f"{path}: there is no <source_file> element, so this is not ACE's APF.")
    return sources


def _tree(path: Path) -> Element:
    """Read like the SGML beside it, since an XML parser refuses a bare "&" and files that were joined."""
    builder = TreeBuilder()
    builder.start("file", {})
    unclosed: list[Tag] = []
    for event in scan(path):
        if isinstance(event, Text):
            builder.data(unescape(event.raw))
            continue
        if event.opens:
            builder.start(event.name, event.attributes)
            unclosed.append(event)
        if event.closes:
            if not unclosed or unclosed.pop().name != event.name:
                raise event.line.fault(
                    f"unbalanced tag: </{event.name}> is not the one to close. Correct it."
                )
            builder.end(event.name)
    if unclosed:
        raise unclosed[-1].line.fault(f"unbalanced tag: <{unclosed[-1].name}> is never closed. Close it.")
    return builder.end("file")


def _get(element: Element, name: str) -> str:
    """Early releases have an element where later ones have an attribute."""
    return (element.get(name) or element.findtext(name) or element.findtext(f"entity_{name}") or "").strip()


def _parse(apf: Path, document: Element, source: Element) -> Document:
    path = _source_path(apf, source)
    # ACE's offsets count every character outside tags, those of "&amp;" included.
    raw = "".join(event.raw for event in scan(path) if isinstance(event, Text))
    text, place = _natural_text(raw)
    chains = []
    for entity in document.iter("entity"):
        entity_class = _get(entity, "class")
        labels = (
            _get(entity, "type") or None,
            _CLASSES.get(entity_class.upper(), entity_class.lower()) or None,
        )
        chain = []
        for mention in entity.iter("entity_mention"):
            where = f"{apf}, mention {shown(_get(mention, 'id'))}"
            extent, head = _range(mention, "extent", raw, where), _range(mention, "head", raw, where)
            if extent is None or (head and not extent[0] <= head[0] < head[1] <= extent[1]):
                raise CorpusError(f"{where}: it lacks an extent that holds its head. Correct it.")
            last_word = place(head[1] - len(raw[slice(*head)].split()[-1])) if head else None
            kind = _KINDS.get(written.upper(), "nominal") if (written := _get(mention, "type")) else None
            chain.append(Markable(place(extent[0]), place(extent[1]), last_word, kind, *labels))
        if chain:
            chains.append(sorted(chain, key=lambda markable: markable[:2]))
    return Document(document.get("docid") or path.stem, text, chains)


def _source_path(apf: Path, source: Element) -> Path:
    """Only the APF file's own folder is searched, whatever its URI says."""
    stem = apf.name[: -len(".apf.xml")] if apf.name.lower().endswith(".apf.xml") else apf.stem
    names = [Path(_get(source, "uri").replace("\\", "/")).name, f"{stem}.sgm", f"{stem}.SGM"]
    for path in (apf.parent / name for name in names):
        if path.is_file():
            return path
    raise CorpusError(f"{apf}: the text is in {shown(names[0] or names[1])}. Put that file in this folder.")


def _natural_text(raw: str) -> tuple[str, Callable[[int], int]]:
    """The text with its character references decoded, and where each offset moves to."""
    ends, saved = [0], [0]
    for reference in REFERENCE.finditer(raw):
        ends.append(reference.end())
        saved.append(saved[-1] + len(reference[0]) - len(unescape(reference[0])))
    return unescape(raw), lambda offset: offset - saved[bisect_right(ends, offset) - 1]


def _range(mention: Element, part: str, raw: str, where: str) -> tuple[int, int] | None:
    pieces = [piece for element in mention.iter(part) for piece in element.iter("charseq")]
    if not pieces:
        return None
    if len(pieces) > 1:
        raise CorpusError(f"{where}: it is discontinuous, and a mention must be one run of words. Keep one.")
    first, last = (_get(pieces[0], name) for name in ("start", "end"))
    if not all(number.isdecimal() and len(number) < 10 for number in (first, last)):
        raise CorpusError(f"{where}: START is {shown(first)} and END is {shown(last)}; both must be numbers.")
    start, end = int(first), int(last) + 1
    found, quoted = raw[start:end], pieces[0].text or ""
    if end > len(raw) or not found.strip() or (quoted.strip() and _letters(found) != _letters(quoted)):
        raise CorpusError(
            f"{where}: dangling reference: the source has {shown(found)} at {first} to {last}, not "
            f"{shown(quoted.strip())}. Use the source file that was annotated."
        )
    return end - len(found.lstrip()), start + len(found.rstrip())


def _letters(raw: str) -> str:
    """APF escapes the source's own references once more, and may wrap lines differently."""
    return "".join(unescape(unescape(raw)).split())
