import os
import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from spacy.tokens import Doc

from spacy_coref_rules import CorefError, render
from spacy_coref_rules.rendering import cast


class Reader(HTMLParser):
    """The tags of a page, and its text with each mention in brackets."""

    def __init__(self, page):
        super().__init__()
        self.tags, self.mentions, self.texts, self._in_text = set(), [], [], False
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        attributes = dict(attributes)
        if attributes.get("class") == "text":
            self._in_text = True
            self.texts.append("")
        elif self._in_text and tag == "mark":
            self.mentions.append(attributes)
        if attributes.get("class") == "speaker":
            self.handle_data(f"{attributes['data-name']}:")
        self.handle_data({"mark": "[", "q": "<"}.get(tag, ""))

    def handle_endtag(self, tag):
        self._in_text &= tag != "div"
        self.handle_data({"mark": "]", "q": ">"}.get(tag, ""))

    def handle_data(self, data):
        if self._in_text:
            self.texts[-1] += data


def listed(page):
    """The words of each row of the entity list."""
    rows = re.findall(r'<div class="entity".*?</svg>', page, re.DOTALL)
    return [re.findall(r">([^<>]+)<", row) for row in rows]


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


def test_the_list_says_who_each_entity_is_and_where_it_appears(marked):
    page = render(marked("A dog#1 chased Ruth Oyama#2. It#1 fled, and Oyama#2 lost her#2 temper."))
    assert listed(page) == [
        ["Ruth Oyama", "person · feminine · 3 mentions", "also Oyama"],
        ["a dog", "animal · 2 mentions"],
    ]
    assert re.findall(r'data-cells="(.*?)"', page) == ["20 66 80", "0 40"]


def test_a_quotation_has_its_speaker_even_one_who_is_named_once(nlp):
    doc = nlp('"The road is closed," said Ida Berg.')
    assert Reader(render(doc)).texts == ['Ida Berg:<"The road is closed,"> said [Ida Berg].']
    assert listed(render(doc)) == [["Ida Berg", "person · 1 mention, 1 quotation"]]
    assert Reader(render(doc[2:4])).texts == ["Ida Berg:<road is>"]


def test_a_long_text_is_cut_into_blocks_and_loses_nothing(nlp):
    speech = nlp(f'Ida Berg said: "{"The old road was closed, so I left it. " * 5}"\n')
    doc = Doc.from_docs([speech] * 60, ensure_whitespace=False)
    page = render(doc)
    assert page.count('class="block"') > 2 and "<summary>" in page
    assert re.sub(r"Ida Berg:|[][<>]", "", Reader(page).texts[0]) == doc.text


def test_a_block_ends_the_quotation_that_it_cuts_and_the_next_resumes_it(nlp):
    doc = Doc(nlp.vocab, words=["Rain", "fell", "."] * 1500)
    quote = dict.fromkeys(("cue", "speaker_mention", "addressee_mention", "rule", "score"))
    doc._.coref_quotes = [{**quote, "start": 0, "end": len(doc.text) - 1}]
    blocks = re.findall(r'<span class="block".*?</span>', render(doc))
    assert len(blocks) > 2 and all(block.count("<q>") == block.count("</q>") == 1 for block in blocks)


def test_sentences_cost_work_in_proportion_to_the_doc(doc, monkeypatch):
    """Counts how often a mention's place is looked at."""
    looks = []

    class Watched(cast.Row):
        start = property(lambda row: looks.append(1) or row[0])

    monkeypatch.setattr("spacy_coref_rules.annotations.index.Row", Watched)
    work = []
    for copies in (50, 200):
        looks.clear()
        assert render(Doc.from_docs([doc] * copies).sents).count("<section") == 2 * copies
        work.append(len(looks))
    assert 4 * work[0] <= work[1] < 6 * work[0]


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
    assert page.mentions[0]["title"] == f"Chain 0: {doc._.coref_chains[0].name}\n{hostile}, score 1.00"
    assert "<img/src=x>" in doc._.coref_chains[0].name


def test_the_page_is_self_contained_and_a_notebook_gets_its_body(doc):
    page = render(doc)
    assert not any(sign in page for sign in ("http", "src=", "href=", "url(", "@import"))
    assert Reader(page._repr_html_()).tags == {"style", "div", "section", "mark", "svg", "path", "script"}


def test_a_text_is_refused():
    with pytest.raises(CorefError, match="Doc or a Span, not str"):
        render("Nora rang.")


POINT = """<script>
document.querySelectorAll(".text .mention")[2].dispatchEvent(new MouseEvent("mouseover", {bubbles: true}));
const lit = [...document.querySelectorAll(".text .lit")].map((mention) => mention.textContent);
document.title = lit.join("+") + "=" + document.querySelector(".tip").textContent.split("\\n")[1];
const click = (target, clientX) => {
  target.dispatchEvent(new MouseEvent("click", {bubbles: true, clientX}));
  document.title += "|" + document.activeElement.textContent;
};
const [name, strip] = document.querySelector(".entity").querySelectorAll(".mention, svg");
click(name), click(name), click(strip, strip.getBoundingClientRect().left);
</script>"""


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium on the PATH")
def test_pointing_at_a_mention_lights_its_chain_and_the_list_leads_to_it_in_a_browser(doc, tmp_path):
    page = tmp_path / "page.html"
    page.write_text(render(doc).replace("</body>", f"{POINT}</body>"), "utf-8")
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    flags += " --disable-component-update --disable-sync --dump-dom"
    flags += " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = ["chromium", *flags.split(), f"--user-data-dir={tmp_path / 'profile'}", page.as_uri()]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=180, check=True)
    assert "<title>Paul+his=by_hand → Paul, score 0.87|Paul|his|Paul</title>" in result.stdout
