"""One mention while it is being described. Its fields become the columns of `Mentions`."""

from dataclasses import dataclass

from .traits import Animacy, Category, Definiteness, Extension, Gender, Number, Person, Role, Scheme, Sort


@dataclass(slots=True)
class Phrase:
    # Positions are word numbers in the Parse, and ends are exclusive.
    start: int
    end: int
    head: int  # where the phrase hangs in the tree
    root: int  # the head that users see: the name, where an apposition gives one
    short_start: int = 0  # the phrase without appositions, brackets and clauses
    short_end: int = 0

    category: int = Category.NOUN
    person: int = Person.THIRD
    number: int = Number.ANY
    gender: int = Gender.ANY
    natural_gender: int = Gender.ANY
    gender_lean: int = 0  # what a name suggests without settling it
    stated_gender: int = 0  # of a name, by its title, a noun that describes it or a hint
    is_declared: int = 0  # whether a hint, a term or a legal form has settled what it is
    animacy: int = Animacy.ANY
    sort: int = Sort.ANY
    extension: int = Extension.ANY
    definiteness: int = Definiteness.DEFINITE
    role: int = Role.OTHER
    scheme: int = Scheme.ONTONOTES

    # Strings are held as `key_of` them, and 0 is none.
    lemma: int = 0
    descriptor: int = 0  # the noun of a title, an apposition or a predicative
    wording: int = 0  # the whole phrase
    core: int = 0  # its words up to the head, without the determiner
    name: int = 0
    surname: int = 0  # only in a person's name of several words
    initial: int = 0
    acronym: int = 0
    alias: int = 0  # shared by the names of one thing
    known_as: int = 0  # shared by the phrases that a hint says are one thing
    title: int = 0
    entity_label: int = 0
    noun_class: int = 0
    predicate: int = 0  # what is said of it: its verb, the complement of its copula, or what it owns
    predicate_sort: int = 0
    personhood: int = 0  # from 1 (never a person) to 5 (always); 0 is unknown
    plurality: int = 0  # the same scale, for being called "they"
    given_name: int = 0  # how common the first word is as a first name, from 0 to 3

    # What the whole document shows; 0 is nothing.
    bearer: int = 0  # mentions with different bearers are different people or things
    ground: int = 0  # the Ground of `tie`
    relation: int = 0  # the noun of "the head of Acme" and of "room 11"
    relatum: int = 0  # its "Acme" or "11"
    listed: int = 0  # the name that the hint `differ` has for it
    lists: int = 0  # a bit for each list of that hint that has the name

    # Other mentions, by number; -1 is none.
    tie: int = -1  # what the document shows it to be
    host: int = -1  # what an apposition, a predicative or a relative pronoun describes
    group: int = -1  # the coordination that this is a member of
    owner: int = -1
    binder: int = -1  # the subject of its clause, overt or understood
    coargument: int = -1  # an earlier object of the same verb
    speaker: int = -1
    addressee: int = -1

    must_be_free: int = 0  # whether principle B applies to this position
    quote: int = 0  # the number of its quotation
    turn: int = 0  # the number of its stretch of speech
    voice: int = 0  # the speaker's name, where turns are labelled

    # Sets of keys, cut or padded with zeros to the widths below.
    name_parts: tuple[int, ...] = ()
    given: tuple[int, ...] = ()  # a first name and the names that it is short for
    modifiers: tuple[int, ...] = ()
    synonyms: tuple[int, ...] = ()
    hypernyms: tuple[int, ...] = ()

    def differs_from(self, other: "Phrase") -> bool:
        """Whether the hint `differ` keeps the two apart."""
        return bool(self.lists & other.lists) and self.listed != other.listed


SET_WIDTHS = {"name_parts": 4, "given": 4, "modifiers": 5, "synonyms": 2, "hypernyms": 6}
REFERENCES = ("tie", "host", "group", "owner", "binder", "coargument", "speaker", "addressee")
