import gc
import json
import weakref

import pytest
from spacy.tokens import Doc

from spacy_coref_rules import CorefError, render, resolve_text
from spacy_coref_rules.annotations import chains as chains_module
from spacy_coref_rules.annotations.index import Index, read_index
from tests.helpers import chain_texts

TEXT = "Although he#1 was tired, Paul#1 cooked. He#1 and his#1 wife#3 ate, and they#2 talked. She#3 yawned."


@pytest.fixture
def doc(marked):
    return marked(TEXT.replace("He#1", "He#1#2+"))


def test_coreferee_s_reading_api(doc, capsys):
    chains = doc._.coref_chains
    chains.print()
    lines = ["0: he(1), Paul(5), He(8), his(10)", "1: [He(8); wife(11)], they(15)", "2: wife(11), She(18)"]
    assert capsys.readouterr().out.splitlines() == lines
    assert chains.pretty_representation == "; ".join(lines)
    assert len(chains) == len(chains.chains) == 3
    assert [chain.index for chain in chains] == [0, 1, 2]
    assert chains[0].most_specific_mention_index == 1
    assert chains[1].mentions[0].token_indexes == [8, 11]
    assert (chains[1][0].root_index, chains[1][0][1]) == (8, 11)
    assert [chain.index for chain in doc[8]._.coref_chains] == [0, 1]
    assert not doc[0]._.coref_chains


def test_a_mention_is_sliced_and_searched_as_in_coreferee(doc):
    chain = doc._.coref_chains[1]
    pair = chain[0]
    assert (pair[:1], pair[-1], pair[::-1]) == ([8], 11, [11, 8])
    assert 11 in pair and 9 not in pair and "start" in pair
    # There too, a chain holds mentions and a mention holds numbers.
    assert doc[8] not in chain and doc[8] not in pair
    assert chain[1:] == [chain[1]]
    with pytest.raises(KeyError):
        pair["text"]


def test_a_mention_has_a_short_form(marked):
    first, second = marked("Ruth Oyama#1, who sails, lost her#1 key.")._.coref_chains[0]
    assert first.span.text.startswith("Ruth Oyama, who sails")
    assert (first.short.text, first.short.start, second.short) == ("Ruth Oyama", 0, second.span)


def test_resolve_gives_the_most_specific_heads(doc):
    resolve = doc._.coref_chains.resolve
    assert resolve(doc[1]) == resolve(doc[8]) == [doc[5]]
    assert resolve(doc[15]) == [doc[5], doc[11]]
    assert doc[18]._.coref_chains.resolve(doc[18]) == [doc[11]]
    assert resolve(doc[5]) is resolve(doc[11]) is resolve(doc[0]) is None


def test_a_mention_knows_its_link(doc):
    first, second = doc._.coref_chains[2]
    assert (first.span.text, first.root.text, first.antecedent, first.rule) == (
        "his wife",
        "wife",
        None,
        None,
    )
    assert (second.antecedent, second.rule, second.score) == (first, "by_hand", 1.0)
    assert doc._.coref_chains[2].main == first


def test_chains_are_plain_json_with_character_offsets(doc):
    plain = json.loads(json.dumps(doc._.coref_chains))
    assert [[doc.text[m["start"] : m["end"]] for m in chain] for chain in plain] == chain_texts(doc)
    assert plain[2][1] == {
        **{"start": 74, "end": 77, "root": 74, "short": [74, 77], "kind": "personal", "specificity": 0},
        **{"antecedent": [43, 51], "rule": "by_hand", "score": 1.0, "members": []},
        **{"label": "person", "gender": "feminine"},
    }


def test_a_loop_over_tokens_builds_the_chains_only_once_more(doc):
    built = [doc._.coref_chains[0] for _ in doc] + [doc[1]._.coref_chains[0]]
    assert len({id(chain) for chain in built}) <= 2


def test_new_chains_replace_those_that_were_read(doc):
    doc._.coref_chains = doc._.coref_chains[2:]
    assert chain_texts(doc) == [["his wife", "She"]]
    doc.user_data.clear()
    assert doc._.coref_chains == []


