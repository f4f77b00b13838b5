import asyncio

import pytest

splitters = pytest.importorskip("langchain_text_splitters", reason="needs the dev extra")

from langchain_core.documents import Document  # noqa: E402
from langchain_core.messages import AIMessage, HumanMessage  # noqa: E402

from spacy_coref_rules import resolve_document  # noqa: E402
from spacy_coref_rules.integrations.langchain import CorefTransformer  # noqa: E402
from tests.helpers import ROOT, code_blocks  # noqa: E402

DOCUMENTS = [
    Document("Nora Quinn sang.\n\nShe left, and she slept.", metadata={"source": "a"}),
    Document("Tom Vale sang.\n\nHe left.", metadata={"source": "a"}),
]
CHUNKS = ["Nora Quinn sang.", "Nora Quinn left, and she slept.", "Tom Vale sang.", "Tom Vale left."]


def test_it_splits_or_follows_a_splitter(nlp):
    splitter = splitters.RecursiveCharacterTextSplitter(chunk_size=16, chunk_overlap=0, separators=["\n\n"])
    own = CorefTransformer(nlp, splitter=splitter).transform_documents(DOCUMENTS)
    assert [each.page_content.strip() for each in own] == CHUNKS
    assert own[3].metadata == {"source": "a", "coref_names": ["Tom Vale"]}

    splitter = splitters.CharacterTextSplitter(chunk_size=16, chunk_overlap=0, add_start_index=True)
    after = CorefTransformer(nlp).transform_documents(splitter.split_documents(DOCUMENTS))
    assert [each.page_content for each in after] == CHUNKS
    assert DOCUMENTS[0].metadata == {"source": "a"}


def test_a_whole_document_has_all_its_edits(nlp):
    (result,) = asyncio.run(CorefTransformer(nlp).atransform_documents(DOCUMENTS[:1]))
    assert result.page_content.count("Nora Quinn") == 3


def test_a_splitter_by_headings(nlp):
    splitter = splitters.MarkdownHeaderTextSplitter([("#", "title")])
    page = Document("# Nora Quinn\n\nShe sang.\n\n```\nshe = it\n```")
    (result,) = CorefTransformer(nlp, splitter=splitter, markup="markdown").transform_documents([page])
    assert result.page_content == "Nora Quinn sang.  \n```\nshe = it\n```"
    assert result.metadata["title"] == "Nora Quinn"


def test_messages_are_read_as_they_are(nlp):
    doc = resolve_document(
        nlp, [AIMessage("Nora Quinn wrote the novel."), HumanMessage("Where was she born?")]
    )
    assert doc.spans["coref_turns"][-1]._.coref_resolved == "Where was Nora Quinn born?"


def test_the_example_in_the_manual(nlp, monkeypatch):
    monkeypatch.setattr("spacy_coref_rules.pipeline.loading.load_base", lambda name: nlp)
    namespace = {"documents": [Document("# Life\n\nNora Quinn sang.\n\n# Later\n\nShe left.")]}
    exec(code_blocks(ROOT / "docs/chunks.md", "py")[0], namespace)
    assert namespace["chunks"][-1].metadata["coref_names"] == ["Nora Quinn"]
