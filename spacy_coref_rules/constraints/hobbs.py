"""The order in which Hobbs' (1978) naive algorithm proposes antecedents.

His nine steps walk a phrase structure. Here its NP nodes are the mentions and its S nodes the heads of
clauses, and the walk becomes a sort key for each pair, so that all pronouns are handled at once.
"""

import numpy as np

from ..core.arrays import Ints, rank_in_group
from ..core.mentions import Mentions, memoized
from ..core.parse.relations import Relation

# Steps 5 to 9 climb at most this many nodes; candidates further up share the last place in their sentence.
_HIGHEST_CLIMB = 24
_NODE_ITSELF, _LEFT, _RIGHT = range(3)


@memoized
def _phrase_structure(mentions: Mentions) -> tuple[Ints, Ints]:
    """For each word, the first NP or S node above it, and its depth as a constituent."""
    parse = mentions.parse
    is_node = parse.heads_clause.copy()
    is_node[mentions.head] = True
    # What follows a verb sits inside its VP, a level below the subject.
    in_verb_phrase = parse.heads_clause[parse.heads] & (np.arange(len(parse)) > parse.heads)
    in_verb_phrase &= ~np.isin(parse.relations, (Relation.SUBJECT, Relation.CONJUNCT))
    return parse.nearest_above(is_node)[parse.heads], parse.path_sum(1 + in_verb_phrase)


def hobbs_distance(mentions: Mentions, pronouns: Ints, candidates: Ints) -> Ints:
    """How many of a pronoun's candidates the search proposes before each; -1 if it never does."""
    parse = mentions.parse
    node_above, depth = _phrase_structure(mentions)
    origin, target = mentions.head[pronouns], mentions.head[candidates]
    sentences_back = mentions.sentence[pronouns] - mentions.sentence[candidates]

    # Steps 1, 2, 5 and 9: climb from node to node until one dominates the candidate.
    node, climbs = node_above[origin], np.zeros(len(pronouns), dtype=np.int64)
    climbing = np.flatnonzero(sentences_back == 0)
    for _ in range(_HIGHEST_CLIMB):
        climbing = climbing[~parse.dominates(node[climbing], target[climbing])]
        if not len(climbing):
            break
        climbs[climbing] += 1
        node[climbing] = node_above[node[climbing]]

    side = np.where(target == node, _NODE_ITSELF, np.where(target < origin, _LEFT, _RIGHT))
    directly_below = node_above[target] == node
    # Step 3: under the first node, only to the left, and only with another node in between.
    first_node = (climbs == 0) & (side == _LEFT) & ~directly_below
    # Step 6: an NP itself, unless the path came up through its N-bar, as it does if it meets no clause.
    through_n_bar = parse.dominates(parse.nearest_above(parse.heads_clause)[origin], node)
    # Steps 7 and 8: all to the left; to the right only under an S, and not below another node.
    higher_node = (climbs > 0) & (
        (side == _LEFT)
        | (side == _NODE_ITSELF) & ~through_n_bar
        | (side == _RIGHT) & parse.heads_clause[node] & directly_below
    )
    # Step 4: earlier sentences, the most recent first. Every traversal is breadth-first, left to right.
    proposed = np.flatnonzero((sentences_back > 0) | (sentences_back == 0) & (first_node | higher_node))
    step = np.where(sentences_back == 0, 3 * climbs + side, 0)
    keys = (sentences_back, step, depth[target], candidates)
    distance = np.full(len(pronouns), -1)
    distance[proposed] = rank_in_group(pronouns[proposed], *(key[proposed] for key in keys))
    return distance
