"""Cross-validation over whole documents."""

import random
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass

from ..errors import CorefError
from ..pipeline.component import CorefRules
from ..pipeline.fitting import Recipe, fit
from .samples import Sample, examples_of


@dataclass(frozen=True)
class Folds:
    count: int
    epochs: int = Recipe.epochs  # for a selector that learns by gradient descent
    seed: int = 0

    def split(self, samples: Sequence[Sample]) -> Iterator[tuple[list[Sample], list[Sample]]]:
        """The training and the held-out documents of each fold."""
        if not 2 <= self.count <= len(samples):
            raise CorefError(
                f"Cannot make {self.count} folds of {len(samples)} documents: "
                "there must be at least 2 folds, and a document for each."
            )
        order = random.Random(self.seed).sample(range(len(samples)), len(samples))
        for fold in range(self.count):
            held_out = set(order[fold :: self.count])
            training = [sample for number, sample in enumerate(samples) if number not in held_out]
            yield training, [samples[number] for number in sorted(held_out)]

    def refit(
        self, component: CorefRules, samples: Sequence[Sample]
    ) -> Iterator[tuple[CorefRules, list[Sample]]]:
        """For each fold, a copy of the component fitted on the other folds, and the fold's documents."""
        copy = deepcopy(component, {id(shared): shared for shared in (component.vocab, component.grammar)})
        for training, held_out in self.split(samples):
            fit(copy, examples_of(training), Recipe(epochs=self.epochs), self.seed)
            yield copy, held_out
