"""Training: encode each text once, then fit the network, the edges and the empty pronouns."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from tqdm import tqdm

from ...core.alignment import align_gold
from ...core.arrays import Floats, Mask
from ...core.document import EXPLETIVES_KEY
from ...core.gold import Gold
from ...core.links import Links
from ...core.traits import Category
from ...errors import CorefError
from ..ranker.encoding import Encoding
from ..ranker.of_chains import CHAIN_FEATURES
from .descent import Lesson, descend
from .edge_fitting import fit_edges
from .evidence import Evidence, Scale, gather, slots_of
from .model import Trained, count_heads, emptiness_inputs, new_network
from .network import Inputs
from .reading import Reader, Reading
from .reviewing import offered
from .specs import Spec, spec_of
from .weights import Weights

# With fewer examples in the language itself, clauses are not linked and the rules find empty pronouns.
_LEAST_EXAMPLES = 30
# Their logits are averaged. They differ only in their seed, and so do their errors.
_NETWORKS = {"base": 5, "small": 3}
_EMPTINESS_PENALTY = 300.0

_Batches = Sequence[tuple[Evidence, Gold]]


def fit(
    corpus: Iterable[tuple[Links, Gold]],
    lang: str,
    size: str,
    path: Path | None,
    cache: Path | None,
    without: Sequence[str],
) -> Trained:
    """An interrupted run loses nothing that the cache already holds."""
    spec, whole = spec_of(lang, size), spec_of(lang, "base")
    fingerprint, reader = Weights.find(spec, path).fingerprint(), Reader(Weights.find(whole, path), whole)
    with nullcontext(cache) if cache else TemporaryDirectory() as folder:
        scale, batches = _encode(corpus, lang, spec, reader, Path(folder))
    encoding = Encoding.learn((evidence.links for evidence, _ in batches), [*without, *CHAIN_FEATURES])
    lessons = [Lesson(Inputs.of(evidence, encoding), gold) for evidence, gold in batches]
    for inputs, gold in lessons:
        inputs.mention_rows = encoding.with_corpus_kind(inputs.mention_rows, gold.corpus_kind)
    networks = [new_network(spec, scale, encoding) for _ in range(_NETWORKS[size])]
    for network in networks:
        descend(network, lessons)

    own = [(evidence, gold) for evidence, gold in batches if _is_own(evidence.links, gold, lang)]
    clauses = sum(
        (each.links.mentions.is_a(Category.CLAUSE) & (gold.entity >= 0)).sum() for each, gold in own
    )
    links_clauses = bool(clauses >= _LEAST_EXAMPLES)
    return Trained(
        spec,
        fingerprint,
        scale,
        encoding,
        networks,
        links_clauses,
        fit_edges(own),
        _fit_emptiness(own),
    )


def _is_own(links: Links, gold: Gold, lang: str) -> bool:
    """Whether a batch has typical, fully annotated text in the language."""
    return links.mentions.parse.grammar.code == lang and bool((gold.corpus_kind == 0).any())


def _encode(
    corpus: Iterable[tuple[Links, Gold]], lang: str, spec: Spec, reader: Reader, cache: Path
) -> tuple[Scale, _Batches]:
    scale, batches = None, []
    with tqdm(desc="Encoding", unit=" words", unit_scale=True) as progress:

        def read(links: Links) -> Iterator[Reading]:
            slots = slots_of(links.mentions, generous=True)
            return (
                reader.lower_part(each, spec) for each in reader.read_through(cache, links.mentions, slots)
            )

        for licensed, gold in corpus:
            if not len(licensed.mentions):
                continue
            links = offered(licensed)
            if scale is None:
                sample = np.concatenate([reading.states[::4] for reading in read(links)]).astype("f")
                scale = Scale(sample.mean(axis=0), sample.std(axis=0).clip(0.01))
            keep = _whole if _is_own(links, gold, lang) else _nothing
            evidence = gather(links, read(links), scale, count_heads(spec, scale), keep)
            batches.append((evidence, _with_open_clauses(links, align_gold(links.mentions, gold.examples))))
            progress.update(len(links.mentions.parse))
    if scale is None:
        raise CorefError("The training corpus has no mentions. Check that its texts are parsed.")
    return scale, batches


def _with_open_clauses(links: Links, gold: Gold) -> Gold:
    """Only typical corpora mark clauses, so a link to one is no wrong answer in the others."""
    return gold._replace(open=gold.open | links.mentions.is_a(Category.CLAUSE) & (gold.corpus_kind != 0))


def _whole(states: Floats) -> Floats:
    return states.reshape(len(states), states.shape[1] * states.shape[2]).astype(np.float16)


def _nothing(states: Floats) -> Floats:
    return np.zeros((len(states), 0))


def _fit_emptiness(batches: _Batches) -> Floats | None:
    """A logistic regression, on the Docs whose corpus marks expletives."""
    rows, labels = [], []
    for evidence, gold in batches:
        mentions = evidence.links.mentions
        asked, inputs = emptiness_inputs(mentions, evidence.states)
        marked = [example.reference.user_data.get(EXPLETIVES_KEY) for example in gold.examples]
        places = zip(mentions.doc[asked].tolist(), mentions.parse.start_char[mentions.head[asked]].tolist())
        for row, (doc, character) in zip(inputs, places):
            if marked[doc] is not None:
                rows.append(row)
                labels.append(character in marked[doc])
    return _logistic(np.array(rows), np.array(labels)) if sum(labels) >= _LEAST_EXAMPLES else None


def _logistic(rows: Floats, labels: Mask) -> Floats:
    """The last column is the constant, whose coefficient is not penalized."""
    inputs, wanted = torch.from_numpy(rows), torch.from_numpy(labels).float()
    coefficients = torch.zeros(rows.shape[1], requires_grad=True)
    optimizer = torch.optim.LBFGS([coefficients], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        errors = torch.nn.functional.binary_cross_entropy_with_logits(
            inputs @ coefficients, wanted, reduction="sum"
        )
        total = errors + _EMPTINESS_PENALTY / 2 * coefficients[:-1].square().sum()
        total.backward()
        return total

    optimizer.step(loss)
    return coefficients.detach().numpy()
