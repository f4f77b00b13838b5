"""The entry point. spaCy imports it at every start-up, so each factory imports its work only when called."""

from collections.abc import Callable
from typing import Any

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.util import registry

from ..core.stages import ConstraintStage, Linker, MentionStage, PleonasticStage, Selector
from ..linkers import registered as _linkers  # noqa: F401
from ..selectors import registered as _selectors  # noqa: F401
from ..selectors.encoder import registered as _encoder  # noqa: F401

_NAMING: dict[str, Any] = {"extension_prefix": "coref"}
_MENTIONS: dict[str, Any] = {
    "mentions": {"@misc": "coref_rules.mentions.v1"},
    "scheme": "ontonotes",
    "relative_pronouns": None,
    "hints": {},
}
_PLEONASTIC: dict[str, Any] = {"pleonastic": {"@misc": "coref_rules.pleonastic.v1"}}
_CONSTRAINTS: dict[str, Any] = {
    "constraints": {"@misc": "coref_rules.constraints.v1", "disable": [], "files": []}
}
_SELECTION: dict[str, Any] = {
    "selector": {"@misc": "coref_rules.ranker.v1"},
    "linker": None,
    "threshold": 0.0,
    "singletons": False,
    "span_groups": False,
    "scorer": {"@scorers": "coref_rules.scorer.v1"},
}
_SCORE_WEIGHTS = {"coref_f": 1.0, "coref_p": None, "coref_r": None, "coref_pronoun_f": None}
_REQUIRES = ["token.dep", "token.head", "token.tag"]
_CHAINS = ["doc._.coref_chains", "token._.coref_chains", "doc._.coref_resolved", "doc._.coref_quotes"]
_EMPTY_PRONOUNS = ["token._.coref_pleonastic"]


@Language.factory(
    "coref_rules",
    default_config={**_MENTIONS, **_PLEONASTIC, **_CONSTRAINTS, **_SELECTION, **_NAMING},
    requires=_REQUIRES,
    assigns=_CHAINS + _EMPTY_PRONOUNS,
    default_score_weights=_SCORE_WEIGHTS,
)
def make_coref_rules(
    nlp: Language,
    name: str,
    mentions: MentionStage,
    pleonastic: PleonasticStage,
    constraints: ConstraintStage,
    selector: Selector,
    linker: Linker | None,
    scheme: str,
    relative_pronouns: bool | None,
    hints: dict[str, Any],
    threshold: float,
    singletons: bool,
    span_groups: bool,
    scorer: Callable | None,
    extension_prefix: str,
) -> Pipe:
    """Make the component that holds all five stages. docs/usage.md describes the settings."""
    from .component import CorefRules
    from .settings import OutputSettings, mention_settings

    stages: dict[str, Any] = {"mentions": mentions, "pleonastic": pleonastic, "constraints": constraints}
    stages |= {"selector": selector, "linker": linker}
    finding = mention_settings(nlp, scheme, relative_pronouns, hints)
    output = OutputSettings(extension_prefix, threshold, singletons, span_groups)
    return CorefRules(nlp, name, stages, finding, output, scorer)


@Language.factory("coref_mentions", default_config={**_MENTIONS, **_NAMING}, requires=_REQUIRES)
def make_coref_mentions(
    nlp: Language,
    name: str,
    mentions: MentionStage,
    scheme: str,
    relative_pronouns: bool | None,
    hints: dict[str, Any],
    extension_prefix: str,
) -> Pipe:
    """Make the first stage as a component of its own."""
    return _early_stage(nlp, name, {"mentions": mentions}, extension_prefix, scheme, relative_pronouns, hints)


@Language.factory(
    "coref_pleonastic", default_config={**_PLEONASTIC, **_NAMING}, requires=_REQUIRES, assigns=_EMPTY_PRONOUNS
)
def make_coref_pleonastic(
    nlp: Language, name: str, pleonastic: PleonasticStage, extension_prefix: str
) -> Pipe:
    """Make the component that follows `coref_mentions`."""
    return _early_stage(nlp, name, {"pleonastic": pleonastic}, extension_prefix)


@Language.factory("coref_constraints", default_config={**_CONSTRAINTS, **_NAMING}, requires=_REQUIRES)
def make_coref_constraints(
    nlp: Language, name: str, constraints: ConstraintStage, extension_prefix: str
) -> Pipe:
    """Make the component that follows `coref_pleonastic`."""
    return _early_stage(nlp, name, {"constraints": constraints}, extension_prefix)


@Language.factory(
    "coref_selector", default_config={**_SELECTION, **_NAMING}, requires=_REQUIRES, assigns=_CHAINS
)
def make_coref_selector(
    nlp: Language,
    name: str,
    selector: Selector,
    linker: Linker | None,
    threshold: float,
    singletons: bool,
    span_groups: bool,
    scorer: Callable | None,
    extension_prefix: str,
) -> Pipe:
    """Make the last of the four components, which holds the linker too."""
    from .component import CorefRules
    from .settings import OutputSettings

    output = OutputSettings(extension_prefix, threshold, singletons, span_groups)
    return CorefRules(nlp, name, {"selector": selector, "linker": linker}, CorefRules.finding, output, scorer)


def _early_stage(nlp: Language, name: str, stages: dict[str, Any], prefix: str, *finding: Any) -> Pipe:
    from .base import StagedPipe
    from .settings import OutputSettings, mention_settings

    settings = mention_settings(nlp, *finding) if finding else StagedPipe.finding
    return StagedPipe(nlp, name, stages, settings, OutputSettings(prefix))


@registry.misc("coref_rules.mentions.v1")
def make_mentions() -> MentionStage:
    """The stage that finds phrases and describes them."""
    from ..mentions.finder import MentionFinder

    return MentionFinder()


@registry.misc("coref_rules.pleonastic.v1")
def make_pleonastic() -> PleonasticStage:
    """The stage that finds pronouns that refer to nothing."""
    from ..mentions.pleonastic import find_pleonastic

    return find_pleonastic


@registry.misc("coref_rules.constraints.v1")
def make_constraints(disable: list[str] = [], files: list[str] = []) -> ConstraintStage:  # noqa: B006
    """The language's rules less those in `disable`, with those of the user's `files`."""
    from ..constraints.licensing import RuleLicenser

    return RuleLicenser(disable, files)
