"""Kameyama (1997), "Intrasentential centering: a case study".

The unit of centering is the tensed clause, and a clause without tense belongs to the one above it. Conjuncts
and adjuncts follow each other as sentences do. A complement or a relative clause is a segment of its own: it
starts from the centers of the clause above, and those return when it ends. What reported speech has
mentioned is hardly accessible from outside it. A pronoun prefers the center of the last unit, then the
entity that had its own role there; a possessive first tries its own clause.

Written from the survey's account, without the paper. Departures: units are read off a dependency tree, in
the order of their mentions; and where the centers offer nothing, the nearest accessible candidate is taken.
"""

from ...api import Links, Role
from .shared.basics import Ints
from .shared.centering import center_rank
from .shared.discourse import Candidate, Discourse
from .shared.plain import PronounMethod
from .shared.structure import tensed_clauses
from .shared.transitions import Centers

_DEEPEST = 8


class Kameyama(PronounMethod):
    def rank(self, links: Links) -> Ints:
        discourse, place = Discourse(links), center_rank(links.mentions).tolist()
        clauses, role = tensed_clauses(links.mentions), links.mentions.role.tolist()
        head, depth, reported = (column.tolist() for column in clauses)

        def preference(pronoun: int, centers: Centers, candidate: Candidate) -> tuple[int, ...]:
            other, entity = candidate.mention, candidate.entity
            if role[pronoun] == Role.POSSESSOR and head[other] == head[pronoun]:
                return (0, place[other])
            if entity in centers.forward:
                is_parallel = role[other] == role[pronoun]
                return (1, entity != centers.backward, not is_parallel, centers.forward.index(entity))
            return (2, reported[other] and not reported[pronoun])

        for units in discourse.documents(clauses.head):
            # The centers of each open segment, the outermost first.
            segments = [Centers()]
            for unit in units:
                level = min(depth[unit[0]], _DEEPEST)
                segments = (segments + segments[-1:] * level)[: level + 1]
                for pronoun in filter(discourse.is_pronoun.__getitem__, unit):
                    order = {c: preference(pronoun, segments[-1], c) for c in discourse.antecedents(pronoun)}
                    discourse.resolve(pronoun, sorted(order, key=order.__getitem__))
                by_rank = sorted(unit, key=place.__getitem__)
                segments[-1] = segments[-1].followed_by(map(discourse.entity, by_rank))
        return discourse.ranks
