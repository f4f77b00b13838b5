import shutil
import zlib

import pytest
import spacy
import srsly
from spacy.language import Language
from spacy.tokens import Doc, Span, Token
from spacy.util import ignore_error

from spacy_coref_rules import CorefError, ModelError, register_extensions
from tests.helpers import chain_texts, hand_parse

TEXT = "Nora lost her key."
CHAINS = [["Nora", "her"]]


@pytest.fixture
def component(parser):
    return parser.create_pipe("coref_rules")


@pytest.mark.parametrize("text", ["", " ", "\n\n\t", "\ufeff", "?!", "Hello", "\x00"])
def test_a_text_without_mentions_gives_no_chains(nlp, text):
    for doc in (nlp(text), *nlp.pipe([text, text])):
        assert (doc._.coref_chains, doc._.coref_resolved) == ([], text)


@pytest.mark.parametrize(
    ("disabled", "message"),
    [
        (["parser"], "needs a dependency parse.*'parser'"),
        (["tagger", "attribute_ruler", "lemmatizer"], "'tagger'"),
    ],
)
def test_a_missing_component_is_named(nlp, disabled, message):
    with pytest.raises(CorefError, match=message):
        nlp(TEXT, disable=disabled)
    with pytest.raises(CorefError, match=message):
        list(nlp.pipe([TEXT, TEXT], disable=disabled))


@pytest.mark.parametrize("disabled", [["ner"], ["lemmatizer"], ["attribute_ruler", "lemmatizer", "ner"]])
def test_other_components_are_optional(nlp, disabled):
    doc = nlp("Nora lost her key. She swore.", disable=disabled)
    assert chain_texts(doc) == [["Nora", "her", "She"]]
    assert doc._.coref_resolved == "Nora lost Nora's key. Nora swore."


def test_an_unsupported_language():
    with pytest.raises(CorefError, match="language 'fi'.*one of: .*en"):
        spacy.blank("fi").add_pipe("coref_rules")


def test_unknown_parser_labels(component, parser):
    with pytest.raises(CorefError, match="'obj'.*en_core_web_sm"):
        component(hand_parse(parser.vocab, "Nora/NNP/nsubj/1 saw/VBD/ROOT/1 him/PRP/obj/1"))


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"threshold": 2.0}, "0 to 1"),
        ({"extension_prefix": "a b"}, "Python name"),
        ({"scheme": "ace"}, "muc"),
    ],
)
def test_a_bad_setting(parser, config, message):
    with pytest.raises(CorefError, match=message):
        parser.create_pipe("coref_rules", config=config)


def test_the_error_handler_gets_only_the_bad_doc_and_the_rest_go_on(component, parser):
    docs, failed = [parser(TEXT), parser.make_doc("Not parsed."), parser(TEXT)], []
    component.set_error_handler(lambda name, pipe, bad, error: failed.extend(bad))
    assert [chain_texts(doc) for doc in component.pipe(docs)] == [CHAINS, CHAINS]
    assert failed == [docs[1]]


def test_a_failure_of_a_batch_alone_is_not_hidden(component, parser):
    find = component.stages["pleonastic"]
    component.stages["pleonastic"] = lambda mentions: find(mentions) if mentions.doc[-1] == 0 else 1 / 0
    with pytest.warns(UserWarning, match="ZeroDivisionError"):
        assert [chain_texts(doc) for doc in component.pipe(parser.pipe([TEXT] * 2))] == [CHAINS] * 2


def test_a_bad_doc_costs_its_neighbour_nothing_in_the_stage_pipes(parser):
    stage = parser.create_pipe("coref_pleonastic")
    stage.set_error_handler(ignore_error)
    (doc,) = stage.pipe([parser.create_pipe("coref_mentions")(parser("It is raining.")), parser(TEXT)])
    assert doc[0]._.coref_pleonastic


