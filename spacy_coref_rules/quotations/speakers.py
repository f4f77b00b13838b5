"""The rules that propose who speaks. Utterances are decided in order, so earlier ones have their speakers."""

from collections.abc import Container
from math import log1p

from ..core.traits import Category, Gender, Number, Person
from .ballot import Ballot
from .cast import BARE, KINDS, NAMED
from .conversation import Conversation
from .utterances import FAR, GAPS, NEAR, TIGHT

_TURNS_BACK, _TURNS_AHEAD, _PEOPLE_BACK = 10, 4, 4
_WORDS_AFTER = 25
_MOST_TAGS = 10


def speaker_ballot(talk: Conversation, at: int, disabled: Container[str]) -> Ballot:
    """The candidates for an utterance's speaker."""
    cast, utterance = talk.cast, talk.utterances[at]
    tagged = utterance.tagged if "speech_tag" not in disabled else -1
    form = _form_of_tag(talk, tagged)
    ballot = Ballot(disabled, f"nobody/{form}")
    if utterance.signed >= 0 and "signature" not in disabled and tagged < 0:
        ballot.propose(cast.chain[utterance.signed], "signature", "signature")
        return ballot
    if tagged >= 0:
        own = cast.chain[tagged]
        feature = "tag/fixed" if form == "fixed" else f"tag/{form}/{KINDS[cast.kind[own]]}"
        ballot.propose(own, "speech_tag", feature)
        if form == "fixed" or "tag_is_speaker" in disabled:
            return ballot
    _earlier_turns(talk, at, ballot)
    _later_turns(talk, at, ballot)
    _narration(talk, at, ballot, form)
    _own_words(talk, at, ballot)
    _genders(talk, at, ballot)
    for chain in ballot.candidates():
        ballot.weigh(chain, "narrator" if cast.is_narrator[chain] else f"is/{KINDS[cast.kind[chain]]}")
        ballot.weigh(chain, talk.absence(chain, at))
        ballot.weigh(chain, "often_tagged", log1p(min(cast.tags[chain], _MOST_TAGS)))
        if tagged >= 0 and chain != cast.chain[tagged]:
            if not _may_replace(talk, chain, tagged, form):
                ballot.strike(chain)
            elif cast.gender[chain] == Gender.EITHER:
                ballot.weigh(chain, "gender_unknown")
    return ballot


def _form_of_tag(talk: Conversation, tagged: int) -> str:
    """A tag is fixed unless it is a "he", a "she" or a definite description of someone without a name."""
    if tagged < 0:
        return "none"
    mentions, cast = talk.mentions, talk.cast
    if mentions.person[tagged] != Person.THIRD or mentions.number[tagged] == Number.PLURAL:
        return "fixed"
    if mentions.category[tagged] == Category.PERSONAL:
        return "pronoun" if cast.shown_gender[tagged] != Gender.EITHER else "fixed"
    is_open = cast.describes_someone[tagged] and cast.kind[cast.chain[tagged]] != NAMED
    return "description" if is_open else "fixed"


def _may_replace(talk: Conversation, chain: int, tagged: int, form: str) -> bool:
    """A tag's chain gives way only to someone whom the tag can describe, and of whom more is said."""
    cast, shown = talk.cast, talk.cast.shown_gender[tagged]
    if cast.is_narrator[chain]:
        return False
    if form == "description":
        return cast.kind[chain] == NAMED and shown in (Gender.EITHER, cast.gender[chain])
    return bool(cast.gender[chain] & shown) and cast.kind[chain] != BARE


def _earlier_turns(talk: Conversation, at: int, ballot: Ballot) -> None:
    words, utterance = talk.mentions.parse.grammar.speech, talk.utterances[at]
    speakers: list[int] = []  # the latest first
    for distance, other, gap in talk.around(at, -1, _TURNS_BACK):
        earlier = talk.utterances[other]
        chain, score = earlier.speaker.chain, earlier.speaker.score
        if distance == 1:
            ballot.propose(chain, "turn_taking", _last_speaker(talk, at), score)
            if 0 <= utterance.paragraphs <= 1 and (utterance.in_dialogue or not utterance.paragraphs):
                ballot.weigh(chain, f"last_speaker/paragraphs={utterance.paragraphs}", score)
            if utterance.verb in words.continuing_verbs:
                ballot.weigh(chain, "last_speaker/continuing_verb", score)
            elif utterance.verb in words.answering_verbs:
                ballot.weigh(chain, "last_speaker/answering_verb", score)
            if talk.mentions.parse.lower[earlier.end - 2] == "?" and gap <= NEAR:
                ballot.weigh(chain, "last_speaker/asked", score)
            ballot.propose(talk.chain_of(earlier.listener), "speech_tag", f"spoken_to/{GAPS[gap]}")
        elif chain >= 0 and chain not in speakers:
            place = min(len(speakers) + (not speakers), 3)
            ballot.propose(chain, "turn_taking", f"earlier_speaker/{place}/{GAPS[gap]}", score)
        if distance == 2 and gap <= NEAR:
            ballot.weigh(chain, f"two_turns_back/{GAPS[gap]}", score)
            # Where each turn has a paragraph, the next paragraph is surely the next turn.
            if utterance.paragraphs == talk.utterances[other + 1].paragraphs == 1 and chain not in speakers:
                ballot.weigh(chain, f"two_turns_back/paragraphs/{GAPS[gap]}")
        if chain >= 0 and chain not in speakers:
            speakers.append(chain)
        if distance <= 3 and gap <= FAR:
            for called in talk.called[other]:
                ballot.propose(called, "vocative", f"called/-{distance}/{GAPS[gap]}")


