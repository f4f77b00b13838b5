"""Adapting to labelled documents, to unlabelled texts, and to reports about products."""

import random
from collections.abc import Sequence

from spacy.tokens import Doc

from spacy_coref_rules.scoring.samples import Sample
from spacy_coref_rules.training.adapting.reading import Labels

from . import reports, weak_supervision
from .bench import Bench, in_batches, report

# Each changes a component, given the links of some texts and a seed.
_UNUSED = {
    "roles": weak_supervision.use_roles,
    "co-training": weak_supervision.co_train,
    "self-training": weak_supervision.self_train,
}
METHODS = ("terms", "encoder", *_UNUSED)
_DETERMINISTIC = ("terms", "roles")


def labels(bench: Bench, source: Sequence[Sample], dev: Sequence[Sample]) -> None:
    before = bench.baseline(dev)
    for size in (size for size in (1, 3, 10) if size <= len(source)):
        changed, runs = 0, []
        for seed in bench.seeds:
            is_new = bench.adapt(None, Labels(random.Random(seed).sample(source, size)), seed)
            changed += is_new
            runs.append(bench.score(dev) if is_new else before)
        report(f"{size} documents, weights changed in {changed} of {len(runs)} runs", before, runs)


def texts(bench: Bench, docs: Sequence[Doc], dev: Sequence[Sample], methods: Sequence[str]) -> None:
    print(f"{sum(map(len, docs)):,} words")
    before = bench.baseline(dev)
    corpus = (
        [bench.component.license(batch) for batch in in_batches(docs)] if set(methods) & set(_UNUSED) else []
    )
    for method in methods:
        runs = []
        for seed in bench.seeds[: 1 if method in _DETERMINISTIC else None]:
            if method == "terms":
                bench.adapt(docs, Labels(), seed)
                print(f"{len(bench.component.finding.terms)} terms")
            elif method == "encoder":
                is_new = bench.adapt(docs, Labels(), seed, teacher_words=None)
                print(f"seed {seed}: the weights {'changed' if is_new else 'stayed'}")
            else:
                bench.reset()
                _UNUSED[method](bench.component, corpus, seed)
            runs.append(bench.score(dev))
        report(method, before, runs)


def products(bench: Bench) -> None:
    probes = [(name, form.format(p=name)) for name in reports.PRODUCTS for form in reports.PROBES]

    def found() -> str:
        docs = bench.nlp.pipe(text for _, text in probes)
        return f"{sum(_it_is(name, doc) for (name, _), doc in zip(probes, docs))} of {len(probes)}"

    print(f"before: 'it' finds the product in {found()} sentences")
    for seed in bench.seeds:
        bench.adapt(list(bench.nlp.pipe(reports.write_reports(seed))), Labels(), seed)
        print(f"seed {seed}: {found()}")


def _it_is(name: str, doc: Doc) -> bool:
    return any({name, "it"} <= {mention.span.text for mention in chain} for chain in doc._.coref_chains)
