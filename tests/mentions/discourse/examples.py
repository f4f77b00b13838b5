"""Texts in which a number follows the head of a mention: equal numbers are one chain, others are not."""

import re

_MARK = re.compile(r"#(\d)")


def groups(pipe, parser, marked):
    """The marks of each chain that has any, and of each marked word that is in no chain."""
    doc = pipe(parser(_MARK.sub("", marked)))
    mentions = [(mention, chain.index) for chain in doc._.coref_chains for mention in chain]
    mentions.sort(key=lambda each: -len(each[0].span))
    chain_at = {mention.root.idx + len(mention.root): index for mention, index in mentions}
    found = {}
    for mark in _MARK.finditer(marked):
        end = len(_MARK.sub("", marked[: mark.start()]))
        found.setdefault(chain_at.get(end, -end), []).append(mark[1])
    return sorted(found.values())


def expected(marked):
    marks = _MARK.findall(marked)
    return [[mark] * marks.count(mark) for mark in sorted(set(marks))]
