import pytest
import spacy


@pytest.fixture(scope="session")
def german():
    """The German pipeline with the default component. Do not change it."""
    nlp = spacy.load("de_core_news_sm")
    nlp.add_pipe("coref_rules")
    return nlp


@pytest.fixture(scope="session")
def describe(german):
    """All mentions of a text, and the mask of those that are pleonastic."""

    def find(text):
        analysis = german.get_pipe("coref_rules").predict([german(text)], choose=False)
        return analysis.found, analysis.empty

    return find
