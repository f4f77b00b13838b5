"""Compiles the English lexicon from public tables."""

from bisect import bisect_right
from collections import defaultdict
from pathlib import Path

import srsly

from ...core.lexicon import Lexicon, NameWord, Table
from ...core.phrase import SET_WIDTHS
from ...core.traits import Animacy, Gender, Sort
from ..sources import gender_of_name, read_first_names, read_table, require

_SORTS = {
    Sort.PERSON: "person",
    Sort.ANIMAL: "animal",
    Sort.ORGANIZATION: "group",
    Sort.PLACE: "location",
    Sort.TIME: "time",
    Sort.OBJECT: "artifact body food object plant substance",
    Sort.EVENT: "act event phenomenon process",
    Sort.ABSTRACT: "attribute cognition communication feeling motive possession relation shape state Tops",
    Sort.QUANTITY: "quantity",
}
_SORT_OF_CLASS = {name: sort for sort, names in _SORTS.items() for name in names.split()}
_NATURAL = ("body", "plant", "animal", "object", "communication")
_AGENT_ENDINGS = ("er", "or", "ant")
_CLASS_NUMBERS = {name: number for number, name in enumerate(sorted(_SORT_OF_CLASS), 1)}
# WordNet files its most general nouns under "Tops", which says nothing of what they are.
_GENERAL_NOUNS = {
    **dict.fromkeys("person individual people human mortal folk".split(), "person"),
    **dict.fromkeys("animal creature beast organism".split(), "animal"),
    **{"group": "group", "location": "location", "food": "food", "object": "object", "event": "event"},
}
# Occupations and roles that anyone may hold, whatever a word list says.
_UNGENDERED = frozenset(
    "actor author chairman host poet hero master governor waiter heir steward priest manager director "
    "proprietor editor hunter instructor shepherd sculptor murderer ambassador mayor patron freshman "
    "spokesman salesman craftsman fisherman nurse midwife housekeeper".split()
)
_Counts = dict[str, tuple[int, ...]]


def compile_lexicon(sources: Path, wordnet: Path) -> Lexicon:
    counts = {
        row[0]: tuple(map(int, row[1:])) for row in read_table(sources / "bergsma_lin/gender_number.tsv")
    }
    first_names = read_first_names(sources / "ssa_names/names.tsv")
    return Lexicon(
        nouns=_nouns(sources, wordnet, counts),
        names=_names(first_names, counts),
        nicknames=_nicknames(sources, first_names),
        aliases=_country_names(sources),
    )


def _scales(counts: tuple[int, ...] | None) -> tuple[int, int]:
    """How often a word is "he" or "she", and how often "they". Which of "he" and "she" is left out."""
    if not counts:
        return 0, 0
    masculine, feminine, neuter, plural = counts
    person = (masculine + feminine) / max(masculine + feminine + neuter, 1)
    return (
        1 + bisect_right((0.1, 0.3, 0.6, 0.85), person),
        1 + bisect_right((0.05, 0.12, 0.25, 0.6), plural / max(sum(counts), 1)),
    )


def _nouns(sources: Path, wordnet: Path, counts: _Counts) -> Table:
    genders = _lexical_genders(sources)
    related = _related_senses(wordnet)
    # Whatever word names a child before its sex is known may be "it".
    newborns = {related[word][0] for word in ("infant", "neonate")}
    rows = {}
    for lemma, listed in read_table(sources / "wordnet/noun_classes.tsv"):
        classes = [name for name in listed.split() if "*" not in name]
        personhood, plurality = _scales(counts.get(lemma))
        if lemma in _GENERAL_NOUNS:
            classes = [_GENERAL_NOUNS[lemma]]
        if not classes:
            # Only names of places and the like: their class still tells what the name is.
            sort = _SORT_OF_CLASS[listed.split()[0].strip("*")]
            rows[lemma] = [sort, Animacy.ANY, Gender.ANY, 0, 0, personhood, plurality, *related[""]]
            continue
        # News text says "he" near "his head" too, so its counts overrule only an abstract first sense.
        mostly_person = "person" in classes[:4] and personhood >= 4 and classes[0] not in _NATURAL
        main = "person" if mostly_person else classes[0]
        sort = _SORT_OF_CLASS[main]
        # A cleaner or a printer is whoever or whatever does it.
        agent = "person" in classes[:4] and lemma.endswith(_AGENT_ENDINGS)
        animate = sort in (Sort.PERSON, Sort.ANIMAL) or agent or "person" in classes[:3] and personhood != 1
        in_doubt = 0 < personhood < 4 and len(set(classes)) > 1
        may_be_thing = personhood < 5 or main != "person" or classes[0] == "artifact"
        is_newborn = related.get(lemma, [0])[0] in newborns
        inanimate = in_doubt or is_newborn or classes[0] != "person" and may_be_thing
        sort |= Sort.PERSON * agent
        gender = genders.get(lemma, Gender.EITHER) if main == "person" else Gender.EITHER
        rows[lemma] = [
            sort,
            Animacy.ANIMATE * animate + Animacy.INANIMATE * inanimate,
            gender * animate + Gender.NEUTER * inanimate,
            "group" in classes[:2] and sort != Sort.PERSON,
            _CLASS_NUMBERS[main],
            personhood,
            plurality,
            *related.get(lemma, related[""]),
        ]
    return Table.from_rows(rows)


