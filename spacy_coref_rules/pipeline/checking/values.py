"""Values that can never match, among them those that only a pipeline can tell."""

from collections.abc import Iterator

from spacy.language import Language

from ...constraints.premises import LABEL, require_known
from ...constraints.rules import Rule
from ...errors import RuleError
from .trial import Trial


def value_problems(trial: Trial, rule: Rule) -> Iterator[str]:
    """Each problem with its line of the premise."""
    yield from rule.flaws()
    for line in rule.premise:
        for value in () if line.flaws else line.values:
            try:
                _require_possible(trial, line.feature, value)
            except RuleError as error:
                yield f"in '{line.text}': '{value}' can never match: {error}"


def value_doubts(trial: Trial, rule: Rule) -> Iterator[str]:
    """Inflected forms given as lemmas. A lemma depends on the context, so they are no errors."""
    for line in rule.premise:
        for value in line.values if line.feature in ("lemma", "descriptor") else ():
            word = trial.parse(value.lower())[0]
            if word.pos_ == "NOUN" and word.text == value.lower() and word.lemma_.lower() != word.text:
                yield f"in '{line.text}': the lemma of '{value}' is usually '{word.lemma_}'"


def _require_possible(trial: Trial, feature: str, value: str) -> None:
    if feature == LABEL:
        labels = _entity_labels(trial.nlp)
        if not labels:
            raise RuleError("the pipeline has no component that labels entities")
        require_known("entity label", value.upper() if value.upper() in labels else value, labels)
    elif feature == "title":
        require_known("title", value.lower().rstrip("."), trial.with_files.grammar.titles)
    elif feature != "wording" and len(tokens := trial.nlp.make_doc(value)) > 1:
        parts = " ".join(f"'{token}'" for token in tokens)
        raise RuleError(f"the tokenizer cuts it into {parts}; give one word, or use 'wording'")


def _entity_labels(nlp: Language) -> set[str]:
    def labels_entities(name: str, pipe: object) -> bool:
        return "doc.ents" in nlp.get_pipe_meta(name).assigns or getattr(pipe, "annotate_ents", False)

    recognizers = [pipe for name, pipe in nlp.pipeline if labels_entities(name, pipe)]
    return {label for pipe in recognizers for label in getattr(pipe, "labels", ())}
