import re
from pathlib import Path

import pytest
from spacy.tokens import Doc

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"


def needs_shared(*parts):
    path = SHARED.joinpath(*parts)
    return pytest.mark.skipif(
        not path.exists(), reason=f"needs the public data in ../shared/{'/'.join(parts)}"
    )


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