def _last_speaker(talk: Conversation, at: int) -> str:
    utterance, earlier = talk.utterances[at], talk.utterances[at - 1]
    if not utterance.in_dialogue and utterance.gap <= NEAR:
        return "last_speaker/report"
    # Without paragraphs, what follows a tag may as well be more of the same speech.
    tag = earlier.parts[-1].tag
    if utterance.gap == TIGHT and utterance.paragraphs < 1 and tag and tag.cue >= earlier.end:
        return "last_speaker/after_tag"
    return f"last_speaker/{GAPS[utterance.gap]}"


def _later_turns(talk: Conversation, at: int, ballot: Ballot) -> None:
    for distance, other, gap in talk.around(at, 1, _TURNS_AHEAD):
        later = talk.utterances[other]
        if gap > FAR or distance > 2 and gap > NEAR:
            return
        chain = talk.chain_of(later.tagged)
        if distance == 1 and later.paragraphs == 0:
            ballot.propose(chain, "turn_taking", "tagged/same_paragraph")
        elif talk.utterances[at].in_dialogue:
            ballot.propose(chain, "turn_taking", f"tagged/+{distance}/{GAPS[gap]}")
        if distance == 2 and gap == TIGHT and later.paragraphs == talk.utterances[other - 1].paragraphs == 1:
            ballot.weigh(chain, "tagged/+2/paragraphs")
        if distance == 1:
            ballot.propose(talk.chain_of(later.listener), "speech_tag", "answered")
        if distance <= 3:
            for called in talk.called[other]:
                ballot.propose(called, "vocative", f"called/+{distance}/{GAPS[gap]}")


def _narration(talk: Conversation, at: int, ballot: Ballot, form: str) -> None:
    """People who act just before or after an utterance, and those last mentioned."""
    parse, chain_of, utterance = talk.mentions.parse, talk.cast.chain, talk.utterances[at]
    has_paragraphs = not utterance.parts[0].runs_on and (utterance.paragraphs >= 0 or utterance.gap > FAR)
    since = talk.utterances[at - 1].end if at else 0
    before, tag = talk.narrated_before(at), "" if form == "none" else "/tagged"
    for place, chain in enumerate(list(dict.fromkeys([chain_of[each] for each in before]))[:_PEOPLE_BACK]):
        ballot.propose(chain, "person_present", f"mentioned/{place}")
    subjects = [each for each in before if talk.is_subject[each] and talk.word[each] >= since]
    if subjects:
        # Of the last sentence with a subject, the first is most often that of its main clause.
        sentence = parse.sentence_start[talk.word[subjects[0]]]
        main = [each for each in subjects if talk.word[each] >= sentence][-1]
        adjacent = parse.sentence[utterance.start] - parse.sentence[sentence] <= 1
        ballot.propose(
            chain_of[main], "person_present", f"subject_before/{'adjacent' if adjacent else 'earlier'}{tag}"
        )
        ballot.propose(chain_of[subjects[0]], "person_present", "last_subject")
        if has_paragraphs and parse.paragraph[sentence] == parse.paragraph[utterance.start]:
            ballot.weigh(chain_of[main], f"subject_before/same_paragraph{tag}")
        elif parse.before(utterance.start) in (":", ","):
            ballot.weigh(chain_of[main], "subject_before/announces")
        if parse.lemma[parse.head[talk.word[main]]] in parse.grammar.speech_verbs:
            ballot.weigh(chain_of[main], "subject_before/of_saying")
    after = talk.narrated_after(at, _WORDS_AFTER)
    if (subject := next((each for each in after if talk.is_subject[each]), -1)) >= 0:
        own_paragraph = parse.paragraph[talk.word[subject]] == parse.paragraph[utterance.start]
        where = "" if not has_paragraphs else "/same_paragraph" if own_paragraph else "/next_paragraph"
        ballot.propose(chain_of[subject], "person_present", f"subject_after{where}{tag}")
    if after and after[0] != subject:
        ballot.propose(chain_of[after[0]], "person_present", "mentioned_after")


def _own_words(talk: Conversation, at: int, ballot: Ballot) -> None:
    """Speakers seldom call or name themselves, unless to introduce themselves."""
    utterance, chain_of = talk.utterances[at], talk.cast.chain
    introduced = {
        chain_of[each]
        for each in utterance.members
        if talk.is_i[each] and talk.cast.kind[chain_of[each]] == NAMED
    }
    if utterance.tagged < 0:
        for chain in introduced:
            ballot.propose(chain, "person_present", "introduced")
    for chain in talk.called[at]:
        ballot.weigh(chain, "called_here")
    named = {chain_of[each] for each in utterance.members if talk.is_name[each]}
    for chain in named - introduced - set(talk.called[at]):
        ballot.weigh(chain, "named_here")
    if (listener := talk.chain_of(utterance.listener)) != talk.chain_of(utterance.tagged):
        ballot.strike(listener)
    else:
        ballot.weigh(listener, "listens_here")


def _genders(talk: Conversation, at: int, ballot: Ballot) -> None:
    """A neighbour's "sir", or the "she" of the next turn but one, shows the gender of this speaker."""
    cast, clues = talk.cast, []
    for _, other, gap in (*talk.around(at, -1, 1), *talk.around(at, 1, 1)):
        if gap <= NEAR:
            clues.append(("gender_against/address", talk.called_gender[other]))
    for distance, other, gap in talk.around(at, 1, 2):
        if gap == TIGHT and (tagged := talk.utterances[other].tagged) >= 0:
            clues.append((f"gender_against/tag+{distance}", cast.shown_gender[tagged]))
    for feature, gender in clues:
        if gender != Gender.EITHER:
            for chain in ballot.candidates():
                if not cast.gender[chain] & gender:
                    ballot.weigh(chain, feature)
