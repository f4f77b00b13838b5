"""Compiles the German lexicon from first names, Brown clusters, and the package's noun lists."""

from bisect import bisect_right
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from ...core.lexicon import Lexicon, NameWord, Noun, Table
from ...core.traits import Animacy, Gender, Sort
from ..sources import gender_of_name, read_first_names
from . import noun_lists
from .nouns import PLACE_KINDS, listing, noun_of_sort

_VOCABULARY = 60_000
# Unlisted nouns among this many of the commonest may be the base of a compound.
_COMMON = 12_000
_LEAST_VOTES, _MAJORITY = 8, 0.8
# The clusters that these names are in hold names of their kind.
_TYPICAL_PLACES = {"stadt": "Berlin Paris München Nürnberg", "land": "Frankreich Deutschland"}
# As `German.name_form` spells them: adjectives have no ending.
_ALIASES = {
    "deutschland": "brd bundesrepublik bundesrepublikdeutschland",
    "usa": "amerika vereinigtstaaten",
    "eu": "europäischunion",
    "uno": "un vereintnationen",
    "großbritannien": "vereinigtkönigreich",
    "niederlande": "holland niederlanden",
}
_NICKNAMES = {
    "alex": "alexander alexandra",
    "andi": "andreas",
    "fritz": "friedrich",
    "gabi": "gabriele",
    "gerd": "gerhard",
    "hans": "johannes johann",
    "heinz": "heinrich",
    "jupp": "josef",
    "kathi": "katharina",
    "max": "maximilian",
    "rudi": "rudolf",
    "sepp": "josef joseph",
    "steffi": "stefanie stephanie",
    "susi": "susanne",
    "uli": "ulrich ulrike",
    "willi": "wilhelm",
}


def compile_lexicon(sources: Path) -> Lexicon:
    clusters, lemmas = _capitalized_words()
    places = _places(clusters)
    first_names = _first_names(sources, clusters)
    nouns = _nouns(
        clusters, lemmas, {*places, *(name for name, row in first_names.items() if row.given_name > 1)}
    )
    rows = {word: [*noun[:7], 0, 0, 0] for word, noun in nouns.items()}
    for place, kind in places.items():
        if not ((listed := listing(place, place)) and not listed.base):
            rows.setdefault(place, [*Noun(Sort.PLACE)[:7], 0, 0, PLACE_KINDS.index(kind) + 1])
    # Many a town is also a surname, so only a name that begins with one is no person's.
    names = {**dict.fromkeys(places, NameWord(personhood_first=1)), **first_names}
    return Lexicon(
        nouns=Table.from_rows(rows),
        names=Table.from_rows(names),
        nicknames={nickname: formal.split() for nickname, formal in _NICKNAMES.items()},
        aliases={name: usual for usual, others in _ALIASES.items() for name in (usual, *others.split())},
    )


def _capitalized_words() -> tuple[dict[str, int], dict[str, str]]:
    """The commonest nouns and names with their clusters, by frequency; and their lemmas."""
    from spacy.util import load_language_data, registry

    files = registry.lookups.get("de")
    tables: list[Any] = [
        load_language_data(files[n]) for n in ("lexeme_cluster", "lexeme_prob", "lemma_lookup")
    ]
    cluster, probability, lemma = tables
    words = [
        word for word in cluster if cluster[word] and word.isalpha() and word.istitle() and len(word) > 2
    ]
    words = [word for word in words if probability[word] > probability.get(word.lower(), -99) - 1]
    words = sorted(words, key=lambda word: (-probability[word], word))[:_VOCABULARY]
    return (
        {word.lower(): int(cluster[word]) for word in words},
        {word.lower(): lemma[word].lower() for word in words if word in lemma},
    )


def _places(clusters: dict[str, int]) -> dict[str, str]:
    kinds = {
        clusters[name]: kind for kind, names in _TYPICAL_PLACES.items() for name in names.lower().split()
    }
    places = {word: kinds[cluster] for word, cluster in clusters.items() if cluster in kinds}
    return {**places, **dict.fromkeys(noun_lists.STATES.split(), "land")}


def _first_names(sources: Path, clusters: dict[str, int]) -> dict[str, NameWord]:
    """Berlin's newborns decide. American ones add the names of older people, where German text knows them."""
    berlin = read_first_names(sources / "berlin_names/names.tsv")
    american = read_first_names(sources / "ssa_names/names.tsv")
    members = Counter(clusters.values())
    named = Counter(clusters[name] for name in {*berlin, *american} if name in clusters)
    rows = {}
    for name in filter(str.isalpha, sorted({*berlin, *american})):
        local, foreign = berlin.get(name, [0, 0]), american.get(name, [0, 0])
        used_as_name = name in clusters and named[clusters[name]] > 0.7 * members[clusters[name]]
        if used_as_name or sum(local) >= 10 or sum(foreign) >= 5000:
            female, male = local if sum(local) >= 40 else (10 * a + b for a, b in zip(local, foreign))
            common = 3 if used_as_name else 1 + (name not in clusters and bisect_right((40,), sum(local)))
            weight = 10 if used_as_name else 1
            rows[name] = NameWord(*gender_of_name(female * weight, male * weight), common, 5 * (common > 1))
    return rows


def _nouns(clusters: dict[str, int], lemmas: dict[str, str], names: set[str]) -> dict[str, Noun]:
    """Unlisted nouns, classed by their cluster where nearly all of its listed nouns are alike."""
    nouns: dict[str, Noun] = {}
    votes: dict[int, Counter[int]] = defaultdict(Counter)
    unknown = []
    for rank, (word, cluster) in enumerate(clusters.items()):
        lemma = lemmas.get(word, word)
        if listed := listing(lemma, word):
            votes[cluster][listed.noun.sort] += 1
        elif word not in names and lemma not in names:
            unknown.append((rank, lemma, cluster))
    members = Counter(clusters.values())
    for rank, lemma, cluster in unknown:
        # A cluster in which few words are known nouns holds names, or words that begin a sentence.
        if votes[cluster].total() >= max(_LEAST_VOTES, members[cluster] / 20):
            noun = _elected(votes[cluster])
            if rank < _COMMON or noun.sort != Sort.ANY:
                nouns.setdefault(lemma, noun)
    return nouns


def _elected(votes: Counter[int]) -> Noun:
    total = votes.total()
    sort, count = votes.most_common(1)[0]
    if count >= _MAJORITY * total:
        return noun_of_sort(sort)
    if votes[Sort.PERSON] + votes[Sort.ANIMAL] < 0.05 * total:
        return Noun(Sort.ANY - Sort.PERSON, Animacy.INANIMATE, Gender.NEUTER, personhood=1)
    return Noun()
