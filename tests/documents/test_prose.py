"""What the parser is shown of each kind of document. Code is in backticks here, and an address is @."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_coref_rules.core.cleaned import changed
from spacy_coref_rules.documents.prose import READERS, prepare, read_prose
from spacy_coref_rules.documents.reading import MAX_NESTING
from spacy_coref_rules.errors import CorefError


def prose(text, markup=None, language="en"):
    document = prepare(read_prose(text, markup, language))
    shown = document.cleaned.text
    for name, code in document.stand_ins.items():
        shown = shown.replace(name, f"`{code}`" if code else "@")
    return shown.replace("\n\n", " | ")


def turns(text, markup=None):
    reading = read_prose(text, markup, "en")
    place = reading.prose.place_of
    return [(speaker, reading.prose.text[place(a) : place(b)].strip()) for a, b, speaker in reading.turns]


MARKDOWN = [
    ("# Zoë\nShe *ran* __far__.", "Zoë | She ran far."),
    ("Title {#it}\n=====\nOne\ntwo.", "Title | One two."),
    ("---\nlang: it\n---\nText\n\n---\nMore\n\n---\n", "Text | More"),
    ("\ufeff+++\r\nit = 1\r\n+++\r\nText\r\nhere", "Text here"),
    ("A\r\r    it\r\rB", "A | B"),
    ("1. One\n   ```\n   it\n   ```\n2. Two\n   - [x] three\n", "One | Two | three"),
    ("Before\n\n~~~\nit never ends", "Before"),
    ("> One\n> two\n>> three\n\n> [!NOTE]\n> Four", "One two | three | Four"),
    ("| A | B |\n|---|---|\n| c \\| d | `e` |", "A | B | c | d | `e`"),
    ('[A](/it "it") ![it](it.png) <http://it.org> [b][it]\n\n[it]: /it "it"', "A @ b"),
    ("See [the guide][it].", "See [the guide]."),
    ("A&amp;B \\*c\\* &#x1F600; ``a`b``", "A&B *c* 😀 `a`b`"),
    ("One[^it].\n\n[^it]: Two.", "One. | Two."),
    ("If $it > 0$ then\n\n$$\nit\n$$", "If @ then | @"),
    ("Press <kbd>it</kbd><!-- it --><br>now ~~it~~", "Press `it`\nnow"),
    ("> <p title='it'>A &lt;\n> b</p>\n\n<script>\nit\n\nit\n</script>\nC", "A < b | C"),
    ("Type <code>it\n\nNext", "Type `it` | Next"),
    ('!!! note "Try it"\n    One.\n\n:::tip Try it\nTwo.\n:::', "One. | Two."),
    ("import It from './it'\n\n<It a='it' />\n\nHi {{ it }}{% if it %} {{< it >}}there", "Hi @ there"),
    ("**Setup**\nOpen it.\n\n**Ida**\nsings.", "Setup\nOpen it. | Ida sings."),
]
HTML = [
    ("<title>A</title><style>it</style><h1>B</h1>C<p>D<li>E<td>F", "A | B | C | D | E | F"),
    ("<p>O<b>n</b>e\n   two&nbsp;&copy2024 &he; a < b", "One two ©2024 &he; a < b"),
    ('<a title="a > it" href=it>A</a><img alt=it><input value="it">', "A"),
    ("A<script>if (it < 1) '</p>it'</script>B<textarea>it</textarea>C", "AB | C"),
    ("A <script>it", "A"),
    ("A <script src=x />it</script>B", "A B"),
    ('<?xml version="1.0"?><script src="x"/>A', "A"),
    ("A <!-- it -- > it --> B <!--> C <![if it]> D <?it?> E <!-- it --!> F <!-- it", "A B C D E F"),
    ("A <a href='it", "A"),
    ("<ul><li><pre>it</ul>A</span></div></p>B", "A | B"),
    ("<p hidden>it<p>A <span style='display: none'>it <span>it</span> it</span>B", "A B"),
    ("<div hidden><div>it</div>it</div>A<template><p>it</template>", "A"),
    ("<p>A <code>x&lt;T&gt;<i>.y</i></code> B <code>it<p>it", "A `x<T>.y` B `it` | `it`"),
    ("<table><td><code>it<td>A</table>", "`it` | A"),
    ("A<svg><path/><text>it</text></svg> <math><mi>it</mi></math> B<svg><p>C", "A @ B | C"),
    ('A.<sup class="reference"><a>[1]</a></sup> B<sup>2</sup> 1<sup>st</sup><br>C', "A. B 1st\nC"),
    ("<p>A<li>B<b>" * 2 * MAX_NESTING, " | ".join(["A", "B"] * 2 * MAX_NESTING)),
]
PLAIN = [
    ("A.[1][2] B [3, 4] c[note 1].[citation needed] D.[5]E", "A. B c. D. E"),
    ("Shown (Lund et al., 2020; Roy and Lee 2019) (She left in 1990).", "Shown (She left in 1990)."),
    ("See https://a.org/it/(its), (www.it.org) or it@it.org.", "See @), (@) or @."),
    ("In /usr/it/its, C:\\it, a.org/it and src/it.py, he/she", "In @, @, @ and @, he/she"),
    ("Call `next(it)`, `not this' or `that'.", "Call `next(it)`, `not this' or `that'."),
    ("A:\n```\nit\n```\n>>> print(it)\nB", "A: | B"),
    ("**Ida** is _here_ [now](/it), a_b 2*3", "Ida is here now, a_b 2*3"),
    ("Pack:\n- a coat\n* boots\n1. Meet me", "Pack: | a coat | boots | Meet me"),
    (
        "The com-\nmittee has infor-\r\n  mation on Hal\u00ad\nvor.",
        "The committee has information on Halvor.",
    ),
    ("A well-\nknown, Oslo-\nbased Anne-\nMarie", "A well-known, Oslo-based Anne-Marie"),
    ("Both pre-\nand post-war", "Both pre- and post-war"),
    ("A data-\nbase is a data-base.", "A data-base is a data-base."),
    ("A " + "iT+/" * 40, "A @"),
]


@pytest.mark.parametrize(
    ("markup", "text", "shown"),
    [
        pytest.param(markup, *case, id=f"{markup}-{number}")
        for markup, cases in (("markdown", MARKDOWN), ("html", HTML), (None, PLAIN))
        for number, case in enumerate(cases)
    ],
)
def test_only_prose_is_shown(markup, text, shown):
    assert prose(text, markup) == shown


def test_german_compounds_are_joined():
    text = "Die Bundes-\nregierung plant Ein-\nund Ausgänge in Baden-\nWürttemberg."
    assert prose(text, None, "de") == "Die Bundesregierung plant Ein- und Ausgänge in Baden-Württemberg."


def cues(*payloads, head="WEBVTT\n\n"):
    return head + "".join(f"{n}\n00:0{n}.000 --> 00:0{n}.900\n{each}\n\n" for n, each in enumerate(payloads))


@pytest.mark.parametrize(
    ("markup", "text", "shown"),
    [
        (
            "webvtt",
            cues("A &amp; <i>b</i>\nc", "d.", head="WEBVTT it\n\nNOTE it\n\nSTYLE\n::it {}\n\n"),
            "A & b c d.",
        ),
        ("webvtt", cues(" \nA<00:00.500><c> b</c>", "A b\n ", "A b\nc [Music]"), "A b c"),
        ("webvtt", cues("<v.loud Ida>A", "<v Ida>b.</v>", "<v Sam>C."), "Ida | A b. | Sam | C."),
        (
            "webvtt",
            cues("Ida Lund: I am", "Ida Lund: here.", "Sam Roy: Yes."),
            "Ida Lund: I am here. | Sam Roy: Yes.",
        ),
        ("webvtt", "WEBVTT\n", ""),
        (
            "srt",
            cues("{\\an8}<font color=red>A &amp;</font>", "- B.\n- C.", head="\ufeff"),
            "A &amp; | B. | C.",
        ),
        ("srt", cues("A", "1984", head="").replace("\n", "\r\n").replace(".", ","), "A 1984"),
        ("srt", cues("A", "b", head="").replace("\n\n", "\n"), "A b"),
    ],
)
def test_subtitles_are_read_across_their_cues(markup, text, shown):
    assert prose(text, markup) == shown


@pytest.mark.parametrize(
    "text",
    [
        "I agree.\n\nOn Mon, 3 May 2024 at 10:42 AM, Ida Lund <ida@example.org>\nwrote:\n> I lost\n> it.\n",
        "I agree.\r\n\r\n> On May 3, 2024, at 10:42, Ida Lund <i@example.org> wrote:\r\n> \r\n> I lost it.",
        'I agree.\n\n"Ida Lund" <ida@example.org> writes:\n> I lost it.',
        "\ufeffI agree.\n\nOn May 3 at 9:42\u202fAM Ida\u00a0Lund wrote:\n\x1b[32m>\u00a0I lost it.\x1b[0m",
        "I agree.\n\nAm 03.05.2024 um 10:42 schrieb Ida Lund:\n> I lost it.",
        "I agree.\n\nIda Lund <i@example.org> schrieb am Fr., 3. Mai 2024, 10:42:\n\n> I lost it.",
        "I agree.\n\n-----Original Message-----\n"
        "From: Ida Lund [mailto:i@example.org]\nSent: 3 May\n\nI lost it.",
    ],
)
def test_quoted_mail_is_its_senders(text):
    assert turns(text) == [("?", "I agree."), ("Ida Lund", "I lost it.")]
    assert prose(text) == "I agree. | Ida Lund | I lost it."


def test_each_depth_of_a_thread_has_its_sender():
    text = "From: Al Roy <a@example.org>\nTo: Ida\nSubject: Hats\n\n"
    text += "Ida wrote:\n> Sam wrote:\n> > A.\n> B.\n\nC.\n> D."
    assert turns(text) == [("Al Roy", "Hats"), ("Sam", "A."), ("Ida", "B."), ("Al Roy", "C."), ("Ida", "D.")]
    assert turns("> A.\n\nB.") == [(">", "A."), ("?", "B.")]
    assert turns("The dose was\n" * 12 + "> 5 mg.") == []
    assert turns("From: Oslo\nTo: Bergen\n\nIn 1990 Ida wrote:\n\nI am here.") == []


@pytest.mark.parametrize(
    ("markup", "text", "message"),
    [
        ("html", "\n" + "<div>" * (MAX_NESTING + 1), "line 2 .* nested more than 512"),
        ("markdown", ">" * (MAX_NESTING + 1), "nested"),
        (None, "> " * (MAX_NESTING + 1), "nested"),
        ("srt", "Just some words.", "no subtitles"),
        (None, "%PDF-1.7", "not text"),
        ("html", "\x89PNG\0\0\0", "not text"),
        (None, "A \ud83d", "surrogate"),
        ("rst", "A", "no markup 'rst'"),
    ],
    ids=range(8),
)
def test_refusals_name_the_cause(markup, text, message):
    with pytest.raises(CorefError, match=message):
        prose(text, markup)


FRAGMENTS = (
    "\n|\n\n|\r\n|\r| |\t|> |- |# |*|**|_|`|```|[|]|](x)|[1]|"
    "<p>|</p>|<code>|<!--|-->|<v A>|<|&amp;|&#0;|&|\\|$|\ufffc|é|😀|"
    "it|Ida|Sam|: |0:01|00:01.000 --> 00:02.000\n|a-\nb|From: A <a@b.c>\nSubject: B\n|A wrote:\n|http://a|\u0301|\ufeff|Zorvaa"
).split("|")
documents = st.lists(st.sampled_from([*FRAGMENTS, "|"]), max_size=25).map("".join)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(documents, st.sampled_from([None, *READERS]))
def test_prose_maps_back_in_order_and_can_be_stored(text, markup):
    text = cues(text) if markup in ("srt", "webvtt") else text
    cleaned = read_prose(text, markup, "en").prose
    assert (cleaned.starts < cleaned.ends).all()
    for at in range(1, len(cleaned.text)):
        assert cleaned.ends[at - 1] <= cleaned.starts[at] or cleaned.text[at - 1 : at + 1] == "\n\n"
    again = changed(text, cleaned.changes())
    assert (again.text, again.starts.tolist()) == (cleaned.text, cleaned.starts.tolist())
