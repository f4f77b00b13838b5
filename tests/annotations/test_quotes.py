import json

import pytest
from spacy.pipeline.functions import merge_entities
from spacy.tokens import Doc, DocBin

from spacy_coref_rules import CorefError, resolve_long
from tests.annotations.test_storage import DATA, JOURNEYS, load_doc, load_docbin
from tests.helpers import chain_texts

TEXT = '"I lost my key, Felix," said Nora Quill.\n\n"It is on the hook," Hugo called.'
QUOTES = [
    ('"I lost my key, Felix,"', "Nora Quill", "Felix", "said"),
    ('"It is on the hook,"', "Hugo", "Nora Quill", "called"),
]


def plain(doc):
    return [
        (quote.span.text, *(chain and chain.main.span.text for chain in (quote.speaker, quote.addressee)))
        + (quote.cue and quote.cue.text,)
        for quote in doc._.coref_quotes
    ]


def through_json(*names):
    return lambda doc: Doc(doc.vocab).from_json(json.loads(json.dumps(doc.to_json(list(names)))))


QUOTE_JOURNEYS = JOURNEYS | {
    "json": through_json("coref_chains", "coref_quotes"),
    "json_quotes_first": through_json("coref_quotes", "coref_chains"),
    "json_entries": through_json("coref_mention_v1", "coref_quote_v1"),
    "merge": merge_entities,
}


@pytest.fixture
def doc(nlp):
    return nlp(TEXT)


@pytest.mark.parametrize("journey", QUOTE_JOURNEYS)
def test_quotations_survive(doc, journey):
    chains, scores = chain_texts(doc), [quote.score for quote in doc._.coref_quotes]
    after = QUOTE_JOURNEYS[journey](doc)
    assert plain(after) == QUOTES
    assert (chain_texts(after), [quote.score for quote in after._.coref_quotes]) == (chains, scores)


def test_they_cross_processes(nlp):
    assert list(map(plain, nlp.pipe([TEXT, "No one spoke."], n_process=2))) == [QUOTES, []]


def test_a_speaker_named_once_has_a_chain_outside_the_docs_chains(doc):
    first, second = doc._.coref_quotes
    chains = doc._.coref_chains
    assert first.speaker == second.addressee == chains[first.speaker.index]
    assert all(len(chain) > 1 for chain in chains)
    assert len(second.speaker) == 1 and second.speaker.label == "person"
    assert len(chains) <= first.addressee.index != second.speaker.index >= len(chains)


def test_joined_docs_keep_their_speakers_apart(doc, nlp):
    joined = Doc.from_docs([doc, nlp("Nothing here."), doc])
    assert plain(joined) == QUOTES * 2
    assert len({quote.speaker.index for quote in joined._.coref_quotes}) == 4


def test_a_part_keeps_what_lies_inside_it(doc, nlp):
    second = doc._.coref_quotes[1].span
    assert plain(doc[second.start :].as_doc(copy_user_data=True)) == [(second.text, "Hugo", None, "called")]
    opening = doc[:1].as_doc(copy_user_data=True)
    assert plain(Doc.from_docs([opening, nlp("The river rose all night. " * 5)])) == []


def test_running_again_replaces_them(nlp, doc):
    assert plain(nlp.get_pipe("coref_rules")(doc)) == QUOTES


def test_they_are_carried_back_from_a_cleaned_text(nlp):
    doc = resolve_long(nlp, "  “I lost   my\nkey, Felix,” said Nora Quill.", clean=True)
    assert plain(doc) == [("“I lost   my\nkey, Felix,”", *QUOTES[0][1:])]


@pytest.mark.parametrize("value", [3, [{"start": 0}], "text", [{"start": 0, "end": 999}]])
def test_other_values_are_refused_and_nothing_is_lost(doc, value):
    with pytest.raises(CorefError, match="coref_quotes takes only"):
        doc._.coref_quotes = value
    assert plain(doc) == QUOTES


def test_a_later_format_is_refused(doc):
    doc.user_data = {
        (a, name.replace("quote_v1", "quote_v2"), *rest): v for (a, name, *rest), v in doc.user_data.items()
    }
    with pytest.raises(CorefError, match="coref_quote_v2.*Upgrade"):
        doc._.coref_quotes  # noqa: B018


def test_quotations_stored_in_version_1_still_load(nlp):
    """Never write this file again."""
    (doc,) = DocBin().from_disk(DATA / "quotes-1.spacy").get_docs(nlp.vocab)
    assert plain(doc) == QUOTES


@pytest.mark.parametrize("load", [load_doc, load_docbin])
def test_docs_stored_before_quotations_have_none(nlp, load):
    assert load(nlp.vocab)._.coref_quotes == []
