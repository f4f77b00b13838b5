"""Phrases and their functions from Penn tags and word order, in the manner of Kennedy and Boguraev (1996).

Patterns over the tags find noun groups and verb groups, and one pass from left to right attaches each to a
neighbour. The result has the form of a parse, so that mentions and rules can read it.
"""

import re
from typing import NamedTuple

_LETTERS = {
    "N": "NN NNS NNP NNPS",
    "J": "JJ JJR JJS AFX $",
    "#": "CD",
    "D": "DT PDT",
    "P": "PRP$ WP$",
    "O": "POS",
    "R": "PRP EX",
    "W": "WP WDT",
    "F": "VBD VBP VBZ MD",
    "V": "VB",
    "G": "VBG VBN",
    "T": "TO",
    "A": "RB RBR RBS",
    "I": "IN",
    "S": "WRB",
    "C": "CC",
    "h": "HYPH",
    ",": ",",
    ".": ". : `` '' -LRB- -RRB- NFP",
}
_LETTER_OF = {tag: letter for letter, tags in _LETTERS.items() for tag in tags.split()}
_SUBORDINATORS = frozenset("that because if while although though whether unless whereas so".split())
_COPULAS = frozenset("be am is are was were been being 's 're 'm ’s ’re ’m become became becomes".split())
# Repeats are bounded, so that matching is linear in any row of tags.
_MODIFIERS = r"(?:A?J|[N#]|(?<=[DPOJh])G|(?<=[NJ#G])h){0,12}"
_NOUN_GROUP = rf"D{{0,2}}P?{_MODIFIERS}[N#]"
_GROUPS = re.compile(
    rf"(?P<noun>(?:{_NOUN_GROUP}O){{0,4}}{_NOUN_GROUP}O?|DJ|[RD])"
    r"|(?P<verb>(?:F|T(?=A?V)|[VG])(?:A{0,2}[VG]){0,4})"
    r"|."
)
_IN_NOUN_GROUP = {"D": "det", "P": "poss", "N": "compound", "#": "nummod", "h": "punct", "A": "advmod"}
_NOUN, _VERB = "noun", "verb"


class _Group(NamedTuple):
    kind: str  # a noun group, a verb group, or the letter of a single word
    start: int
    head: int


_EDGE = _Group("", -1, -1)


def chunk(tags: list[str], words: list[str]) -> tuple[list[int], list[str]]:
    """Each word's head in a sentence, and its label."""
    return _Sentence(tags, words).attach_all()


