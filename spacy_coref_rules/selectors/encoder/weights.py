"""The pretrained encoder's files: from the hub, a folder or a saved pipeline."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors import SafetensorError, safe_open
from safetensors.torch import save_file
from tokenizers import Tokenizer

from ...errors import ModelError
from .specs import Spec

FILES = ("tokenizer.json", "model.safetensors")
_USED = re.compile(r"(?:roberta\.)?((?:embeddings|encoder\.layer\.(\d+))\..*\.(?:weight|bias))")


@dataclass
class Weights:
    """The tokenizer and the layers that are run, in half precision."""

    tokenizer: Tokenizer
    tensors: dict[str, torch.Tensor]

    @classmethod
    def find(cls, spec: Spec, folder: Path | None) -> "Weights":
        """Read the folder, or else download the model unless the hub's cache has it."""
        tokenizer, model = (folder / name if folder else _download(spec.model, name) for name in FILES)
        advice = (
            f"Give a folder with {' and '.join(FILES)} of {spec.model}, or leave 'path' out to download them."
        )
        if missing := [path for path in (tokenizer, model) if not path.is_file()]:
            raise ModelError(f"The encoder's file {missing[0]} is missing. {advice}")
        try:
            with safe_open(model, "pt") as file:
                names = filter(None, map(_USED.fullmatch, file.keys()))
                used = [name for name in names if int(name[2] or 0) < spec.layers]
                tensors = {name[1]: file.get_tensor(name[0]).to(torch.half, copy=True) for name in used}
        except SafetensorError as error:
            raise ModelError(f"The encoder's file {model} is damaged ({error}). {advice}") from error
        try:
            return cls(Tokenizer.from_file(str(tokenizer)), tensors)
        except Exception as error:  # the library raises nothing more specific
            raise ModelError(f"The encoder's file {tokenizer} is damaged ({error}). {advice}") from error

    def save(self, folder: Path) -> None:
        """Write a folder that `find` reads."""
        folder.mkdir(parents=True, exist_ok=True)
        self.tokenizer.save(str(folder / FILES[0]))
        save_file(self.tensors, folder / FILES[1])

    def fingerprint(self) -> str:
        """A digest of the weights and of the size of the vocabulary."""
        digest = hashlib.sha256(str(self.tokenizer.get_vocab_size()).encode())
        for name in sorted(self.tensors):
            digest.update(self.tensors[name].numpy().data)
        return digest.hexdigest()


def _download(model: str, name: str) -> Path:
    try:
        return Path(hf_hub_download(model, name))
    except Exception as error:  # the hub's errors and its HTTP library's share no base class
        raise ModelError(
            f"Cannot download {name} of {model} ({type(error).__name__}). Connect to Hugging Face, or "
            f"put its {' and '.join(FILES)} in a folder and give that as the selector's 'path'."
        ) from error
