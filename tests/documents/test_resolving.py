import pickle
from types import SimpleNamespace

import pyromark
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

from spacy_coref_rules import CorefError, resolve_document, resolve_text
from spacy_coref_rules.documents.prose import MAX_CHARACTERS
from tests.documents.test_prose import cues, documents
from tests.helpers import ROOT, chain_texts
from tests.robustness.invariants import check_chains

PAGE = "<h1>Berg &amp; Sons Inc.</h1>\n"
PAGE += "<p title=it><b>Berg</b> &amp; Sons Inc. is thriving. It&rsquo;s rich now.</p>"
NOTES = "# Notes\n\n`Queue<T>` is a class. It holds jobs.\n\n```\nfor it in jobs: run(it)\n```\n"
NOTES_RESOLVED = NOTES.replace("It holds", "`Queue<T>` holds")


def resolved(nlp, text, markup=None, **options):
    doc = resolve_document(nlp, text, markup)
    assert doc.text == text
    return resolve_text(doc, **{"min_score": 0.0, **options}).text


@pytest.mark.parametrize(
    ("markup", "text", "old", "new"),
    [
        ("markdown", "## Nora Quinn\nShe was born in Cork.", "She", "Nora Quinn"),
        ("markdown", "*Nora* __Quinn__ sang. **She** left.", "She", "Nora Quinn"),
        ("markdown", "> Nora\n> Quinn lost her keys.", "her", "Nora Quinn's"),
        ("markdown", "| A | B |\n|-|-|\n| Nora Quinn sings | She dances |", "She", "Nora Quinn"),
        ("markdown", NOTES, "It", "`Queue<T>`"),
        ("markdown", "`a<b` is a test.\n\n<p>It fails.</p>", "It", "<code>a&lt;b</code>"),
        ("html", "<li>Nora O&rsquo;Neil sang<li>She left", "She", "Nora O’Neil"),
        ("html", "<p><code>a&lt;b</code> is a test. It fails.", "It", "<code>a&lt;b</code>"),
        ("webvtt", cues("I met Nora", "Quinn. She left."), "She", "Nora Quinn"),
        ("srt", cues("<i>Nora Quinn sang.</i>", "She left.", head=""), "She", "Nora Quinn"),
        (None, "The old com-\nputer broke.[1] It was slow.[2]", "It", "The old computer"),
    ],
)
def test_only_the_pronoun_changes(nlp, markup, text, old, new):
    assert resolved(nlp, text, markup) == text.replace(old, new)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("markdown", "Nora Quinn wrote [her book].\n\n[her book]: /book"),
        ("markdown", "Nora Quinn wrote [[her book]]."),
        ("markdown", "Nora Quinn sang. **S**he left."),
        ("markdown", "`a|b` is a pattern. It matches."),
        ("html", "<title>Nora Quinn and her book</title>"),
        (None, "https://example.org/a is a site. It is slow."),
    ],
)
def test_an_edit_that_would_change_the_document_is_not_made(nlp, markup, text):
    assert resolved(nlp, text, markup) == text


NAMES = ["*A* _b_ `c`", "1. FC", "- A", "# A #", "<b>&amp;", "[A](b)", "A|B \\", "~~A~~ $b$", "> A", "Yahoo!"]


@pytest.mark.parametrize("text", ["Nora sang.\nShe[^1] left.\n\n[^1]: A", "|Nora sang|She left|\n|-|-|"])
def test_any_name_stays_words_in_markdown(nlp, text):
    def events(source):
        names = ("TABLES", "FOOTNOTES", "STRIKETHROUGH", "MATH")
        options = pyromark.Options(sum(pyromark.Options[f"ENABLE_{name}"] for name in names))
        return list(pyromark.events(source, options=options))

    doc = resolve_document(nlp, text, "markdown")
    for name in NAMES:
        expected = [
            {"Text": each["Text"].replace("She", name)} if "Text" in each else each for each in events(text)
        ]
        assert events(resolve_text(doc, names={"Nora": name}, min_score=0.0).text) == expected


def test_any_name_stays_words_in_the_other_markups(nlp):
    options = {"names": {"Nora": "<i>A</i> --> B"}}
    for markup in ("html", "webvtt"):
        assert "&lt;i&gt;A&lt;/i&gt; --&gt; B left" in resolved(
            nlp, cues("I met Nora. She left."), markup, **options
        )
    assert "She left" in resolved(nlp, cues("I met Nora. She left."), "srt", **options)


def test_a_verb_in_the_next_cue_agrees(nlp):
    text = cues("<v Ida>Now I", "<v Ida>want tea.", "<v Sam>Fine.")
    assert resolved(nlp, text, "webvtt", speakers=True) == text.replace("Now I", "Now Ida").replace(
        "want", "wants"
    )


def test_an_annotation_never_becomes_a_link(nlp):
    text = "Nora Quinn sang. She left."
    assert resolved(nlp, text, "markdown", style="annotate").endswith("She [Nora Quinn] left.")
    assert "She \\[Nora Quinn\\] left" in resolved(
        nlp, f"{text}\n\n[nora quinn]: /a", "markdown", style="annotate"
    )


def test_results_are_about_the_document_and_names_are_its_words(nlp):
    doc = resolve_document(nlp, PAGE, "html")
    (edit,) = resolve_text(doc, min_score=0.0).edits
    assert PAGE[edit.start : edit.end].startswith("It") and edit.text.startswith("Berg &amp; Sons Inc.")
    assert edit.source.span.doc is doc and edit.source.span.text.endswith("Sons Inc.")
    assert doc._.coref_chains[edit.chain].name == "Berg & Sons Inc."
    notes = resolve_document(nlp, NOTES, "markdown")
    assert notes._.coref_chains[0].name == "Queue<T>"
    assert "queue holds" in resolved(nlp, NOTES, "markdown", names={"Queue<T>": "the queue"})


