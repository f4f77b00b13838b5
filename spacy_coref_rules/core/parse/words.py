"""The words of a batch of Docs, read once with `Doc.to_array`."""

from collections.abc import Callable, Container, Sequence
from typing import Any

import numpy as np
from spacy.tokens import Doc

from ...errors import CorefError
from ..arrays import Ints, among, keys_of, run_starts
from .merged import MAY_BE_MERGED, Splitter, split_rows
from .relations import NOUNS, VERBS
from .table import (
    DEP,
    ENT_IOB,
    ENT_TYPE,
    ENTITY_BEGINS,
    HEAD,
    IDX,
    LEMMA,
    MORPH,
    ORTH,
    POS,
    SENT_START,
    TAG,
    Strings,
    read_table,
)
from .turns import find_turns
from .unparsed import Chunker, fill_in_tree

_PLAIN_FORMS = str.maketrans({"’": "'", "‘": "'", "\u00ad": None, "\ufeff": None, "\u200b": None})
_FEWEST_ALIKE = 5
_SENTENCE_ENDS = tuple(".!?…\"'”’»«“")


class Words:
    """Every token of some Docs but white space, numbered through the batch.

    With `split`, a merged token gives a word for each that it was made of.
    With `chunk`, a Doc may lack a parse.
    What the stages read word by word is a list; what they read in bulk is an array.
    """

    def __init__(
        self, docs: Sequence[Doc], split: Splitter | None = None, chunk: Chunker | None = None
    ) -> None:
        self.docs, self._strings = docs, Strings(docs[0].vocab.strings)
        # `token`, `form_of` and `is_word` are indexed by the table's rows, and `kept` gives each word's row.
        table = read_table(docs)
        if chunk:
            fill_in_tree(table, docs, self._strings, chunk)
        token = np.arange(len(table))
        forms, form_of = self._strings.distinct(table[:, ORTH])
        merged = [at for at, form in enumerate(forms) if not form.isalpha() and MAY_BE_MERGED.search(form)]
        if merged and split:
            table, token = split_rows(table, np.flatnonzero(np.isin(form_of, merged)), split, self._strings)
            forms, form_of = self._strings.distinct(table[:, ORTH])
        lower = [form.lower() if form.isalpha() else form.lower().translate(_PLAIN_FORMS) for form in forms]
        is_word = np.fromiter(map(str.strip, lower), dtype=bool)[form_of]
        kept = np.flatnonzero(is_word)

        # Lists of word numbers take their items from here, so that each number is held once.
        self.numbers = np.arange(len(kept)).astype(object)
        self._number_docs(token[kept])
        self._read_forms(forms, lower, form_of[kept], table[kept, IDX])
        self._read_annotation(table[kept], np.cumsum(table[:, ENT_IOB] == ENTITY_BEGINS)[kept])
        line_breaks = np.array([_line_breaks(form) if form.isspace() else 0 for form in forms], dtype=int)
        self.breaks_before: Ints = np.diff(np.cumsum(line_breaks[form_of])[kept], prepend=0)
        self.turns = find_turns(self)
        self._segment(np.cumsum(table[:, SENT_START] == 1)[kept])
        self.head: list[int] = self._heads(table[:, HEAD].astype(np.int64), is_word, kept)

    def _number_docs(self, tokens: Ints) -> None:
        """Give each word its Doc, and its token's index there."""
        sizes = np.array([len(doc) for doc in self.docs])
        self.doc: Ints = np.repeat(np.arange(len(sizes)), sizes)[tokens]
        self.doc_of: list[int] = self.doc.tolist()
        self.doc_ends: list[int] = np.cumsum(np.bincount(self.doc)).tolist()
        self.token: Ints = tokens - (np.cumsum(sizes) - sizes)[self.doc]

    def _read_forms(self, forms: list[str], lower: list[str], form_of: Ints, offsets: Ints) -> None:
        """What depends on the spelling alone is computed once for each distinct form."""
        self.start_char: Ints = offsets.astype(np.int64)
        self.end_char: Ints = self.start_char + np.fromiter(map(len, forms), dtype=int)[form_of]
        self.key: Ints = keys_of(lower)[form_of]
        self.is_capitalized = np.array([form[:1].isupper() for form in forms], dtype=bool)[form_of]
        self.text, self.lower = _spread(forms, form_of), _spread(lower, form_of)

    def _read_annotation(self, rows: Ints, entities_begun: Ints) -> None:
        self._require_annotation(rows)
        self.lemma = self._column(rows[:, LEMMA], str.lower)
        self.tag, self.pos, self.dep, self.morph = (
            self._column(rows[:, at]) for at in (TAG, POS, DEP, MORPH)
        )
        self.entity_label = self._column(rows[:, ENT_TYPE])
        # The number of the named entity that a word is in, or 0.
        self.entity: list[int] = np.where(rows[:, ENT_TYPE] != 0, entities_begun, 0).tolist()

    def __len__(self) -> int:
        return len(self.text)

    def before(self, word: int) -> str:
        """The previous word in lower case. Like `after`, it never reads another Doc of the batch."""
        return self.lower[word - 1] if word and self.doc_of[word - 1] == self.doc_of[word] else ""

    def after(self, word: int, count: int = 1) -> list[str]:
        """The next few words in lower case."""
        return self.lower[word + 1 : min(word + 1 + count, self.doc_ends[self.doc_of[word]])]

    def word_range(self, doc: int, start_char: int, end_char: int) -> tuple[int, int]:
        """The words that overlap a range of a Doc's characters."""
        first, end = np.searchsorted(self.doc, (doc, doc + 1)).tolist()
        return (
            first + int(np.searchsorted(self.end_char[first:end], start_char, "right")),
            first + int(np.searchsorted(self.start_char[first:end], end_char, "left")),
        )

    def _column(self, hashes: Ints, convert: Callable[[str], str] = str) -> list[str]:
        values, inverse = self._strings.distinct(hashes)
        return _spread(list(map(convert, values)), inverse)

    def _require_annotation(self, rows: Ints) -> None:
        present = np.bincount(self.doc) > 0
        if (present & (np.bincount(self.doc, rows[:, DEP] != 0) == 0)).any():
            raise CorefError(
                "Coreference needs a dependency parse, and this Doc has none. Add the component after a "
                "'parser', as in a trained pipeline from spacy.load(), and do not disable the parser."
            )
        if (present & (np.bincount(self.doc, (rows[:, TAG] | rows[:, POS]) != 0) == 0)).any():
            raise CorefError(
                "Coreference needs parts of speech, and this Doc has none. "
                "Add the component after a 'tagger' or a 'morphologizer', and do not disable it."
            )

    def require_varied_tags(self, pronouns: Container[str]) -> None:
        """Without their shared 'tok2vec', a tagger and a parser still run, and give all words one tag."""
        for start, end in zip([0, *self.doc_ends], self.doc_ends):
            if end - start < _FEWEST_ALIKE or self.tag[start] != self.tag[end - 1] or not self.tag[start]:
                continue
            forms = self.lower[start:end]
            alike = {form for form, tag in zip(forms, self.tag[start:end]) if tag == self.tag[start]}
            if len(alike) > 0.9 * len(set(forms)) and "." in alike and any(map(pronouns.__contains__, alike)):
                raise CorefError(
                    f"This Doc's words and punctuation all have the tag {self.tag[start]!r}. The tagger and "
                    "the parser need the 'tok2vec' or 'transformer' component: do not disable it."
                )

    def _segment(self, parsed_sentence: Ints) -> None:
        """Number sentences and paragraphs. A blank line ends both, whatever the parser made of it."""
        opens_doc = np.diff(self.doc, prepend=-1) != 0
        opens_sentence = np.diff(parsed_sentence, prepend=-1) != 0
        opens_paragraph = opens_doc | (self.breaks_before > 1)
        for word in np.flatnonzero((self.breaks_before == 1) & ~opens_doc).tolist():
            # In a text without blank lines, a line is a paragraph, unless it is merely wrapped.
            if opens_sentence[word] and self.text[word - 1].endswith(_SENTENCE_ENDS):
                opens_paragraph[word] = True
        blank_lines = np.bincount(self.doc, (self.breaks_before > 1) & ~opens_doc) > 0
        opens_paragraph &= opens_doc | (self.breaks_before > 1) | ~blank_lines[self.doc]
        for turn in self.turns:
            opens_paragraph[turn.start] = True
            if turn.label:
                # The parser does not know labels, and weaves them into the sentence.
                opens_sentence[[turn.label[0], turn.speech]] = True
        self.paragraph: Ints = np.cumsum(opens_paragraph) - 1
        self.sentence: Ints = np.cumsum(opens_sentence | opens_paragraph) - 1
        self.sentence_start: Ints = run_starts(self.sentence)

    def _heads(self, offsets: Ints, is_word: Any, kept: Ints) -> list[int]:
        """Each word's head; a word is its own head if the parser's is white space or in another sentence."""
        heads = np.arange(len(offsets)) + offsets
        lifted = np.where(is_word[heads], heads, heads[heads])[kept]
        own = np.arange(len(kept))
        head = np.where(is_word[lifted], (np.cumsum(is_word) - 1)[lifted], own)
        cut = self.sentence[head] != self.sentence
        self._lost_heads = dict(zip(np.flatnonzero(cut).tolist(), head[cut].tolist()))
        return self.numbers[np.where(cut, own, head)].tolist()

    def mend_headings(self) -> None:
        """The parser weaves a heading into the sentence after it. Make each whole again, given `pos`."""
        pos, sentence, heads, lost = self.pos, self.sentence, self.head, self._lost_heads
        last_noun = {(head, sentence[word]): word for word, head in lost.items() if pos[word] in NOUNS}
        for word, head in lost.items():
            if pos[head] not in NOUNS:
                continue
            if head > word:
                # The heading's words all modified a noun of the sentence.
                heads[word] = max(word, last_noun.get((head, sentence[word]), word))
                continue
            verb = lost.get(head, head)
            if pos[word] in NOUNS and pos[verb] in VERBS and sentence[verb] == sentence[word]:
                # The heading had taken this noun's place before its verb.
                heads[word], self.dep[word] = verb, self.dep[head]


def having(column: Sequence[Any], values: Container[Any]) -> list[int]:
    """The words that have one of the values in a column."""
    return np.flatnonzero(among(column, values)).tolist()


def _spread(values: list[str], index: Ints) -> list[str]:
    return np.array(values, dtype=object)[index].tolist()


def _line_breaks(space: str) -> int:
    return (space.count("\n") or space.count("\r")) + 2 * space.count("\u2029")
