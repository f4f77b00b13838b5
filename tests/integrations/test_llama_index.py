import pytest

pytest.importorskip("llama_index.core", reason="needs the llama-index extra")

from llama_index.core import Document  # noqa: E402
from llama_index.core.ingestion import IngestionPipeline  # noqa: E402
from llama_index.core.node_parser import TokenTextSplitter  # noqa: E402
from llama_index.core.schema import MetadataMode  # noqa: E402

from spacy_coref_rules.integrations.llama_index import CorefTransformation  # noqa: E402
from tests.helpers import ROOT, code_blocks  # noqa: E402

DOCUMENTS = [
    Document(text="Nora Quinn sang in Cork.\n\nShe left, and she slept."),
    Document(text="She came."),
]
CHUNKS = ["Nora Quinn sang in Cork.", "Nora Quinn left, and she slept.", "She came."]
SPLITTER = TokenTextSplitter(chunk_size=8, chunk_overlap=0, separator="\n\n", tokenizer=str.split)


@pytest.mark.parametrize("inside", [True, False])
def test_it_splits_or_follows_a_splitter(nlp, inside):
    steps = [CorefTransformation(nlp, splitter=SPLITTER)] if inside else [SPLITTER, CorefTransformation(nlp)]
    nodes = IngestionPipeline(transformations=steps).run(documents=DOCUMENTS)
    assert [node.get_content(MetadataMode.EMBED) for node in nodes] == CHUNKS
    assert nodes[1].metadata == {"coref_names": ["Nora Quinn"]} and nodes[1].ref_doc_id == DOCUMENTS[0].doc_id
    assert DOCUMENTS[0].metadata == {}


def test_other_options_are_not_served_from_the_cache(nlp):
    first = IngestionPipeline(transformations=[CorefTransformation(nlp)])
    second = IngestionPipeline(
        transformations=[CorefTransformation(nlp, style="annotate")], cache=first.cache
    )
    assert "Nora Quinn left" in first.run(documents=DOCUMENTS)[0].text
    assert "She [Nora Quinn] left" in second.run(documents=DOCUMENTS)[0].text


def test_the_example_in_the_manual(nlp, monkeypatch):
    monkeypatch.setattr("spacy_coref_rules.pipeline.loading.load_base", lambda name: nlp)
    namespace = {"documents": [Document(text="# Life\n\nNora Quinn sang.\n\n# Later\n\nShe left.")]}
    exec(code_blocks(ROOT / "docs/chunks.md", "py")[1], namespace)
    assert namespace["chunks"][-1].metadata["coref_names"] == ["Nora Quinn"]
