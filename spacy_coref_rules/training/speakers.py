"""Fitting the weights that choose speakers and addressees, on LitBank's quotations (Sims and Bamman 2020)."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import srsly
from scipy.optimize import minimize
from spacy.tokens import Doc

from ..core.document import Document
from ..core.textfiles import decode
from ..core.traits import Category, Person
from ..errors import CorefError
from ..lang import get_grammar
from ..pipeline.flow import Analysis, link_mentions
from ..quotations.ballot import NOBODY, Ballot, Votes
from ..quotations.conversation import Conversation
from ..quotations.step import attribute_quotations
from .corpora import public_corpora
from .preparation import load_base

PRIORS = Path(__file__).parent / "speaker_priors.yml"
_ROUNDS = 3  # each fits on what the weights of the last one decided about earlier turns
_PULL = 1.5  # towards the priors: the inverse of their variance
Said = tuple[int, int, int]  # a quotation's characters, and the number of its speaker's chain


class Sample(NamedTuple):
    document: Document
    doc: Doc
    said: list[Said]


class _Choice(NamedTuple):
    candidates: list[Votes]
    right: list[bool]


def fit_on_litbank(corpora: Path) -> dict[str, dict[str, float]]:
    """Parse the training documents that corpora.yml lists, and fit."""
    litbank = next(corpus for corpus in public_corpora("en") if corpus.folder == "litbank")
    documents = list(litbank.read(corpora, "train"))
    said = [read_speakers(corpora / "litbank" / "quotations" / "tsv", document) for document in documents]
    nlp = load_base(get_grammar("en").base_pipeline, "en")
    docs = nlp.pipe((document.text for document in documents), batch_size=4)
    return fit(nlp.create_pipe("coref_rules"), list(map(Sample, documents, docs, said)))


def read_speakers(folder: Path, document: Document) -> list[Said]:
    """A document's quotations. Speakers have labels of their own, which "I" or a name ties to chains."""
    path = folder / f"{document.id}.ann"
    if not path.is_file():
        raise CorefError(
            f"{path} is missing. Copy LitBank's folder 'quotations' into {folder.parent.parent}."
        )
    rows = [line.split("\t") for line in decode(path.read_bytes()).splitlines()]
    labels = {row[1]: row[2] for row in rows if row[0] == "ATTRIB"}
    quotations = []
    for _, name, *place in (row[:6] for row in rows if row[0] == "QUOTE"):
        first, last = (document.sentence_starts[int(place[at])] + int(place[at + 1]) for at in (0, 2))
        quotations.append((document.tokens[first][0], document.tokens[last][1], labels[name]))

    def letters(text: str) -> str:
        return re.sub(r"[\W\d_]", "", text.lower())

    votes: dict[str, Counter[int]] = defaultdict(Counter)
    for number, chain in enumerate(document.chains):
        for mention in chain:
            text = letters(document.text[mention.start : mention.end])
            for start, end, label in quotations:
                if text == letters(label) or text == "i" and start <= mention.start < end:
                    votes[label][number] += 10 if text == "i" else 1
    return [
        (start, end, votes[label].most_common(1)[0][0]) for start, end, label in quotations if votes[label]
    ]


def fit(component: Any, samples: Sequence[Sample]) -> dict[str, dict[str, float]]:
    """The weights under "speaker" and "addressee". A feature that never occurs keeps its prior."""
    priors: Any = srsly.read_yaml(PRIORS)
    linked = [(sample, _before_quotations(component, sample.doc)) for sample in samples]
    weights = priors
    for _ in range(_ROUNDS):
        choices: dict[str, list[_Choice]] = {role: [] for role in priors}
        for sample, analysis in linked:
            teacher = _Teacher(sample, analysis, choices)
            attribute_quotations(
                analysis.links, analysis.scores, analysis.resolution, 0.0, "", weights, teacher
            )
        weights = {role: _most_likely(choices[role], priors[role]) for role in priors}
    return weights


def _before_quotations(component: Any, doc: Doc) -> Analysis:
    component.load_stages()
    analysis = component.predict([doc], choose=False)
    link_mentions(component.stages, analysis, threshold=0.0)
    return analysis


