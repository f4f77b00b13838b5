"""Chat messages, as the clients of language models keep them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ..core.cleaned import Cleaned, changed
from ..errors import CorefError
from .prose import check_size, read_prose
from .reading import PARAGRAPH, Reading

_SHAPE = 'Give each as {"role": "user", "content": "..."}.'


def read_messages(messages: Sequence[Any], markup: str | None, language: str) -> Reading:
    """One text of "speaker: content" paragraphs. Each is read alone, so its markup ends with it."""
    said = [_speaker_and_content(message, number) for number, message in enumerate(messages, 1)]
    check_size(sum(len(speaker) + len(content) for speaker, content in said))
    parts: list[Reading] = []
    for speaker, content in said:
        if content.strip():
            reading = read_prose(content, markup, language, find_turns=False)
            reading.turns = [(0, len(content), speaker)]
            label = f"{PARAGRAPH * bool(parts)}{speaker}: "
            # A message may be all code, and a space must not be left before the next paragraph.
            prose = changed(label, () if reading.prose.text else [(0, len(label), "")])
            parts += Reading(prose, fixed=[(0, len(label))]), reading
    return _joined(parts)


def _speaker_and_content(message: Any, number: int) -> tuple[str, str]:
    if isinstance(message, tuple | list) and len(message) == 2:
        message = dict(zip(("role", "content"), message))
    role = _field(message, "name") or _field(message, "role") or _field(message, "type")
    role = getattr(role, "value", role)
    if not isinstance(role, str) or not role.strip():
        raise CorefError(f"Message {number} has no role. {_SHAPE}")
    content = _field(message, "content") or _field(message, "parts")
    if (
        content is None
        and isinstance(message, Mapping)
        and set(message) <= {"role", "name", "text", "message"}
    ):
        raise CorefError(f"Message {number} has no content. {_SHAPE}")
    if not isinstance(content, str | list | tuple | None):
        raise CorefError(f"The content of message {number} is {type(content).__name__}, not text. {_SHAPE}")
    text = content if isinstance(content, str) else PARAGRAPH.join(_texts(content or ()))
    return " ".join(role.split()), text


def _texts(parts: Sequence[Any]) -> Iterator[str]:
    """Pictures and calls of tools have no text."""
    texts = (part if isinstance(part, str) else _field(part, "text") for part in parts)
    return (text for text in texts if isinstance(text, str))


def _field(holder: Any, name: str) -> Any:
    return holder.get(name) if isinstance(holder, Mapping) else getattr(holder, name, None)


def _joined(parts: Sequence[Reading]) -> Reading:
    whole, offset = Reading(changed("", ())), 0
    starts, ends = [whole.prose.starts], [whole.prose.ends]
    for part in parts:
        starts.append(part.prose.starts + offset)
        ends.append(part.prose.ends + offset)
        for name in ("codes", "fixed", "markups", "turns"):
            getattr(whole, name).extend(
                (a + offset, b + offset, *rest) for a, b, *rest in getattr(part, name)
            )
        offset += len(part.prose.original)
    texts = ("".join(part.prose.text for part in parts), "".join(part.prose.original for part in parts))
    whole.prose = Cleaned(*texts, np.concatenate(starts), np.concatenate(ends))
    return whole
