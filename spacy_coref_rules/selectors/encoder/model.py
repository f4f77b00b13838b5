"""Everything that training computes, and its stored form."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import torch
from torch import nn

from ...core.arrays import Floats, Mask
from ...core.mentions import Mentions
from ...core.traits import Category
from ...mentions.pleonastic import find_pleonastic
from ..ranker.encoding import Encoding
from .edges import EdgeScorer
from .evidence import Scale
from .network import Inputs, Network
from .specs import Spec
from .transformer import HEAD_WIDTH
from .widening import is_neuter_singular

# The rules' verdict is one input among thousands, so it is made as large as it is telling.
_WEIGHT_OF_RULES = 8.0
# Empty pronouns are rare, so the best F1 lies below a probability of a half. As a logit.
_LEAST_EMPTINESS = -0.5


def emptiness_inputs(mentions: Mentions, states: Floats) -> tuple[Mask, Floats]:
    """The pronouns that may refer to nothing, and a row for each: its states, the rules' verdict, and 1."""
    asked = mentions.is_a(Category.PERSONAL) & is_neuter_singular(mentions)
    verdict = find_pleonastic(mentions)[asked] * _WEIGHT_OF_RULES
    own = states[asked].reshape(len(verdict), states.shape[1] * states.shape[2])
    return asked, np.column_stack((own, verdict, np.ones(len(verdict)))).astype("f")


@dataclass
class Trained:
    """The last three parts are missing where the corpus had too little of the language to teach them."""

    spec: Spec
    fingerprint: str  # of the encoder's weights
    scale: Scale
    encoding: Encoding
    networks: list[Network]
    links_clauses: bool
    edges: EdgeScorer | None
    emptiness: Floats | None  # the coefficients of a logistic regression

    @property
    def heads(self) -> int:
        """How many attention heads are read, in all layers."""
        return count_heads(self.spec, self.scale)

    def logits(self, inputs: Inputs) -> tuple[Floats, Floats]:
        """The networks' mean, for every link and for every mention."""
        of_links, of_mentions = zip(*(network.logits(inputs) for network in self.networks))
        return np.mean(of_links, axis=0), np.mean(of_mentions, axis=0)

    def find_empty(self, mentions: Mentions, states: Floats) -> Mask:
        """Which mentions refer to nothing."""
        if self.emptiness is None:
            return find_pleonastic(mentions)
        empty, rows = emptiness_inputs(mentions, states)
        parse = mentions.parse
        ambient = [parse.grammar.is_ambient(parse, word) for word in mentions.head[empty].tolist()]
        empty[empty] = (rows @ self.emptiness > _LEAST_EMPTINESS) | np.array(ambient, dtype=bool)
        return empty

    def to_dict(self) -> dict[str, Any]:
        """Plain data, with a byte for each weight."""
        return {
            **{name: getattr(self, name) for name in ("fingerprint", "links_clauses", "emptiness")},
            "spec": self.spec._asdict(),
            "scale": self.scale._asdict(),
            "encoding": asdict(self.encoding),
            "networks": list(map(_arrays, self.networks)),
            "edges": self.edges and _arrays(self.edges),
        }

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Trained":
        """What `to_dict` gave."""
        spec, scale, encoding = Spec(**data["spec"]), Scale(**data["scale"]), Encoding(**data["encoding"])
        spec = spec._replace(state_layers=tuple(spec.state_layers))
        # Making a layer draws random numbers, which are the user's.
        with torch.random.fork_rng([]):
            networks = [_filled(new_network(spec, scale, encoding), arrays) for arrays in data["networks"]]
            edges = data["edges"] and _filled(EdgeScorer(scale.mean.size), data["edges"])
        return cls(
            spec,
            data["fingerprint"],
            scale,
            encoding,
            networks,
            data["links_clauses"],
            edges,
            data["emptiness"],
        )


def new_network(spec: Spec, scale: Scale, encoding: Encoding) -> Network:
    """With random weights."""
    layers, channels = scale.mean.shape
    return Network(encoding.sizes, layers, channels, count_heads(spec, scale))


def count_heads(spec: Spec, scale: Scale) -> int:
    """How many attention heads are read, in all layers."""
    return spec.layers * scale.mean.shape[1] // HEAD_WIDTH


def _arrays(module: nn.Module) -> dict[str, list[Floats]]:
    """Each tensor as bytes, with a scale for each of its rows."""
    arrays = {}
    for name, values in module.state_dict().items():
        scale = values.abs().amax(-1, keepdim=True).clamp(min=1e-9) / 127
        arrays[name] = [(values / scale).round().char().numpy(), scale.numpy()]
    return arrays


def _filled(module: Any, arrays: dict[str, list[Floats]]) -> Any:
    module.load_state_dict({name: torch.tensor(values * scale) for name, (values, scale) in arrays.items()})
    return module.eval().requires_grad_(False)
