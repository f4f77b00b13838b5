import os
import shutil
import subprocess
from html.parser import HTMLParser

import pytest

from spacy_coref_rules import CorefError, render


class Reader(HTMLParser):
    """The tags of a page, and its text with each mention in brackets."""

    def __init__(self, page):
        super().__init__()
        self.tags, self.mentions, self.texts, self._in_text = set(), [], [], False
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if dict(attributes).get("class") == "text":
            self._in_text = True
            self.texts.append("")
        elif self._in_text:
            self.mentions.append(dict(attributes))
            self.texts[-1] += "["

    def handle_endtag(self, tag):
        self._in_text &= tag != "div"
        self.handle_data("]")

    def handle_data(self, data):
        if self._in_text:
            self.texts[-1] += data


@pytest.fixture
def doc(marked):
    return marked("Paul#1 rang his#1@0.87 sister#2.\n\n  She#2 was out.")


def test_mentions_nest_and_carry_their_chain_rule_and_score(doc):
    page = Reader(render(doc))
    assert page.texts == ["[Paul] rang [[his] sister].\n\n  [She] was out."]
    assert [mention["data-label"] for mention in page.mentions] == ["0", "1", "0", "1"]
    assert page.mentions[2]["title"] == "Chain 0: Paul\nby_hand → Paul, score 0.87"


def test_several_docs_a_span_and_an_empty_doc(doc, nlp):
    assert Reader(render([doc[1:4], nlp(""), doc[3:]])).texts == [
        "rang [[his] sister]",
        "",
        "sister.\n\n  [She] was out.",
    ]


def test_a_plural_lights_its_members(nlp):
    doc = nlp("Maria phoned David. They argued.")
    (plural,) = Reader(render(doc)).mentions
    assert (plural["data-label"], plural["title"]) == ("+", "stands for Maria + David")


def test_users_text_stays_text(parser, nlp):
    hostile = "\"><img/src=x>&amp;</body>'"
    doc = parser(f"{hostile} lost it <script>alert(1)</script>")
    mention = {
        "kind": "noun",
        "specificity": 1,
        "antecedent": None,
        "rule": hostile,
        "score": 1,
        "members": [],
    }
    doc._.coref_chains = [
        [{**mention, "start": 0, "end": len(hostile), "root": 0, "short": [0, len(hostile)]}]
    ]
    doc.user_data["title"] = hostile
    html = render(doc, title=hostile)
    page = Reader(html)
    assert page.tags - Reader(render(nlp("Nora lost her key."))).tags == {"h2"}
    assert html.count("<script>") == 1
    assert page.texts == [f"[{hostile}] lost it <script>alert(1)</script>"]
    assert page.mentions[0]["title"] == f"Chain 0: {hostile}\n{hostile}, score 1.00"


def test_the_page_is_self_contained_and_a_notebook_gets_its_body(doc):
    page = render(doc)
    assert not any(sign in page for sign in ("http", "src=", "href=", "url(", "@import"))
    assert Reader(page._repr_html_()).tags == {"style", "div", "section", "mark", "script"}


def test_a_text_is_refused():
    with pytest.raises(CorefError, match="Doc or a Span, not str"):
        render("Nora rang.")


POINT = """<script>
document.querySelectorAll(".text .mention")[2].dispatchEvent(new MouseEvent("mouseover", {bubbles: true}));
const lit = [...document.querySelectorAll(".text .lit")].map((mention) => mention.textContent);
document.title = lit.join("+") + "=" + document.querySelector(".tip").textContent.split("\\n")[1];
</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on the PATH")
def test_pointing_at_a_mention_lights_its_chain_in_a_browser(doc, tmp_path):
    page = tmp_path / "page.html"
    page.write_text(render(doc).replace("</body>", f"{POINT}</body>"), "utf-8")
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    flags += " --disable-component-update --disable-sync --dump-dom"
    flags += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = ["chromium", *flags.split(), f"--user-data-dir={tmp_path / 'profile'}", page.as_uri()]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=180, check=True)
    assert "<title>Paul+his=by_hand → Paul, score 0.87</title>" in result.stdout
