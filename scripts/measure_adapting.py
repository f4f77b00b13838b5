"""Measure `coref-rules adapt`, and print the figures of docs/adapting.md.

Corpora are files or folders in any format. A DocBin's own parse is used, for texts too.
"""

import argparse
from pathlib import Path

from adapting import experiments, simulated_user
from adapting.bench import Bench, without_fiction

from spacy_coref_rules import CorefError


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    fit = steps.add_parser("without-fiction", help="train a pipeline without LitBank and the written stories")
    fit.add_argument("corpus", type=Path, help="the folder that 'prepare' wrote for the public corpora")
    fit.add_argument("output", type=Path)
    products = steps.add_parser("products", help="adapt to reports about invented products")
    labels = steps.add_parser("labels", help="adapt to 1, 3 and 10 documents of SOURCE")
    texts = steps.add_parser("texts", help="adapt to the unlabelled SOURCE, by each method")
    texts.add_argument("--methods", nargs="+", choices=experiments.METHODS, default=["terms"])
    answers = steps.add_parser("answers", help="answer review sheets of SOURCE as its gold chains would")
    answers.add_argument("--sizes", type=int, nargs="+", default=[100, 300])
    answers.add_argument("--plot", type=Path)
    for step in (labels, texts, answers):
        step.add_argument("source", type=Path)
        step.add_argument("dev", type=Path, help="it is scored as if fully annotated")
    for step in (products, labels, texts, answers):
        step.add_argument("--pipeline")
        step.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args(arguments)

    if options.step == "without-fiction":
        without_fiction(options.corpus).to_disk(options.output)
        return
    bench = Bench(options.pipeline, options.seeds)
    if options.step == "products":
        experiments.products(bench)
        return
    dev = bench.read(options.dev, "full")
    if options.step == "labels":
        experiments.labels(bench, bench.read(options.source), dev)
    elif options.step == "texts":
        experiments.texts(bench, bench.parse(options.source), dev, options.methods)
    else:
        curves = simulated_user.curves(bench, bench.read(options.source), dev, options.sizes)
        if options.plot:
            simulated_user.plot(curves, options.plot)


if __name__ == "__main__":
    try:
        main()
    except CorefError as error:
        raise SystemExit(f"Error: {error}") from None
