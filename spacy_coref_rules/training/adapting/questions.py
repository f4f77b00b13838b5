"""The decisions that are most worth asking a user about, each with a passage that it can be learned from."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.links import Links
from ...core.mentions import Mentions
from ...core.traits import Category, Person
from ...pipeline.flow import Analysis

CANDIDATES = 5
# A passage is parsed again for each answer, so it reaches back only so many words.
_LEAST_CONTEXT, _MOST_CONTEXT = 120, 350
_LONGEST_PASSAGE = 8_000  # in characters, so that a spreadsheet's cell holds it
_MOST_OUT_OF_SIGHT = 0.2  # of a decision's probability
_NEGLIGIBLE = 0.001

Place = tuple[int, int, int]  # a mention's start, end and head, in characters of the passage


class Passage(NamedTuple):
    """All that learning needs of a question."""

    text: str
    mention: Place
    candidates: list[list[Place]]  # each is the mention that is shown, then others of its chain
    origin: str  # passages of one origin are held out together


class Question(NamedTuple):
    document: str
    offset: int  # of the passage in the parsed text
    passage: Passage
    sentences: list[int]  # where each starts in the passage
    names: list[str]  # for each candidate, what its chain is called, if the candidate is a pronoun
    guess: int  # the candidate that the pipeline chose, from 1; or 0


class _Decisions:
    """A batch's links, summed by the chains that they lead to."""

    def __init__(self, analysis: Analysis) -> None:
        self.links: Links = analysis.links
        self.mentions: Mentions = analysis.links.mentions
        self.chain, self.chosen = analysis.resolution.chain, analysis.resolution.choices.link
        # Not every selector gives probabilities.
        link, new = analysis.scores
        total = np.maximum(np.bincount(self.links.anaphor, link, len(new)) + new, 1e-9)
        self.link, self.new = link / total[self.links.anaphor], new / total

    def doubt(self) -> Floats:
        """For each mention, how unlikely its likeliest chain is, or else having none."""
        size = len(self.mentions)
        pairs, pair_of = np.unique(
            self.links.anaphor * size + self.chain[self.links.antecedent], return_inverse=True
        )
        best = self.new.copy()
        np.maximum.at(best, pairs // max(size, 1), np.bincount(pair_of, self.link))
        return 1 - best

    def consequence(self) -> Floats:
        """For each mention, a measure of the pronouns that a mistake would carry with it, itself included."""
        mentions = self.mentions
        is_pronoun = mentions.is_a(Category.PRONOUN) & (mentions.person == Person.THIRD)
        carried = np.where(is_pronoun, 1.0, 0.25)
        made = self.links.select(self.chosen[self.chosen >= 0])
        for anaphor, antecedent in zip(made.anaphor[::-1].tolist(), made.antecedent[::-1].tolist()):
            carried[antecedent] += carried[anaphor] * (antecedent < anaphor)
        # Syntax all but settles a reflexive, whatever its score.
        return np.log1p(np.minimum(carried, 4)) * np.where(mentions.is_a(Category.REFLEXIVE), 0.25, 1)

    def question(self, anaphor: int, document: str) -> Question | None:
        """None if no passage of a fair length would show what the decision is about."""
        mentions, parse = self.mentions, self.mentions.parse
        options = self._options(anaphor)
        if not options or sum(total for total, _ in options) + self.new[anaphor] < 1 - _MOST_OUT_OF_SIGHT:
            return None
        shown = np.array([anaphor, *(members[0] for _, members in options)])
        first = self._opening(
            anaphor, min(mentions.start[shown].min(), mentions.start[anaphor] - _LEAST_CONTEXT)
        )
        end = np.searchsorted(parse.sentence, parse.sentence[mentions.end[shown].max() - 1], "right")
        offset, stop = parse.start_char.item(first), parse.end_char.item(end - 1)
        if stop - offset > _LONGEST_PASSAGE:
            return None

        def place(mention: int) -> Place:
            start, head = parse.start_char[[mentions.start[mention], mentions.head[mention]]].tolist()
            return start - offset, parse.end_char.item(mentions.end[mention] - 1) - offset, head - offset

        groups = sorted((members for _, members in options), key=lambda members: members[0])
        text = mentions.docs[mentions.doc[anaphor]][parse.token[first] : parse.token[end - 1] + 1].text
        candidates = [
            [place(each) for each in group if first <= mentions.start[each] < end] for group in groups
        ]
        chosen = self.links.antecedent[self.chosen[anaphor]] if self.chosen[anaphor] >= 0 else -1
        return Question(
            document,
            offset,
            Passage(text, place(anaphor), candidates, f"{document}#{offset // 10_000}"),
            (parse.start_char[np.unique(parse.sentence_start[first:end])] - offset).tolist(),
            [self._name(group[0]) for group in groups],
            next((number for number, group in enumerate(groups, 1) if chosen in group), 0),
        )

    def _options(self, anaphor: int) -> list[tuple[float, list[int]]]:
        """The likeliest chains within reach: each one's probability, and its members from the likeliest."""
        own = np.arange(*self.links.offsets[anaphor : anaphor + 2])
        by_chain: dict[int, list[int]] = defaultdict(list)
        for link in own[np.argsort(-self.link[own], kind="stable")].tolist():
            by_chain[self.chain[self.links.antecedent[link]]].append(link)
        options = []
        for links in by_chain.values():
            members = self.links.antecedent[links]
            near = members[self.mentions.start[anaphor] - self.mentions.start[members] <= _MOST_CONTEXT]
            if len(near) and (total := self.link[links].sum()) > _NEGLIGIBLE:
                options.append((total, near.tolist()))
        return sorted(options, reverse=True)[:CANDIDATES]

    def _opening(self, anaphor: int, word: int) -> int:
        """The start of the word's sentence, or of its quotation, which must be seen to open."""
        mentions, parse = self.mentions, self.mentions.parse
        word = parse.sentence_start[max(word, np.searchsorted(parse.doc, mentions.doc[anaphor]))]
        earlier = np.searchsorted(mentions.start, word)
        quote = mentions.quote[earlier]
        while quote and earlier and mentions.quote[earlier - 1] == quote:
            earlier -= 1
            if mentions.start[anaphor] - mentions.start[earlier] > 2 * _MOST_CONTEXT:
                return word
        return min(word, parse.sentence_start[mentions.start[earlier]])

    def _name(self, mention: int) -> str:
        """The last name or noun phrase of a pronoun's chain before it."""
        is_nominal = self.mentions.is_a(Category.NOMINAL)
        before: Ints = np.flatnonzero((self.chain[:mention] == self.chain[mention]) & is_nominal[:mention])
        return self.mentions.text(before[-1]) if len(before) and not is_nominal[mention] else ""


def by_doubt(analysis: Analysis) -> Floats:
    """For each mention, how much an answer is worth."""
    decisions = _Decisions(analysis)
    return decisions.doubt() * decisions.consequence()


def choose_questions(
    batches: Iterable[tuple[Sequence[str], Analysis]],
    most: int,
    worth: Callable[[Analysis], Floats] = by_doubt,
) -> list[Question]:
    """The best first. A batch has each Doc's name. Only `most` are in memory."""
    best: list[tuple[float, int, Question]] = []
    seen: set[tuple[str, Place]] = set()
    ties = count(0, -1)
    for names, analysis in batches:
        decisions = _Decisions(analysis)
        for value, anaphor in _one_a_sentence(decisions.mentions, worth(analysis)):
            if len(best) == most and value <= best[0][0]:
                break
            question = decisions.question(anaphor, names[decisions.mentions.doc[anaphor]])
            # Boilerplate is asked about once.
            if question and _wording(question) not in seen:
                seen.add(_wording(question))
                heapq.heappush(best, (value, next(ties), question))
                if len(best) > most:
                    seen.remove(_wording(heapq.heappop(best)[2]))
    return [question for _, _, question in sorted(best, reverse=True)]


def _one_a_sentence(mentions: Mentions, values: Floats) -> Iterator[tuple[float, int]]:
    """The worthiest mention of each sentence, from the best. Its neighbours tend to share its doubt."""
    order = np.argsort(-values, kind="stable")
    _, firsts = np.unique(mentions.sentence[order], return_index=True)
    return ((values.item(each), each) for each in order[np.sort(firsts)].tolist() if values[each] > 0)


def _wording(question: Question) -> tuple[str, Place]:
    """The mention's sentence, and its place in it."""
    text, (start, end, head), *_ = question.passage
    opening = max(each for each in question.sentences if each <= start)
    return text[opening:], (start - opening, end - opening, head - opening)
