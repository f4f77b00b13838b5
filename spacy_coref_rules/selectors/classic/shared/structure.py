"""What the methods read in the tree, or in the tags alone."""

from typing import NamedTuple

import numpy as np

from ....constraints.hobbs import hobbs_distance
from ....core.arrays import Ints, Mask, count_before, keys_of
from ....core.links import Links
from ....core.mentions import Mentions
from ....core.parse.relations import Relation
from ....core.parse.tree import Parse
from ....core.traits import Role

_EMBEDDING = (Relation.COMPLEMENT, Relation.RELATIVE_CLAUSE, Relation.NOUN_CLAUSE)
_RELATION_NAMES = {value: name.lower() for name, value in vars(Relation).items() if name.isupper()}
_HIGHEST_CLIMB = 6
_MOST_SKIPPED = 3


class Clauses(NamedTuple):
    """For each mention."""

    head: Ints  # of its lowest tensed clause
    depth: Ints  # how many tensed complements, relative clauses and quotations it is inside
    reported: Mask  # whether it is in reported speech


def tensed_clauses(mentions: Mentions) -> Clauses:
    parse, tensed = mentions.parse, mentions.parse.heads_clause.copy()
    tensed[tensed] = [parse.grammar.is_finite(parse, verb) for verb in np.flatnonzero(tensed).tolist()]
    embedded = tensed & np.isin(parse.relations, _EMBEDDING)
    said = np.isin(np.array(parse.lemma_key, dtype=np.int64), keys_of(parse.grammar.speech_verbs))
    report = embedded & (parse.relations == Relation.COMPLEMENT) & said[parse.heads]
    quoted = mentions.quote != 0
    return Clauses(
        parse.nearest_above(tensed)[mentions.head],
        np.maximum(parse.path_sum(embedded)[mentions.head], quoted),
        quoted | (parse.path_sum(report)[mentions.head] > 0),
    )


def hobbs_order(links: Links) -> Ints:
    """Each link's place in Hobbs' walk from its anaphor. Those that the walk never meets come last."""
    distance = hobbs_distance(links.mentions, links.anaphor, links.antecedent)
    return np.where(distance < 0, len(links), distance)


class Node(NamedTuple):
    word: int
    label: str  # its relation and its part of speech
    children: str  # the relations of its dependents


def ancestries(mentions: Mentions) -> list[list[Node]]:
    """For each mention, its head and the nearest words above it."""
    parse, nodes, found = mentions.parse, {}, []
    for word in mentions.head.tolist():
        line = [word]
        while len(line) < _HIGHEST_CLIMB and parse.head[line[-1]] != line[-1]:
            line.append(parse.head[line[-1]])
        for each in line:
            if each not in nodes:
                nodes[each] = _node(parse, each)
        found.append([nodes[each] for each in line])
    return found


def _node(parse: Parse, word: int) -> Node:
    below = {parse.relation[child] for child in parse.children[word]} - {Relation.PUNCTUATION}
    label = f"{_RELATION_NAMES[parse.relation[word]]}/{parse.pos[word]}"
    return Node(word, label, ",".join(_RELATION_NAMES[relation] for relation in sorted(below)))


class Surroundings(NamedTuple):
    """For each mention, from tags and word order alone. Adverbs are skipped, and "" is a sentence's edge."""

    before: Ints  # the part of speech before it
    after: Ints
    follows_verb: Mask  # whether a verb comes earlier in its sentence
    follows_there: Mask  # as in "there is a fly"
    is_genitive: Mask
    is_inside: Mask  # of another mention
    context: Ints  # a number that changes at each sentence and each subordinating word


def surroundings(mentions: Mentions) -> Surroundings:
    parse, start, end = mentions.parse, mentions.start, mentions.end
    pos, tag = np.array(parse.pos, dtype=object), np.array(parse.tag, dtype=object)
    before, after = (_neighbour(mentions, pos, word, step) for word, step in ((start - 1, -1), (end, 1)))
    reach = np.maximum.accumulate(np.append(0, end))[:-1]
    opens = (pos == "SCONJ") | (np.diff(parse.sentence, prepend=-1) != 0)
    return Surroundings(
        np.where(before >= 0, pos[before], ""),
        np.where(after >= 0, pos[after], ""),
        count_before(parse.is_verb, parse.sentence)[start] > 0,
        (before > parse.sentence_start[start]) & (tag[before - 1] == "EX"),
        tag[end - 1] == "POS",
        reach >= end,
        np.cumsum(opens)[start],
    )


def _neighbour(mentions: Mentions, pos: Ints, word: Ints, step: int) -> Ints:
    for _ in range(_MOST_SKIPPED):
        word = word + step * (pos.take(word, mode="clip") == "ADV")
    inside = (word >= 0) & (word < len(pos))
    return np.where(inside & (mentions.parse.sentence.take(word, mode="clip") == mentions.sentence), word, -1)


def semantic_role(mentions: Mentions) -> Ints:
    """1 for an agent, 2 for a patient, 3 for a recipient, 4 for another part of a clause, and else 0."""
    parse, role = mentions.parse, mentions.role
    governors = parse.heads[mentions.head].tolist()
    passive = np.array([parse.dep[word].endswith("pass") for word in mentions.head.tolist()], dtype=bool)
    by_phrase = np.array([parse.dep[word] in ("agent", "sbp") for word in governors], dtype=bool)
    tests = (
        by_phrase | (role == Role.SUBJECT) & ~passive,
        passive | (role == Role.OBJECT),
        role == Role.INDIRECT_OBJECT,
        (role == Role.OBLIQUE) & parse.is_verb[parse.heads[governors]],
    )
    return np.select(tests, (1, 2, 3, 4), 0)