def test_a_mention_keeps_its_doc_and_nothing_else_does(nlp):
    doc = nlp("Nora lost her key.")
    mention, alive = doc._.coref_chains[0][1], weakref.ref(doc)
    assert doc._.coref_resolved == "Nora lost Nora's key."
    del doc
    assert mention.span.text == "her"
    del mention
    gc.collect()
    assert alive() is None


@pytest.mark.parametrize("value", [None, "text", [[1]], [[{"start": 0}]], object()])
def test_foreign_values_are_refused_and_nothing_is_lost(doc, value):
    with pytest.raises(CorefError, match="extension_prefix"):
        doc._.coref_chains = value
    assert len(doc._.coref_chains) == 3


def test_chains_of_a_longer_text_are_refused(doc, parser):
    with pytest.raises(CorefError, match="does not fit"):
        parser("Short.")._.coref_chains = doc._.coref_chains


@pytest.fixture
def built(monkeypatch):
    """Counts the mentions that are made."""
    made, init = [], chains_module.Mention.__init__
    monkeypatch.setattr(chains_module.Mention, "__init__", lambda *given: made.append(1) or init(*given))
    return made


def test_reading_many_docs_in_one_loop_builds_each_a_fixed_number_of_times(doc, built):
    docs = [Doc.from_docs([doc] * 5) for _ in range(12)]
    for tokens in zip(*docs):
        for token in tokens:
            assert len(token.doc._.coref_chains) == 15
            token._.coref_chains  # noqa: B018
    assert len(built) <= 3 * 12 * 5 * 8


def test_reading_two_prefixes_in_one_loop_builds_each_a_fixed_number_of_times(doc, resolve, built):
    both = Doc.from_docs([resolve(doc, extension_prefix="second")] * 5)
    size = sum(map(len, both._.coref_chains + both._.second_chains))
    for token in both:
        token._.coref_chains, token._.second_chains  # noqa: B018
    assert size < len(built) <= 3 * size


def test_docs_that_were_read_in_turn_are_freed_and_stored_without_their_chains(doc):
    first, second, third = doc.copy(), doc.copy(), doc.copy()
    stored, alive = first.to_bytes(), weakref.ref(first)
    for _ in range(4):
        assert first._.coref_chains == second._.coref_chains
    assert first.to_bytes() == stored
    assert first.copy()._.coref_chains[0].main.span.doc is not first
    assert third._.coref_chains == third._.coref_chains
    del first
    gc.collect()
    assert alive() is None


def test_a_loop_over_a_long_doc_compares_a_bounded_number_of_tokens_at_each_read(doc, monkeypatch):
    long = Doc.from_docs([doc] * 150)
    index, compared = Index(long, "coref"), []

    class Counting:
        user_data = long.user_data

        def __len__(self):
            return len(long)

        def to_array(self, name):
            compared.append(len(long))
            return long.to_array(name)

    assert all(index.is_current(Counting()) for _ in long)
    assert 0 < sum(compared) <= 300 * len(long) < len(long) ** 2 / 5


@pytest.mark.parametrize("read", [render, resolve_text])
def test_an_unknown_prefix_is_refused(doc, parser, read):
    for each in (doc, parser("No chains here.")):
        with pytest.raises(CorefError, match="prefix 'corf'.*'extension_prefix'.*'coref'"):
            read(each, prefix="corf")


def test_a_stored_mention_in_no_chain_can_be_given_one(marked):
    part = marked("Mrs. Holt#1 fed the cat#2. It#2 purred. She#1 left.")[:9].as_doc(copy_user_data=True)
    index = read_index(part, "coref")
    chain = chains_module.lone_chain(part, index, 0, 9)
    assert chain_texts(part) == [["the cat", "It"]]
    assert (str(chain), chain.index, chain.label, chain.gender) == ("[Mrs. Holt]", 1, "person", "feminine")
    assert chains_module.lone_chain(part, index, 14, 21) is None
