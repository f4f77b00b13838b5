"""A table of encyclopedia articles that the user supplies. docs/methods.md describes it."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np

from ....core.arrays import Floats
from ....core.links import Links
from ....core.mentions import Mentions
from ....core.spreadsheets import read_table
from ....core.traits import Category
from ....errors import CorefError
from . import pairs

_LISTS = ("redirects", "categories", "links")
_WORD = re.compile(r"\w+")
_SENSE = re.compile(r"\s*\([^()]*\)$")
_LONGEST_TITLE = 12  # words


class Article(NamedTuple):
    """All in lower case, with words between single spaces."""

    title: str
    text: str
    redirects: Sequence[str]
    categories: Sequence[str]
    links: Sequence[str]

    def text_has(self, words: str) -> bool:
        return bool(words) and f" {words} " in f" {self.text} "

    def category_has(self, words: str) -> bool:
        """Categories are named in the plural, so an ending of one letter is allowed for."""
        return bool(words) and any(
            f" {words} " in f" {name} " or name[:-1].endswith(f" {words}") or name[:-1] == words
            for name in self.categories
        )

    def says(self, words: str) -> bool:
        return self.text_has(words) or self.category_has(words)


def read_articles(path: Path) -> list[Article]:
    try:
        rows = read_table(path.read_bytes(), ("title", "text"))
    except OSError as error:
        raise CorefError(f"Cannot read the table of articles {path}: {error.strerror}.") from error
    except CorefError as error:
        raise CorefError(f"{path}: {error}") from error
    if not rows:
        raise CorefError(f"{path} has no articles. It needs rows below a header with 'title' and 'text'.")
    articles = []
    for number, row in rows:
        if not (title := _plain(_SENSE.sub("", row["title"]))):
            raise CorefError(f"{path}, row {number}: the article has no title.")
        lists = ([_plain(_SENSE.sub("", each)) for each in row.get(name, "").split("|")] for name in _LISTS)
        articles.append(Article(title, _plain(row["text"]), *(list(filter(None, each)) for each in lists)))
    return articles


class Encyclopedia:
    """A title goes before a redirect, and of several articles with one title the first counts."""

    def __init__(self, articles: Sequence[Sequence[Any]]) -> None:
        self.articles = [Article(*article) for article in articles]
        self._by_name = {name: article for article in reversed(self.articles) for name in article.redirects}
        self._by_name |= {article.title: article for article in reversed(self.articles)}

    def look_up(self, mentions: Mentions) -> tuple[list[Any], list[str]]:
        """For each mention, its article or None, and the words by which other articles would name it."""
        asked = _queries(mentions)
        articles = [next(filter(None, map(self._by_name.get, each)), None) for each in asked]
        return articles, [each[-1] if each else "" for each in asked]

    def evidence(self, links: Links) -> Floats:
        """By link: two names have one article; the text, the links or the categories of one article have
        the other mention; the share of words that the texts have in common, and that of categories.
        """
        evidence = np.zeros((len(links), 6))
        if self.articles:
            articles, words = self.look_up(links.mentions)
            named = links.mentions.is_a(Category.NAME).tolist()
            definite = (pairs.form(links.mentions) == pairs.DEFINITE).tolist()
            for link, (j, i) in enumerate(zip(links.anaphor.tolist(), links.antecedent.tolist())):
                ours, theirs = articles[j], articles[i]
                if ours and ours is theirs:
                    evidence[link, 0] = named[i] and named[j]
                    continue
                # An article names many other things, so only a definite noun counts as a description.
                for article, other in ((ours, i), (theirs, j)):
                    if article and definite[other] and words[i] != words[j]:
                        evidence[link, 1] += article.text_has(words[other])
                        evidence[link, 3] += article.category_has(words[other])
                if ours and theirs:
                    evidence[link, 2] = theirs.title in ours.links or ours.title in theirs.links
                    evidence[link, 4] = _overlap(ours.text.split(), theirs.text.split())
                    evidence[link, 5] = _overlap(ours.categories, theirs.categories)
        return evidence


def _overlap(ours: Sequence[str], theirs: Sequence[str]) -> float:
    return len({*ours} & {*theirs}) / max(1, len({*ours, *theirs}))


def _queries(mentions: Mentions) -> list[list[str]]:
    """What to look each mention up by: a name from its longest form down, and a noun by its lemma."""
    parse, found = mentions.parse, []
    columns = (mentions.category, mentions.short_start, mentions.root)
    for category, start, root in zip(*(column.tolist() for column in columns)):
        if category == Category.NAME:
            firsts = [w for w in range(max(start, root - _LONGEST_TITLE), root) if parse.is_capitalized[w]]
            # "Dr. Berg" is looked up as "Berg", but "Ida Berg" is not.
            if root - 1 not in firsts or parse.lower[root - 1].rstrip(".") in parse.grammar.titles:
                firsts.append(root)
            found.append([_plain(" ".join(parse.lower[first : root + 1])) for first in firsts])
        else:
            found.append([_plain(parse.lemma[root])] if category == Category.NOUN else [])
    return found


def _plain(text: str) -> str:
    return " ".join(_WORD.findall(normalize("NFKC", text).replace("_", " ").casefold()))
