"""The Potsdam Commentary Corpus, from MMAX2 to CoNLL-2012. fetch_corpora.py runs this."""

import re
from pathlib import Path
from xml.etree import ElementTree

from scipy.cluster.hierarchy import DisjointSet

from spacy_coref_rules.corpus.document import Document
from spacy_coref_rules.corpus.spacing import Word, join_words
from spacy_coref_rules.corpus.writing import write_corpus

# The dev half of the 176 texts. The others are for testing a release, and are never downloaded.
TEXTS = [
    f"maz-{number}"
    for number in """
    00001 10110 10205 10374 10503 10652 11177 11280 11318 11544 11735 11916 12188 12473 12576 12976 13125
    13311 13758 13946 14055 14072 1423 14399 1453 14654 14813 14853 15155 15347 15609 15734 16153 16250
    16353 16590 16987 17091 17254 17539 17664 17698 17953 18160 1818 18354 18454 18712 18912 18945 19074
    19295 19436 19501 2609 2669 3080 3277 3377 3547 4181 4403 4472 4794 5007 5012 5144 5701 5715 5876 6046
    6165 6488 6728 6993 7071 7690 7969 8288 8509 8586 8727 8981 9335 9538 9650 9782 9884
    """.split()
]
FILES = [f"**/{text}_{part}.xml" for text in TEXTS for part in ("words", "*_level")]


def convert(source: Path, target: Path) -> None:
    files = {file.name: file for file in source.rglob("maz-*.xml")}
    documents = [read_text(text, files) for text in TEXTS]
    for document in documents:
        write_corpus([document], target / f"{document.id}.conll")
    chains = [chain for document in documents for chain in document.chains]
    words = sum(len(document.tokens) for document in documents)
    print(f"pcc: {words:,} words, and {sum(map(len, chains)):,} mentions in {len(chains):,} chains")


def read_text(text: str, files: dict[str, Path]) -> Document:
    def elements(part: str) -> list[ElementTree.Element]:
        return list(ElementTree.parse(files[f"{text}_{part}.xml"]).getroot())

    # The ids of the words have gaps.
    words = {word.attrib["id"]: form for word in elements("words") if (form := (word.text or "").strip())}
    forms, place = list(words.values()), {id: number for number, id in enumerate(words)}
    starts = {covered[0] for each in elements("sentence_level") if (covered := words_of(each, place))}
    # Secondary markables are antecedents that are not anaphoric themselves, such as indefinite phrases.
    markables = {
        f"{level}:{each.attrib['id']}": each
        for level in ("primmark", "secmark")
        if level == "primmark" or f"{text}_{level}_level.xml" in files
        for each in elements(f"{level}_level")
    }
    chains = [
        sorted({span for id in entity if (span := mention(markables[id], forms, place))})
        for entity in entities(markables)
    ]
    tokens = [Word(form, starts_sentence=number in starts) for number, form in enumerate(forms)]
    return join_words(text, tokens, sorted(chain for chain in chains if len(chain) > 1))


def words_of(markable: ElementTree.Element, place: dict[str, int]) -> list[int]:
    """The numbers of the words in a span such as "word_3..word_7,word_9"."""
    ranges = [re.findall(r"\d+", part) for part in markable.attrib["span"].split(",")]
    ids = (f"word_{number}" for ends in ranges for number in range(int(ends[0]), int(ends[-1]) + 1))
    return sorted(place[id] for id in ids if id in place)


def entities(markables: dict[str, ElementTree.Element]) -> list[set[str]]:
    """What the pointers connect. One to a group, or to several possible antecedents, connects nothing."""
    connected = DisjointSet(markables)
    for id, markable in markables.items():
        pointer = markable.get("anaphor_antecedent", "")
        antecedent = pointer if ":" in pointer else f"{id.partition(':')[0]}:{pointer}"
        if antecedent in markables:
            connected.merge(id, antecedent)
    return connected.subsets()


def mention(markable: ElementTree.Element, forms: list[str], place: dict[str, int]) -> tuple[int, int] | None:
    """Its first and last word, without a leading preposition. None for a clause or a phrase with a gap."""
    covered, kind = words_of(markable, place), markable.get("phrase_type")
    if not covered or kind == "other":
        return None
    first, last = covered[0], covered[-1]
    if any(re.search(r"\w", forms[word]) for word in range(first, last) if word not in covered):
        return None
    return first + (kind == "pp" and first < last), last
