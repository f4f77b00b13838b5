"""CogNIAC: Baldwin (1997), "High precision coreference with limited knowledge and linguistic resources".

Six rules are tried in order, and each fires only if it leaves one entity. If none does, the pronoun stays
unresolved.

Departures: the "discourse so far" of rule 1 is the window of licensed candidates; rule 2, for reflexives, is
the shared treatment; rule 6 takes the subject of any clause from a full parse, but no phrase inside one;
plural pronouns are resolved too; and a mistake is carried on to later pronouns, whereas the paper's first
experiment corrected each.
"""

from collections.abc import Iterator

from ...core.arrays import Ints
from ...core.links import Links
from ...core.traits import Role
from .shared.discourse import Candidate, Discourse, one_per_entity
from .shared.plain import PronounMethod


class CogNIAC(PronounMethod):
    def rank(self, links: Links) -> Ints:
        mentions, discourse = links.mentions, Discourse(links)
        columns = (mentions.sentence.tolist(), mentions.role.tolist(), mentions.wording.tolist())
        for pronoun in filter(discourse.is_pronoun.__getitem__, range(len(mentions))):
            left = map(one_per_entity, _rules(pronoun, discourse.antecedents(pronoun), *columns))
            discourse.resolve(pronoun, next((entities for entities in left if len(entities) == 1), []))
        return discourse.ranks


def _rules(
    pronoun: int, candidates: list[Candidate], sentence: list[int], role: list[int], word: list[int]
) -> Iterator[list[Candidate]]:
    """The candidates that each rule considers."""
    current = [c for c in candidates if sentence[c.mention] == sentence[pronoun]]
    prior = [c for c in candidates if sentence[c.mention] == sentence[pronoun] - 1]
    same_role = [c for c in prior if role[c.mention] == role[pronoun]]
    yield candidates  # 1. unique in the discourse
    yield current + prior  # 3. unique in this sentence and the last
    if role[pronoun] == Role.POSSESSOR:
        yield [c for c in same_role if word[c.mention] == word[pronoun]]  # 4. the same possessive
    yield current  # 5. unique in this sentence
    if role[pronoun] == Role.SUBJECT:
        yield same_role  # 6. the last sentence's subject