class _Teacher:
    """It is shown a document's ballots, and keeps those whose answer the annotation gives."""

    def __init__(self, sample: Sample, analysis: Analysis, choices: dict[str, list[_Choice]]) -> None:
        mentions, parse = analysis.links.mentions, analysis.parse
        spans = ((each, number) for number, chain in enumerate(sample.document.chains) for each in chain)
        # The shortest annotated mention that has a word as its head.
        entity_at = {
            span.root.idx: number
            for each, number in sorted(spans, key=lambda pair: pair[0].start - pair[0].end)
            if (span := sample.doc.char_span(each.start, each.end, alignment_mode="expand"))
        }
        heads = zip(parse.start_char[mentions.root].tolist(), parse.start_char[mentions.head].tolist())
        self.entity = np.array([entity_at.get(root, entity_at.get(head, -1)) for root, head in heads])
        self.said, self.choices = sample.said, choices

    def __call__(self, role: str, talk: Conversation, at: int, ballot: Ballot) -> None:
        mentions, utterance = talk.mentions, talk.utterances[at]
        if role == "speaker":
            inside = mentions.parse.start_char[utterance.start + 1]
            answer = _commonest(speaker for start, end, speaker in self.said if start <= inside < end)
        else:
            you = (each for each in utterance.members if mentions.person[each] == Person.SECOND)
            answer = _commonest(self.entity[[*you, *utterance.vocatives, *utterance.addresses]].tolist())
        if answer < 0 or len(ballot.votes) == 1:
            return
        right = [chain for chain in ballot.candidates() if self._entity_of(talk, chain) == answer]
        if (
            role == "speaker"
            and len(ballot.votes) == 2
            and utterance.tagged >= 0
            and self.entity[utterance.tagged] == answer
        ):
            # What the linker has put in the chain of a tag without rivals is no error of this step.
            right = ballot.candidates()
        # Of several pieces of the right chain, the one that says most is wanted.
        best = max((talk.cast.kind[chain] for chain in right), default=None)
        right = [chain for chain in right if talk.cast.kind[chain] == best] or [NOBODY]
        self.choices[role].append(
            _Choice(list(ballot.votes.values()), [each in right for each in ballot.votes])
        )

    def _entity_of(self, talk: Conversation, chain: int) -> int:
        members = np.equal(talk.cast.chain, chain) & (self.entity >= 0)
        names = members & talk.mentions.is_a(Category.NAME)
        return _commonest(
            self.entity[names if names.any() and not talk.cast.is_narrator[chain] else members].tolist()
        )


def _commonest(entities: Iterable[int]) -> int:
    counts = Counter(entity for entity in entities if entity >= 0)
    return counts.most_common(1)[0][0] if counts else -1


def _most_likely(choices: list[_Choice], priors: Mapping[str, float]) -> dict[str, float]:
    """Maximize the chance of the right candidates, under a normal prior. Rows are candidates."""
    rows = [votes for choice in choices for votes in choice.candidates]
    features = sorted({*priors, *(feature for votes in rows for feature, _ in votes)})
    column, values = (
        {feature: number for number, feature in enumerate(features)},
        np.zeros((len(rows), len(features))),
    )
    for row, votes in enumerate(rows):
        for feature, value in votes:
            values[row, column[feature]] += value
    ballot = np.repeat(np.arange(len(choices)), [len(choice.right) for choice in choices])
    right = np.array([each for choice in choices for each in choice.right])
    prior = np.array([priors.get(feature, 0.0) for feature in features])

    def loss(weights: Any) -> tuple[float, Any]:
        odds = np.exp(values @ weights)
        total, wanted = np.bincount(ballot, odds), np.bincount(ballot, odds * right)
        gradient = (odds / total[ballot] - odds * right / wanted[ballot]) @ values + _PULL * (weights - prior)
        return np.log(total / wanted).sum() + _PULL / 2 * ((weights - prior) ** 2).sum(), gradient

    fitted = minimize(loss, prior, jac=True, method="L-BFGS-B").x
    return dict(zip(features, fitted.round(2).tolist()))