class _Sentence:
    def __init__(self, tags: list[str], words: list[str]) -> None:
        self.tags, self.words = tags, words
        self.letters = "".join(
            "S" if tag == "IN" and word in _SUBORDINATORS else _LETTER_OF.get(tag, "x")
            for tag, word in zip(tags, words)
        )
        self.heads, self.labels = [-1] * len(tags), ["dep"] * len(tags)
        self.root = self.clause = self.verb = -1  # the first verb, the last of a clause, and the very last
        self.free: list[int] = []  # noun groups that may yet be subjects
        self.marker = self.antecedent = self.relative = -1  # of the clause that is about to come

    def attach_all(self) -> tuple[list[int], list[str]]:
        groups = [self._group(match) for match in _GROUPS.finditer(self.letters)]
        groups = [_EDGE, _EDGE, *(group for group in groups if group.kind != "A"), _EDGE]
        for earlier, before, group, after in zip(groups, groups[1:], groups[2:], groups[3:]):
            if group.kind == _NOUN:
                self._attach_noun(earlier, before, group.head, after)
            elif group.kind == _VERB:
                self._attach_verb(before, group)
            else:
                self._attach_word(earlier, before, group)
        root = self.root if self.root >= 0 else next(iter(self.free), self.heads.index(-1))
        for word, letter in enumerate(self.letters):
            if self.heads[word] < 0:
                self._hang(
                    word, root, {"A": "advmod", "I": "prep", ",": "punct", ".": "punct"}.get(letter, "dep")
                )
        self._hang(root, root, "ROOT")
        return self.heads, self.labels

    def _hang(self, word: int, head: int, label: str) -> None:
        self.heads[word], self.labels[word] = head, label

    def _group(self, match: re.Match[str]) -> _Group:
        """Attach the words inside a group to its last."""
        start, last = match.start(), match.end() - 1
        head = last = last - (match.lastgroup == _NOUN and self.letters[last] == "O")
        for word in reversed(range(start, match.end())):
            if self.letters[word] == "O" and match.lastgroup:
                self._hang(word, word - 1, "case")
                if word < last:
                    self._hang(word - 1, head, "poss")
                    head = word - 1
            elif word != head and match.lastgroup == _NOUN:
                self._hang(word, head, _IN_NOUN_GROUP.get(self.letters[word], "amod"))
            elif word != head:
                self._hang(word, head, "advmod" if self.letters[word] == "A" else "aux")
        return _Group(match.lastgroup or match[0], start, last)

    def _is_tensed(self, group: _Group) -> bool:
        return group.kind == _VERB and self.letters[group.start] == "F"

    def _attach_noun(self, earlier: _Group, before: _Group, noun: int, after: _Group) -> None:
        has_own_verb = self._is_tensed(after) and not self.free
        one_name = self.tags[earlier.head].startswith("NNP") != self.tags[noun].startswith("NNP")
        is_aside = after.kind in (",", ".") and (one_name or earlier.head in self.free[-1:])
        if before.kind in ("I", "T") and not (has_own_verb and self.tags[noun] == "PRP"):
            self._hang(noun, before.head, "pobj")
        elif (before.kind, earlier.kind) == ("C", _NOUN) and not has_own_verb:
            self._hang(before.head, earlier.head, "cc")
            self._hang(noun, earlier.head, "conj")
        elif (before.kind, earlier.kind) == (",", _NOUN) and is_aside:
            self._hang(noun, earlier.head, "appos")
        elif before.kind == _VERB and not has_own_verb:
            self._hang(noun, before.head, "attr" if self.words[before.head] in _COPULAS else "dobj")
        elif before.kind == _NOUN and self.labels[before.head] == "dobj" and after.kind != _VERB:
            self.labels[before.head] = "dative"
            self._hang(noun, self.heads[before.head], "dobj")
        else:
            self.free.append(noun)

    def _attach_word(self, earlier: _Group, before: _Group, group: _Group) -> None:
        word, described = group.head, earlier if before.kind == "," else before
        if group.kind in ("I", "T"):
            # Only "of" surely belongs to the noun, but before the verb nothing else is there.
            of_noun = before.kind == _NOUN and (self.words[word] == "of" or bool(self.free))
            self._hang(word, before.head if of_noun else self.verb, "prep")
        elif group.kind == "W" and described.kind == _NOUN:
            self.relative, self.antecedent = word, described.head
        elif group.kind in ("S", "W"):
            self.marker = word
        elif group.kind == "J" and before.kind == _VERB:
            self._hang(word, before.head, "acomp")

    def _attach_verb(self, before: _Group, group: _Group) -> None:
        verb = group.head
        is_bare = self.letters[group.start] == "V" and before.kind == _NOUN and before.head in self.free[-1:]
        if self._is_tensed(group) and self.relative >= 0:
            has_subject = bool(self.free) and self.free[-1] > self.relative
            if has_subject:
                self._hang(self.free.pop(), verb, "nsubj")
            self._hang(self.relative, verb, "dobj" if has_subject else "nsubj")
            self._hang(verb, self.antecedent, "relcl")
            self.relative = -1
        elif self._is_tensed(group) or is_bare:
            self._open_clause(before, verb)
        elif before.kind == _NOUN and self.letters[group.start] == "G":
            self._hang(verb, before.head, "acl")
        elif self.verb >= 0:
            self._hang(verb, self.verb, "conj" if before.kind == "C" else "xcomp")
        self.verb = verb

    def _open_clause(self, before: _Group, verb: int) -> None:
        subject = self.free.pop() if self.free else -1
        if subject >= 0:
            self._hang(subject, verb, "expl" if self.tags[subject] == "EX" else "nsubj")
        self.free.clear()
        marker, self.marker = self.marker, -1
        if marker >= 0:
            self._hang(marker, verb, "mark" if self.letters[marker] == "S" else "dep")
        if self.root < 0:
            self.root = verb
            self.labels[verb] = "advcl" if marker >= 0 else "ROOT"
        elif self.labels[self.root] == "advcl" and marker < 0:
            # "When he came, she left": the main clause is the second.
            self._hang(self.root, verb, "advcl")
            self.root, self.labels[verb] = verb, "ROOT"
        elif marker >= 0:
            self._hang(verb, self.clause, "ccomp" if self.words[marker] == "that" else "advcl")
        else:
            follows_verb = subject == before.head and before.start == self.verb + 1
            self._hang(verb, self.clause, "ccomp" if follows_verb else "conj")
        self.clause = verb
