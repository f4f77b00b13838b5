"""From a batch's chosen links to each Doc's stored mentions."""

from collections import defaultdict
from itertools import pairwise

import numpy as np

from ..core.arrays import Ints, Mask
from ..core.choices import Resolution
from ..core.links import SPLIT_RULE, Links
from ..core.mentions import Mentions
from ..core.traits import Category, Role, values_of
from .evidence import shown_genders, shown_labels
from .index import read_index
from .storage import PlainEntry, Record, write_chains, write_pleonastic, write_span_groups

_KINDS = {value: name for name, value in values_of(Category).items()}
_SCORE_DIGITS = 3


def write_empty_pronouns(mentions: Mentions, empty: Mask, prefix: str) -> None:
    """Mark the pleonastic mentions on their Docs."""
    docs, characters = mentions.doc[empty], mentions.parse.start_char[mentions.head[empty]]
    for number, doc in enumerate(mentions.docs):
        write_pleonastic(doc, prefix, characters[docs == number].tolist())


def write_analysis(links: Links, resolution: Resolution, prefix: str, singletons: bool, groups: bool) -> None:
    """Store the chains on their Docs, and with `groups` also as span groups."""
    for doc, entries in zip(links.mentions.docs, to_entries(links, resolution, singletons)):
        write_chains(doc, prefix, entries)
        if groups:
            chains = read_index(doc, prefix).chains
            write_span_groups(doc, prefix, ([doc[row.start : row.end] for row in rows] for rows in chains))


def to_entries(links: Links, resolution: Resolution, singletons: bool) -> list[list[PlainEntry]]:
    """The entries of each Doc of the batch. Every array here is indexed by mention."""
    mentions, parse, first = links.mentions, links.mentions.parse, resolution.chain
    alone = np.bincount(first, minlength=len(mentions))[first] == 1
    # A plural with split antecedents is always stored, but is no chain by itself.
    alone[list(resolution.splits)] = False
    stored = ~alone | singletons
    stored[resolution.participants] = True
    kept = np.flatnonzero(stored)

    start, end = parse.start_char[mentions.start], parse.end_char[mentions.end - 1]
    antecedent, rule, score = _made_links(links, resolution)
    is_linked, members = antecedent >= 0, _members(mentions, resolution.splits)

    def relative(characters: Ints) -> list[int]:
        return (characters - start)[kept].tolist()

    columns = {
        "first_start": relative(start[first]),
        "first_end": relative(end[first]),
        "root": relative(parse.start_char[mentions.root]),
        "short_start": relative(parse.start_char[mentions.short_start]),
        "short_end": relative(parse.end_char[mentions.short_end - 1]),
        "kind": map(_KINDS.__getitem__, mentions.category[kept].tolist()),
        "specificity": _specificity(mentions)[kept].tolist(),
        "antecedent_start": relative(np.where(is_linked, start[antecedent], start)),
        "antecedent_end": relative(np.where(is_linked, end[antecedent], start)),
        "rule": rule[kept].tolist(),
        "score": score[kept].tolist(),
        "singleton": (alone[kept] & singletons).tolist(),
        "members": [members.get(number, ()) for number in kept.tolist()],
        "word": map(parse.text.__getitem__, mentions.root[kept].tolist()),
        "label": shown_labels(mentions)[kept].tolist(),
        "gender": shown_genders(mentions, first)[kept].tolist(),
        "scored_by": [resolution.scored_by] * len(kept),
    }
    # The garbage collector leaves plain tuples alone, but would go through every Record.
    records = zip(*(columns[field] for field in Record._fields))
    entries = list(zip(start[kept].tolist(), end[kept].tolist(), records))
    edges = np.searchsorted(mentions.doc[kept], np.arange(len(parse.docs) + 1)).tolist()
    return [entries[begin:stop] for begin, stop in pairwise(edges)]


def _made_links(links: Links, resolution: Resolution) -> tuple[Ints, Ints, Ints]:
    """For each mention its antecedent or -1, and the name of the rule and the score, or None."""
    choices, size, names = resolution.choices, len(links.mentions), np.array(links.rule_names, dtype=object)
    antecedent, rule, score = np.full(size, -1), np.full(size, None), np.full(size, None)
    chosen, splits = links.select(choices.link[choices.link >= 0]), list(resolution.splits)
    rounded = choices.score.round(_SCORE_DIGITS)
    rule[splits], score[splits] = SPLIT_RULE, rounded[splits]
    for made, chance in ((links.certain, 1.0), (chosen, rounded[chosen.anaphor])):
        if made is not None:
            antecedent[made.anaphor], rule[made.anaphor] = made.antecedent, names[made.rule]
            score[made.anaphor] = chance
    return antecedent, rule, score


def _specificity(mentions: Mentions) -> np.ndarray:
    """A fuller name says more than a shorter one, a name than a noun phrase, and that than a pronoun."""
    name = 2 + np.minimum((mentions.name_parts != 0).sum(axis=1), 2)
    nominal = mentions.is_a(Category.NOMINAL) * np.where(mentions.role == Role.PREDICATIVE, 1, 2)
    return np.where(mentions.is_a(Category.NAME), name, nominal)


def _members(
    mentions: Mentions, splits: dict[int, tuple[int, int]]
) -> dict[int, tuple[tuple[int, ...], ...]]:
    parse, conjuncts = mentions.parse, np.flatnonzero(mentions.group >= 0)
    groups = mentions.group[conjuncts]
    if splits:
        conjuncts = np.append(conjuncts, list(splits.values()))
        groups = np.append(groups, np.repeat(list(splits), 2))
    if not len(groups):
        return {}
    edges = (
        parse.start_char[mentions.start[conjuncts]],
        parse.end_char[mentions.end[conjuncts] - 1],
        parse.start_char[mentions.root[conjuncts]],
    )
    members = defaultdict(list)
    for group, row in zip(
        groups.tolist(), (np.column_stack(edges) - parse.start_char[mentions.start[groups], None]).tolist()
    ):
        members[group].append(tuple(row))
    return {group: tuple(rows) for group, rows in members.items()}
