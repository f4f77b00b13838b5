import importlib.util
import os
import re
from pathlib import Path

import pytest
from spacy.tokens import Doc

ROOT = Path(__file__).parent.parent
# Public data that is not in the repository, under corpora/ and lexicons/.
DATA = Path(os.environ.get("COREF_RULES_DATA") or ROOT / "assets").resolve()


def needs_data(kind, *parts):
    path = DATA.joinpath(kind, *parts)
    return pytest.mark.skipif(
        not path.exists(),
        reason=f"needs {path}: run 'python scripts/fetch_{kind}.py', or name the folder "
        f"that holds {kind}/ in COREF_RULES_DATA",
    )


def load_script(name):
    spec = importlib.util.spec_from_file_location(name, ROOT / "scripts" / f"{name}.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def code_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def chain_texts(doc):
    return [[mention.span.text for mention in chain] for chain in doc._.coref_chains]


def hand_parse(vocab, text):
    """A Doc from tokens written as word/TAG/label/head, with heads counted from 0."""
    words, tags, deps, heads = zip(*(token.rsplit("/", 3) for token in text.split()))
    return Doc(
        vocab, words=list(words), tags=list(tags), deps=list(deps), heads=[int(head) for head in heads]
    )


def stages(parser, doc, **config):
    """The component, and the licensed links of one text or parsed Doc."""
    component = parser.create_pipe("coref_rules", config=config)
    component.load_stages()
    return component, component.license([parser(doc) if isinstance(doc, str) else doc])


def mention_texts(parser, doc, **config):
    mentions = stages(parser, doc, **config)[1].mentions
    return [mentions.text(number) for number in range(len(mentions))]


def number_of(mentions, text, occurrence=0):
    return [number for number in range(len(mentions)) if mentions.text(number) == text][occurrence]