def test_quotations_are_carried_over(nlp):
    (quote,) = resolve_document(nlp, "<p>&quot;I <i>won</i>,&quot; said Nora Quinn.", "html")._.coref_quotes
    assert (quote.span.text, quote.cue.text) == ("&quot;I <i>won</i>,&quot;", "said")


def test_spans_that_the_user_protects_stay(nlp):
    doc = resolve_document(nlp, "**Nora Quinn** sang. She left. She slept.", "markdown")
    assert doc._.coref_resolved.count("Nora Quinn") == 3
    doc.spans["coref_protected"] = [doc.char_span(21, 24)]
    assert doc._.coref_resolved == "**Nora Quinn** sang. She left. Nora Quinn slept."
    assert doc[-3:]._.coref_resolved == "Nora Quinn slept."


def test_a_stored_doc_still_knows_its_markup(nlp):
    doc, vocab = resolve_document(nlp, NOTES, "markdown"), spacy.blank("en").vocab
    copies = [
        doc.copy(),
        Doc(vocab).from_bytes(doc.to_bytes()),
        *DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(vocab),
        Doc(vocab).from_json(doc.to_json(underscore=["coref_chains", "coref_markup_v1"])),
        doc[:].as_doc(copy_user_data=True),
    ]
    assert [resolve_text(each, min_score=0.0).text for each in copies] == [NOTES_RESOLVED] * len(copies)
    assert pickle.loads(pickle.dumps(doc.user_data)) == doc.user_data


def test_the_first_stored_format_opens(nlp):
    (doc,) = DocBin().from_disk(ROOT / "tests/documents/data/markup-1.spacy").get_docs(nlp.vocab)
    assert resolve_text(doc, min_score=0.0).text == NOTES_RESOLVED


def test_joined_docs_keep_their_own_markups(nlp):
    other = "<p><code>Map</code> is a class. It holds keys."
    docs = [resolve_document(nlp, NOTES, "markdown"), resolve_document(nlp, other, "html")]
    joined = resolve_text(Doc.from_docs(docs, ensure_whitespace=False), min_score=0.0).text
    assert joined == NOTES_RESOLVED + other.replace("It", "<code>Map</code>")


def test_a_long_document_is_parsed_in_parts(nlp, monkeypatch):
    monkeypatch.setattr(nlp, "max_length", 48)
    text = "# Nora Quinn\n\n" + "- Rain fell on fields\n" * 4 + "\n**Nora Quinn** left."
    doc = resolve_document(nlp, text, "markdown")
    assert ["Nora Quinn"] * 2 in chain_texts(doc)


HISTORY = [
    ("user", "Who wrote this novel?"),
    ("assistant", "**Nora Quinn** wrote the novel.\n```\nit never ends"),
    ("user", "*Where* was she born?"),
]


@pytest.mark.parametrize(
    "messages",
    [
        HISTORY,
        [{"role": "assistant", "content": None}, *({"role": a, "content": b} for a, b in HISTORY)],
        [{"role": a, "content": [{"type": "image"}, {"type": "text", "text": b}]} for a, b in HISTORY],
        [SimpleNamespace(type=a, name=None, content=b) for a, b in HISTORY],
    ],
    ids=["pairs", "dicts", "parts", "objects"],
)
def test_the_last_question_is_resolved_against_the_history(nlp, messages):
    doc = resolve_document(nlp, messages, "markdown")
    assert [(turn.label_, turn.text) for turn in doc.spans["coref_turns"]] == HISTORY
    assert doc.spans["coref_turns"][-1]._.coref_resolved == "*Where* was Nora Quinn born?"


def test_a_messages_name_is_its_speakers(nlp):
    messages = [{"role": "user", "name": "Ida", "content": "I am tired."}, ("assistant", "I see.")]
    doc = resolve_document(nlp, messages)
    assert chain_texts(doc) == [["Ida", "I"], ["assistant", "I"]]
    assert resolve_text(doc, speakers=True, chains=["Ida"]).text.startswith("Ida: Ida is tired.")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"text", "not bytes"),
        (["text"], "Message 1 has no role"),
        ([{"role": "user", "text": "A"}], "Message 1 has no content"),
        ([{"role": "user", "content": 3}], "is int"),
    ],
)
def test_mistakes_are_named(nlp, text, message):
    with pytest.raises(CorefError, match=message):
        resolve_document(nlp, text)


def test_limits_and_a_missing_component_are_named(nlp, parser):
    with pytest.raises(CorefError, match="limit is 10,000,000"):
        resolve_document(nlp, "a" * (MAX_CHARACTERS + 1), "html")
    with pytest.raises(CorefError, match="add_pipe"):
        resolve_document(parser, "A")


@settings(derandomize=True, deadline=None, database=None, max_examples=30)
@given(st.tuples(documents, documents), st.sampled_from([None, "markdown", "html", "webvtt"]))
def test_any_text_comes_back_as_it_was(nlp, parts, markup):
    text = "{}Nora sang. {} She left.".format(*parts)
    text = cues(text) if markup == "webvtt" else text
    doc = resolve_document(nlp, text, markup)
    assert doc.text == text
    check_chains(doc)
    for edit in resolve_text(doc, min_score=0.0).edits:
        assert text[edit.start : edit.end] in ("She", "it") and edit.source is not None