def _lexical_genders(sources: Path) -> dict[str, int]:
    """Nouns whose first listed sense has a gender by definition."""
    first_sense: dict[str, tuple[str, str]] = {}
    for entry in srsly.read_json(require(sources / "gendered_words/gendered_words.json")):
        sense = (entry.get("wordnet_senseno", "~")[-2:], entry["gender"])
        first_sense[entry["word"]] = min(first_sense.get(entry["word"], sense), sense)
    values = {"m": Gender.MASCULINE, "f": Gender.FEMININE}
    return {
        word: values[g] for word, (_, g) in first_sense.items() if g in values and word not in _UNGENDERED
    }


def _related_senses(wordnet: Path) -> dict[str, list[int]]:
    """Each noun's first senses and their nearest hypernyms, numbered from 1; "" has none."""
    numbers: dict[str, int] = {}
    parent: dict[str, str] = {}
    for fields in _database_lines(wordnet / "data.noun"):
        numbers[fields[0]] = len(numbers) + 1
        pointers = [fields[at + 1] for at, field in enumerate(fields) if field in ("@", "@i")]
        if pointers:
            parent[fields[0]] = pointers[0]
    synonyms, hypernyms = SET_WIDTHS["synonyms"], SET_WIDTHS["hypernyms"]
    related = {"": [0] * (synonyms + hypernyms)}
    for fields in _database_lines(wordnet / "index.noun"):
        senses = fields[-int(fields[2]) :][:synonyms]
        above = []
        for sense, steps in zip(senses, (hypernyms - 2, 2)):
            for _ in range(steps):
                sense = parent.get(sense, "")
                above.append(numbers.get(sense, 0))
        own = [numbers[sense] for sense in senses]
        related[fields[0]] = (own + [0] * synonyms)[:synonyms] + (above + [0] * hypernyms)[:hypernyms]
    return related


def _database_lines(path: Path) -> list[list[str]]:
    lines = require(path).read_text(encoding="latin-1").splitlines()
    return [line.partition("|")[0].split() for line in lines if not line.startswith(" ")]


def _names(first_names: dict[str, list[int]], counts: _Counts) -> Table:
    words = {entry.strip("! ") for entry in counts} | {n for n, c in first_names.items() if sum(c) >= 30}
    rows = {}
    for word in filter(str.isalpha, words):
        female, male = first_names.get(word, (0, 0))
        gender, lean = gender_of_name(female, male)
        first = counts.get(f"{word} !") or counts.get(word)
        last = counts.get(f"! {word}") or counts.get(word)
        if first and _scales(first)[0] >= 4:
            # News text knows the names of other countries, and where American usage is the exception.
            _, in_news = gender_of_name(first[1] * 2, first[0])
            if in_news and in_news != lean:
                gender, lean = Gender.EITHER, (0 if lean else in_news)
        common = bisect_right((30, 1000, 30_000), female + male)
        rows[word] = NameWord(gender, lean, common, _scales(first)[0], *_scales(last))
    return Table.from_rows(rows)


def _nicknames(sources: Path, first_names: dict[str, list[int]]) -> dict[str, list[str]]:
    formal = defaultdict(list)
    for name, _, nickname in read_table(sources / "nicknames/names.csv"):
        formal[nickname].append(name)
    return {
        nickname: sorted(names, key=lambda name: -sum(first_names.get(name, ())))[: SET_WIDTHS["given"] - 1]
        for nickname, names in formal.items()
    }


def _country_names(sources: Path) -> dict[str, str]:
    aliases = {"america": "unitedstates", "britain": "unitedkingdom", "greatbritain": "unitedkingdom"}
    for country, long_name, abbreviations, *_ in read_table(sources / "demonyms/demonyms.tsv"):
        for name in (country, long_name, *abbreviations.split(" or ")):
            if name and not set(name) & set("(;"):
                aliases[_squeezed(name)] = _squeezed(country)
    return aliases


def _squeezed(name: str) -> str:
    return name.lower().removeprefix("the ").replace(".", "").replace(" ", "")
