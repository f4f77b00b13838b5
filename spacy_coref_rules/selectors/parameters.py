"""Saving and loading for selectors that learn."""

from typing import Any

from ..core.grammar import Grammar
from ..core.packing import pack, read_file, unpack
from ..errors import ModelError


class Parameters:
    """What a selector has learned, as plain data and arrays. Bundled ones are in lang/CODE/model/NAME.bin."""

    name: str
    parameters: dict[str, Any]

    def use(self, parameters: dict[str, Any]) -> None:
        self.parameters = parameters

    def load_bundled(self, grammar: Grammar) -> None:
        path = grammar.model_file(self.name)
        if not path.exists():
            raise ModelError(
                f"No '{self.name}' parameters are bundled for the language '{grammar.code}'. "
                "Train them as docs/training.md shows, or choose another selector."
            )
        self.from_bytes(read_file(path))

    def to_bytes(self) -> bytes:
        return pack(self.name, self.parameters)

    def from_bytes(self, data: bytes) -> None:
        self.use(unpack(self.name, data))
