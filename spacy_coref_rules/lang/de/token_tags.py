"""The tag of a token, for resolved text, also where the pipeline has no tagger."""

from spacy.tokens import Token

from .labels import tag_of


def tag(word: Token) -> str:
    return word.tag_ or tag_of(word.pos_, str(word.morph))
