"""The steps of `coref-rules adapt`, and what it says about each."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from spacy.language import Language
from spacy.tokens import Doc

from ...core.terms import TERMS_FILE, Term, describe_term
from ...errors import CorefError
from ...pipeline.component import CorefRules
from ...scoring.components import make_component, selector_config
from ...selectors.ranker.ranker import Ranker
from ..packaging import save_pipeline
from .adaptation import Adaptation
from .evidence import TermCounts
from .reading import Labels
from .teaching import Passages, taught

_LEAST_WORDS = 500
_TERMS_SHOWN = 10


def adapt(
    nlp: Language,
    texts: Iterable[list[Doc]] | None,
    labels: Labels,
    seed: int,
    say: Callable[[str], object],
    teacher_words: int | None = None,
) -> Adaptation:
    """Change the pipeline's component. `texts` are batches of parsed Docs, which are read once.

    Without `teacher_words`, the encoder teaches where it is installed, known to help, and has enough text.
    """
    component = make_component(nlp, {})
    has_labels = bool(labels.samples or labels.answers)
    if teacher_words is None and not component.grammar.gains_from_teacher:
        teacher_words = 0
    # A teacher that was asked for is loaded at once, so that a missing one is reported before the reading.
    teacher = _teacher(nlp) if teacher_words else None
    passages = Passages(teacher_words, seed)
    learned: list[Term] = []
    if texts is not None:
        counts, words = TermCounts(), 0
        for docs in texts:
            counts.add(component.license(docs).mentions)
            words += sum(map(len, docs))
            if teacher_words != 0:
                passages.add(docs)
        learned = counts.terms()
        if words < _LEAST_WORDS and not (learned or has_labels or labels.terms):
            raise CorefError(
                f"The texts have {words} words, which is too little to learn from. Give thousands, in which "
                "the domain's names come again and again."
            )
        say(f"Read {words:,} words, with {counts.cases:,} pronouns in easy cases.")
        for line in _list_terms(learned, component.name):
            say(line)
    if labels.terms:
        say(f"Read {len(labels.terms):,} terms that you gave.")
    if has_labels:
        say(f"Read {len(labels.samples):,} labelled documents and {len(labels.answers):,} answers.")
    adaptation = Adaptation(component, labels.samples, labels.answers, seed)
    adaptation.use_terms(learned, labels.terms)
    if chosen := passages.chosen():
        try:
            teacher = teacher or _teacher(nlp)
        except CorefError as error:
            adaptation.notes.append(f"These texts are long enough for a teacher, but there is none. {error}")
        else:
            adaptation.learn_from_teacher(list(taught(teacher, component, chosen)))
    if has_labels:
        adaptation.learn_from_labels()
    else:
        adaptation.notes.append(
            "There are no labels to score on. 'coref-rules review' makes a sheet for some."
        )
    for line in adaptation.report():
        say(line)
    return adaptation


def _teacher(nlp: Language) -> CorefRules:
    if not isinstance(make_component(nlp, {}).stages["selector"], Ranker):
        raise CorefError("Only the default selector can learn from the teacher.")
    teacher = make_component(nlp, selector_config("encoder"))
    teacher.load_stages()
    teacher.stages["selector"].open_encoder()
    return teacher


def _list_terms(terms: Sequence[Term], component: str) -> Iterator[str]:
    if not terms:
        yield "They show no name or noun to be other than the pipeline reads it, so there are no terms."
        return
    yield f"Learned {len(terms):,} terms, which you can correct in {component}/{TERMS_FILE}:"
    yield from (f"  {describe_term(term)}" for term in terms[:_TERMS_SHOWN])
    if len(terms) > _TERMS_SHOWN:
        yield f"  and {len(terms) - _TERMS_SHOWN:,} more"


def check_new_folder(output: Path) -> None:
    """An earlier result may hold a corrected table, and any other folder the user's files."""
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise CorefError(f"{output} exists, and is no empty folder. Name a new one, or remove it first.")


def save(nlp: Language, inputs: Sequence[str], output: Path) -> None:
    """The folder appears only when it is whole."""
    output = output.resolve()
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", dir=output.parent) as folder:
        draft = Path(folder, "pipeline")
        save_pipeline(nlp, draft, [{"name": name} for name in dict.fromkeys(inputs)], "adapted to", {})
        if output.exists():
            output.rmdir()
        os.replace(draft, output)
