"""Sidner's (1979) focusing, over the embedded sentences of Azzam (1996).

Each clause is read as a simple sentence. Its subject pronoun tries the actor focus first and any other
pronoun the discourse focus; then come the alternatives that the last clause brought, and the stack of former
foci. A focus stays while pronouns confirm it, and otherwise moves to what they refer to.

Departures: no inference ratifies a proposal, only agreement and binding; a sentence's pronouns are not
checked together afterwards; grammatical roles stand in for thematic ones; a clause without a subject is no
unit of its own; Sidner's recency rule is left out; one stack serves both foci; a possessive first tries its
own clause everywhere, not just in the text's first; and where no register fits, the nearest candidate of the
sentence is taken.
"""

from ...core.arrays import Ints
from ...core.links import Links
from ...core.traits import Role
from .shared.discourse import Discourse
from .shared.foci import Registers, agents, clause_of, in_order
from .shared.plain import PronounMethod


class Focusing(PronounMethod):
    def rank(self, links: Links) -> Ints:
        mentions, discourse = links.mentions, Discourse(links)
        role, sentence = mentions.role.tolist(), mentions.sentence.tolist()
        agent = agents(mentions)
        for clauses in discourse.documents(clause_of(mentions)):
            registers = Registers()
            for clause in clauses:
                for pronoun in filter(discourse.is_pronoun.__getitem__, clause):
                    candidates = discourse.antecedents(pronoun)
                    near = [c for c in candidates if sentence[c.mention] == sentence[pronoun]]
                    own = [
                        c for c in near[::-1] if c.mention >= clause[0] and role[pronoun] == Role.POSSESSOR
                    ]
                    proposed = in_order(candidates, registers.proposals(agent[pronoun]))
                    discourse.resolve(pronoun, dict.fromkeys([*own, *proposed, *near]))
                registers.read(discourse, clause)
        return discourse.ranks
