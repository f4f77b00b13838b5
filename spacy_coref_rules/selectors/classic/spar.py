"""SPAR: Carter (1986), "A shallow processing approach to anaphor resolution".

Meaning comes first: a pronoun keeps the candidates with the highest semantic density. Focus rules then
propose batches: the focus, the pronoun's own sentence, the potential foci, the other focus and the stack.
Within a batch, weak heuristics decide: an entity of which the same was said before, then Hobbs' order.

Written from the survey's account, without the thesis. Departures: density is one preference, for the class
that the pronoun's predicate expects, since the lexicon has no semantic formulas; there are no domain
constraints and no common-sense inference; only pronouns are resolved so; and the foci move as in `focusing`.
"""

from ...api import Links
from .shared.basics import Ints
from .shared.discourse import Discourse
from .shared.foci import Registers, agents, clause_of
from .shared.meaning import expected_sort, predicate
from .shared.plain import PronounMethod
from .shared.structure import hobbs_order


class SPAR(PronounMethod):
    def rank(self, links: Links) -> Ints:
        mentions, discourse = links.mentions, Discourse(links)
        dense = ((expected_sort(mentions)[links.anaphor] & mentions.sort[links.antecedent]) != 0).tolist()
        inside, walk = (links.distance("sentence") == 0).tolist(), hobbs_order(links).tolist()
        said = list(zip(predicate(mentions).tolist(), mentions.role.tolist()))
        is_agent = agents(mentions)
        for clauses in discourse.documents(clause_of(mentions)):
            registers = Registers()
            said_before: set[tuple[int, tuple[int, int]]] = set()
            for clause in clauses:
                for pronoun in filter(discourse.is_pronoun.__getitem__, clause):
                    order = {
                        c: (
                            not dense[c.link],
                            _batch(registers, is_agent[pronoun], c.entity, inside[c.link]),
                            (c.entity, said[pronoun]) not in said_before,
                            walk[c.link],
                        )
                        for c in discourse.antecedents(pronoun)
                    }
                    discourse.resolve(pronoun, sorted(order, key=order.__getitem__))
                said_before.update((discourse.entity(m), said[m]) for m in clause if said[m][0])
                registers.read(discourse, clause)
        return discourse.ranks


def _batch(registers: Registers, for_agent: bool, entity: int, in_own_sentence: bool) -> int:
    foci = (registers.actor, registers.focus) if for_agent else (registers.focus, registers.actor)
    batches = (
        entity == foci[0],
        in_own_sentence,
        entity == foci[1] or entity in registers.alternatives,
        entity in registers.stack,
        True,
    )
    return batches.index(True)
