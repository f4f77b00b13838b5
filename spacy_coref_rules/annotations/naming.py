"""What a reader would call a chain: a usual, clean form of its name."""

from collections import defaultdict
from dataclasses import dataclass, field

from spacy.tokens import Doc

from ..lang import get_grammar, supported_languages
from ..lang.rewriting import Source, get_rewriter, has_rewriter, join_words
from .index import Index, Row, read_index
from .prose import prose_of
from .short_forms import short_form

NOMINAL_KINDS = ("name", "noun", "coordination")
# A fuller form that neither introduces the chain nor has this share of the usual one's uses is an oddity.
_SHARE_OF_FULLER = 0.2
_SHARE_OF_ARTICLE = 0.25
_WELL_KNOWN = 5  # uses of a name, beside which an unrelated one that comes once is a slip
_LONGEST_PERSON = 4  # words, without titles


@dataclass(eq=False)
class Form:
    """One wording of a name. It holds plain data, so the index can keep it."""

    words: tuple[str, ...]  # in lower case, without an article
    parts: frozenset[str]  # those of the words that are neither titles nor particles
    uses: list[tuple[Row, str]] = field(default_factory=list)  # each with its spelling
    with_article: int = 0
    as_person: int = 0
    as_plural: int = 0
    is_joined: bool = False  # whether it holds an "and"

    @property
    def best_use(self) -> tuple[Row, str]:
        """The first in the commonest spelling. Headings and labels are often in capitals."""
        by_spelling = defaultdict(list)
        for use in self.uses:
            by_spelling[use[1]].append(use)
        # Headlines and compounds drop an article, so a fair share of uses with one outweighs them.
        has_article = _SHARE_OF_ARTICLE * len(self.uses) <= self.with_article

        def merit(uses: list[tuple[Row, str]]) -> tuple[bool, bool, int]:
            spelling = uses[0][1]
            return not spelling.isupper(), has_article == (len(spelling.split()) > len(self.words)), len(uses)

        return max(by_spelling.values(), key=merit)[0]

    @property
    def only_in_capitals(self) -> bool:
        return all(spelling.isupper() for _, spelling in self.uses)

    def clean_uses(self, usual: "Form") -> list[Row]:
        """The mentions that are fit to be repeated: no headings, and no odd additions to the usual name."""
        shouts = self.only_in_capitals and len(self.words) > 1
        unrelated = len(usual.uses) >= _WELL_KNOWN and not self.parts & usual.parts
        if self is not usual and (shouts or len(self.uses) == 1 and (unrelated or self.parts > usual.parts)):
            return []
        best = self.best_use[1]
        return [row for row, spelling in self.uses if spelling == best]


def chain_name(doc: Doc, index: Index, group: int) -> str:
    """The usual name; for a chain without one, its first description or else its first pronoun."""
    if prose := prose_of(doc):
        plain = prose.doc(doc, index)
        name = prose.readable(chain_name(plain, read_index(plain, index.prefix), group))
        return name or _naming(doc, index, group)[1]
    return _naming(doc, index, group)[1]


def naming_row(doc: Doc, index: Index, group: int) -> Row:
    """The mention that `chain_name` takes its words from."""
    return _naming(doc, index, group)[0]


def _naming(doc: Doc, index: Index, group: int) -> tuple[Row, str]:
    key = ("naming", group)
    if key not in index.derived:
        if forms := name_forms(doc, index, group):
            index.derived[key] = forms[0].best_use
        else:
            rows = index.rows_of(group)
            row = max(rows, key=_how_telling)
            index.derived[key] = row, row_name(doc, index, row)
    return index.derived[key]


def _how_telling(row: Row) -> tuple[bool, bool, int]:
    return row.record.kind != "clause", row.record.kind in NOMINAL_KINDS, row.record.specificity


