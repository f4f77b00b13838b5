"""The registered selectors. None is imported unless it is chosen."""

from spacy.util import registry
from thinc.api import Model

from ..core.registering import register_lazily
from ..core.stages import Selector

# The classic methods that have no settings: each module's class.
_PLAIN = {
    "closest": "Closest",
    "hobbs": "Hobbs",
    "bfp": "BFP",
    "lrc": "LeftRightCentering",
    "s_list": "SList",
    "focusing": "Focusing",
    "rap": "RAP",
    "mitkov": "Mitkov",
    "cogniac": "CogNIAC",
    "lucy": "Lucy",
    "ge": "Ge",
    "soon": "Soon",
    "ng_cardie": "NgCardie",
    "walker": "Walker",
    "kameyama": "Kameyama",
    "spar": "SPAR",
    "kennedy_boguraev": "KennedyBoguraev",
    "resolve": "Resolve",
    "harabagiu": "Harabagiu",
    "yang": "Yang",
    "finley_joachims": "FinleyJoachims",
    "haghighi_klein": "HaghighiKlein",
    "ng_em": "NgEM",
}
register_lazily(__name__, f"{__package__}.classic", _PLAIN)


@registry.architectures("coref_rules.ranker.v1")
def make_ranker_model(width: int = 64) -> Model:
    from .ranker.network import build_network

    return build_network(width)


@registry.misc("coref_rules.ranker.v1")
def make_ranker(model: Model | None = None, without: list[str] = []) -> Selector:  # noqa: B006
    from .ranker.ranker import Ranker

    return Ranker(model or make_ranker_model(), without)


@registry.misc("coref_rules.corudis.v1")
def make_corudis(max_candidates: int = 5) -> Selector:
    from .classic.corudis import Corudis

    return Corudis(max_candidates)


@registry.misc("coref_rules.cardie_wagstaff.v1")
def make_cardie_wagstaff(radius: float = 4.0) -> Selector:
    from .classic.cardie_wagstaff import CardieWagstaff

    return CardieWagstaff(radius)


@registry.misc("coref_rules.ponzetto.v1")
def make_ponzetto(wikipedia: str | None = None) -> Selector:
    from .classic.ponzetto import Ponzetto

    return Ponzetto(wikipedia)
