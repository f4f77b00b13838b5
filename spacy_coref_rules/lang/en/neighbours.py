"""The words around a token, for resolved text. White space does not count."""

from spacy.tokens import Token


def plain(word: Token) -> str:
    return word.lower_.replace("’", "'").replace("‘", "'")


def word_after(word: Token) -> Token | None:
    return next((each for each in word.doc[word.i + 1 : word.i + 3] if not each.is_space), None)


def word_before(word: Token) -> Token | None:
    earlier = reversed(list(word.doc[max(word.i - 2, 0) : word.i]))
    return next((each for each in earlier if not each.is_space), None)


def form_of(word: Token | None) -> str:
    return "" if word is None else plain(word)