def name_forms(doc: Doc, index: Index, group: int) -> list[Form]:
    """The wordings of a chain's names: the one to call it by, and then the others in order of first use."""
    key = ("forms", group)
    if key not in index.derived:
        forms = _collect(doc, index, [row for row in index.rows_of(group) if row.record.kind == "name"])
        usual = _usual(forms) if forms else None
        index.derived[key] = sorted(forms, key=lambda form: form is not usual)
    return index.derived[key]


def _collect(doc: Doc, index: Index, rows: list[Row]) -> list[Form]:
    grammar = get_grammar(doc.lang_) if rows and doc.lang_ in supported_languages() else None
    articles = grammar.determiners if grammar else {}
    minor = {*grammar.titles, *grammar.name_particles} if grammar else set()
    forms: dict[tuple[str, ...], Form] = {}
    for row in rows:
        spelling = row_name(doc, index, row)
        words = tuple(word.strip(".,") for word in spelling.lower().split())
        has_article = len(words) > 1 and words[0] in articles
        words = words[has_article:]
        if words not in forms:
            forms[words] = Form(words, frozenset(words).difference(minor) or frozenset(words))
        form = forms[words]
        form.uses.append((row, spelling))
        form.with_article += has_article
        form.is_joined |= any(
            word.pos_ == "CCONJ" and word.lower_ in words for word in doc[row.start : row.end]
        )
        form.as_plural += "Number=Plur" in doc[row.root].morph or doc[row.root].left_edge.like_num
        form.as_person += row.record.label == "person" or doc[row.root].ent_type_ in ("PERSON", "PER")
    return list(forms.values())


def row_name(doc: Doc, index: Index, row: Row) -> str:
    """One mention's words, without an ending. Without a parse or a language, they are as they stand."""
    root = doc[row.root]
    if not root.dep or not has_rewriter(doc.lang_) or row.record.kind not in ("name", "noun"):
        edges = (row.record.short_start, row.record.short_end - 1)
        first, last = (max(index.token_at(row.start_char + offset), 0) for offset in edges)
        return join_words(doc[first : last + 1]) or root.text
    source = Source(short_form(doc, index, row), root, row.record.kind == "name", {})
    return get_rewriter(doc.lang_).label(source) or root.text


def _usual(forms: list[Form]) -> Form:
    """The commonest form, or a fuller one of it that can be trusted: "Ruth Oyama" for "Oyama"."""
    written = [form for form in forms if not (form.only_in_capitals and len(form.words) > 1)] or forms
    common = max(written, key=lambda form: len(form.uses))
    earlier = set(written[: written.index(common)])
    fuller = [
        form
        for form in written
        if _spells_out(form, common) or _extends(form, common, introduces=form in earlier)
    ]
    return max(fuller, key=lambda form: (len(form.uses), len(form.parts)), default=common)


def _spells_out(form: Form, acronym: Form) -> bool:
    if len(acronym.words) > 1 or len(form.parts) < 2 or not acronym.uses[0][1].split()[-1].isupper():
        return False
    initials = iter(word[:1] for word in form.words)
    return all(letter in initials for letter in acronym.words[0].replace(".", ""))


def _extends(form: Form, common: Form, introduces: bool) -> bool:
    if not common.parts < form.parts or form.only_in_capitals and not common.only_in_capitals:
        return False
    if not introduces and len(form.uses) < _SHARE_OF_FULLER * len(common.uses):
        return False
    is_person = 2 * (form.as_person + common.as_person) > len(form.uses) + len(common.uses)
    if form.is_joined and 2 * common.as_person > len(common.uses):
        return False  # two people whom the recognizer took for one name
    if is_person and form.as_plural == len(form.uses) == 1 and not common.as_plural:
        return False  # a family, or a word that only begins like the name
    if is_person or form.words[0] == common.words[0]:
        return len(form.parts) <= _LONGEST_PERSON or not is_person
    # Words before a thing's name may be the parser's slip: "it lists the services Acme will perform".
    same_article = bool(form.with_article) == bool(common.with_article)
    return len(form.uses) > 1 or introduces and same_article