def test_stage_pipes_out_of_order_or_with_a_merge_between(parser):
    doc = parser("Nora Quinn lost her key.")
    with pytest.raises(CorefError, match="Add the component 'coref_mentions'"):
        parser.create_pipe("coref_constraints")(doc)
    with pytest.raises(CorefError, match="Add the component 'coref_constraints'"):
        parser.create_pipe("coref_selector")(parser.create_pipe("coref_mentions")(doc))
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[:2])
    with pytest.raises(CorefError, match="retokenized"):
        parser.create_pipe("coref_constraints")(doc)


@pytest.fixture(scope="module")
def saved(nlp, tmp_path_factory):
    folder = tmp_path_factory.mktemp("component")
    nlp.get_pipe("coref_rules").to_disk(folder)
    return folder


def repacked(**changes):
    return lambda data: zlib.compress(
        srsly.msgpack_dumps({**srsly.msgpack_loads(zlib.decompress(data)), **changes})
    )


DAMAGE = [
    ("selector.bin", None, "cannot read.*again"),
    ("meta.json", None, "cannot read.*again"),
    ("mentions.bin", lambda data: data[:100], "damaged.*again"),
    ("constraints.bin", lambda data: b"", "damaged.*again"),
    ("selector.bin", lambda data: data[:500] + bytes(20) + data[520:], "damaged.*again"),
    ("selector.bin", repacked(content={}), "damaged.*again"),
    ("selector.bin", repacked(format=2), "format 2.*Upgrade"),
    ("selector.bin", repacked(kind="corudis"), "'corudis'.*config"),
    ("meta.json", lambda data: b"[]", "damaged.*again"),
    ("meta.json", lambda data: data.replace(b"constraints", b"constraint"), "'constraint.bin'.*no stage"),
    ("meta.json", lambda data: data.replace(b"constraints", b"mentions"), "'mentions.bin', twice"),
    ("meta.json", lambda data: data.replace(b"constraints", b"linker"), "cannot read.*again"),
    ("meta.json", lambda data: data[:-3], "damaged.*again"),
    ("meta.json", lambda data: data.replace(b":1", b":9"), "format 9.*Upgrade"),
    ("meta.json", lambda data: data.replace(b'"en"', b'"de"'), "'de'.*its own language"),
]


@pytest.mark.parametrize(("name", "damage", "message"), DAMAGE)
def test_a_damaged_model(component, saved, tmp_path, name, damage, message):
    path = shutil.copytree(saved, tmp_path / "copy") / name
    if damage:
        path.write_bytes(damage(path.read_bytes()))
    else:
        path.unlink()
    with pytest.raises(ModelError, match=message):
        component.from_disk(path.parent)


@pytest.mark.parametrize("data", [b"", b"\xc1", b"text", srsly.msgpack_dumps([1])])
def test_damaged_bytes(component, data):
    with pytest.raises(ModelError, match="damaged"):
        component.from_bytes(data)


@pytest.fixture
def restore_extensions():
    yield
    register_extensions()


@pytest.mark.parametrize(
    ("holder", "name"),
    [(Doc, "coref_chains"), (Token, "coref_chains"), (Span, "coref_resolved"), (Token, "coref_pleonastic")],
)
def test_an_extension_that_another_package_uses_is_not_taken(restore_extensions, parser, holder, name):
    holder.set_extension(name, getter=len, force=True)
    with pytest.raises(CorefError, match=f"'{name}' belongs to another package.*extension_prefix"):
        parser.create_pipe("coref_rules")
    assert holder.get_extension(name)[2] is len
    assert parser.create_pipe("coref_rules", config={"extension_prefix": "mine"})(parser(TEXT))._.mine_chains


def test_a_name_that_is_merely_reserved_is_taken(restore_extensions, resolve):
    Doc.set_extension("coref_chains", default=None, force=True)
    assert chain_texts(resolve(TEXT)) == CHAINS


def test_a_component_that_writes_the_extension_is_named():
    Language.component("other_resolver", assigns=["doc._.coref_chains"], func=lambda doc: doc)
    nlp = spacy.blank("en")
    nlp.add_pipe("other_resolver")
    with pytest.raises(CorefError, match="the component 'other_resolver'.*extension_prefix"):
        nlp.add_pipe("coref_rules")
