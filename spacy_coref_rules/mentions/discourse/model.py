"""What is known of one document's entities before any link is scored."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ...core.cues import Sequences
from ...core.lexicon import Lexicon
from ...core.parse.tree import Parse
from ...core.phrase import Phrase
from ...core.traits import Category, Ground

_NOT_NAME_OR_NOUN = ~(Category.NAME | Category.NOUN)


@dataclass(slots=True, eq=False)
class Entity:
    """Mentions that are one thing. A unique entity is never another unique one."""

    unique: bool
    mentions: list[int] = field(default_factory=list)


class Discourse:
    """Mentions go by their numbers in the batch, which follow the text."""

    def __init__(
        self,
        parse: Parse,
        lexicon: Lexicon,
        phrases: list[Phrase],
        numbers: range,
        words: range,
        cue_words: list[int],
    ) -> None:
        self.parse, self.lexicon, self.cues = parse, lexicon, parse.grammar.cues
        self.phrases, self.numbers, self.words = phrases, numbers, words
        self.cue_words = cue_words  # where a declaration may begin
        self.writer = -1  # the name that the text defines as "we"
        self.parts_of: set[int] = set()  # names that only say whose part, head or kin another is
        self.names = [number for number in numbers if phrases[number].category == Category.NAME]
        self.nominals = [number for number in numbers if not phrases[number].category & _NOT_NAME_OR_NOUN]
        # By word. A mention that has taken its name from an apposition is under both of its heads.
        self.at = {phrases[number].head: number for number in self.nominals}
        self.at.update({phrases[number].root: number for number in self.names})
        self.entity: dict[int, Entity] = {}
        self._grounds: dict[int, int] = {}

    def add(self, mentions: Iterable[int], unique: bool) -> Entity:
        """A new entity, which takes the mentions away from any other."""
        entity = Entity(unique, list(mentions))
        self.entity.update(dict.fromkeys(entity.mentions, entity))
        return entity

    def entity_of(self, mention: int) -> Entity:
        return self.entity.get(mention) or self.add([mention], unique=False)

    def join(self, mention: int, known: int, ground: int) -> None:
        """Make a mention, and whatever is one thing with it, a part of the entity of another."""
        small, large = self.entity_of(mention), self.entity_of(known)
        self._grounds.setdefault(mention, ground)
        if small is not large:
            if len(small.mentions) > len(large.mentions):
                small, large = large, small
            moved = self.members(small)
            large.mentions += moved
            large.unique |= small.unique
            self.entity.update(dict.fromkeys(moved, large))

    def members(self, entity: Entity) -> list[int]:
        return [mention for mention in entity.mentions if self.entity[mention] is entity]

    def point(self, anaphor: int, antecedent: int, ground: int) -> None:
        """Tie one mention to another, without making an entity of them."""
        self.phrases[anaphor].tie, self.phrases[anaphor].ground = antecedent, ground

    def is_open(self, mention: int) -> bool:
        """Whether nothing has been decided about the mention yet."""
        return self.phrases[mention].tie < 0 and mention not in self.entity

    def match(self, word: int, cues: Sequences) -> int:
        """The end of the cue that begins at a word, or 0."""
        lower = self.parse.lower
        for cue in cues if word in self.words else ():
            end = word + len(cue)
            if lower[word] == cue[0] and end <= self.words.stop and tuple(lower[word:end]) == cue:
                return end
        return 0

    def is_near(self, mention: int, entity: Entity, reach: int) -> bool:
        """Whether the entity is mentioned within so many mentions of this one."""
        around = range(mention - reach, mention + reach)
        return any(self.entity.get(each) is entity for each in around)

    def before(self, mention: int, sentences: int, most: int = 40) -> Iterator[int]:
        """The mentions that end before this one, the nearest first, up to some sentences back."""
        phrases, sentence = self.phrases, self.parse.sentence
        start = phrases[mention].start
        first = sentence.item(start) - sentences
        for earlier in range(mention - 1, max(self.numbers.start, mention - most) - 1, -1):
            if sentence.item(phrases[earlier].head) < first:
                return
            if phrases[earlier].end <= start:
                yield earlier

    def write(self) -> None:
        """Tie each mention to the last of its entity that is spelled like it, or else to the last."""
        last: dict[tuple[Entity, int], int] = {}
        first: dict[Entity, int] = {}
        for mention, entity in sorted(self.entity.items()):
            phrase = self.phrases[mention]
            form = entity, phrase.name or phrase.lemma
            earlier = last.get(form, last.get((entity, 0), -1))
            if earlier >= 0:
                ground = self._ground(mention, earlier)
                # A name inside another is a part of that mention, or somebody else's.
                if ground == Ground.NAME and phrase.start < self.phrases[earlier].end:
                    continue
                self.point(mention, earlier, ground)
            if entity.unique:
                phrase.bearer = 1 + self.phrases[first.setdefault(entity, mention)].root
            last[form] = last[entity, 0] = mention

    def _ground(self, mention: int, earlier: int) -> int:
        if mention in self._grounds:
            return self._grounds[mention]
        if self.phrases[mention].name and self.phrases[earlier].name:
            return Ground.NAME
        return self._grounds.get(earlier, Ground.ALIAS)


def take_reading(phrase: Phrase, model: Phrase) -> None:
    """Let a phrase be the kind of thing that another is."""
    phrase.sort, phrase.animacy, phrase.natural_gender = model.sort, model.animacy, model.natural_gender
    phrase.gender_lean, phrase.extension = model.gender_lean, model.extension
    phrase.personhood = model.personhood or phrase.personhood
