"""Refitting the models that the package ships."""

import sys
from pathlib import Path
from typing import Any

from spacy.training.initialize import init_nlp
from spacy.training.loop import train

from ..core.stages import Fitted, Updated
from ..errors import CorefError
from . import registered  # noqa: F401
from .configuration import COMPONENT, configure, own_selectors
from .parsed import read_description


def bundle(template: Path, corpus: Path, output: Path) -> list[Path]:
    """Train each selector as `spacy train` would. No file is replaced until all are ready."""
    if not read_description(corpus)["public"]:
        raise CorefError(
            f"{corpus} was made from a folder with train/ and dev/, but bundled models learn from the public "
            "corpora that the package credits. Prepare those first, or ship your own with the 'package' step."
        )
    models = {}
    for name, selector in own_selectors().items():
        if isinstance(selector, Fitted):
            print(f"Fitting {name}", flush=True)
            nlp = init_nlp(configure(template, corpus, name))
            if isinstance(selector, Updated):
                train(nlp, stdout=sys.stdout, stderr=sys.stderr)
            pipe: Any = nlp.get_pipe(COMPONENT)
            models[output / pipe.grammar.model_file(name).name] = pipe.stages["selector"].to_bytes()
    output.mkdir(parents=True, exist_ok=True)
    for path, data in models.items():
        path.write_bytes(data)
    return list(models)
