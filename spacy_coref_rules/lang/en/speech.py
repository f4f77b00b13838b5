"""English words for the quotation step."""

from ...core.speech import SpeechWords


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SPEECH = SpeechWords(
    manner_verbs=_words(
        """accuse acquiesce address admonish advise affirm allow amend apologise apologize assent assure aver
        babble bark bawl beam blurt bluster boast boom breathe burst cackle caution challenge chant chide
        chime chirp choke chuckle coax command concede confide coo correct counsel counter croak direct drawl
        emphasise emphasize entreat expostulate falter finish fume giggle go grin grumble grunt hail hazard
        hesitate hint hiss holler howl implore inform instruct interject interpose intone jeer lament lie
        maintain moan mock muse nod offer order pant persist pipe ponder post pray predict press proceed
        pronounce propose put quaver query question quip quote quoth rasp reason reassure recite
        reiterate remind remonstrate request scoff scold screech shriek shrug sing smile snarl sneer sniff
        snort soliloquize speak splutter squeak squeal stutter supplement tease text thunder venture
        volunteer vow wail whimper whine"""
    ),
    continuing_verbs=_words("add conclude continue finish go proceed pursue resume"),
    answering_verbs=_words(
        "agree answer assent counter echo interject interpose interrupt object protest rejoin reply respond "
        "retort return"
    ),
    naming_verbs=_words("call describe mark name note report"),
    passive_auxiliaries=_words("be get"),
    agent_prepositions=_words("by"),
    source_words=_words("according"),
    address_openers=_words(
        "ah darling dear dearest good goodbye hello hey hi little my no o oh old please poor sweet thanks "
        "well yes young"
    ),
    forms_of_address=_words(
        """boy chap child darling dear dearest fellow friend girl honey lad lady love ma'am madam madame
        mademoiselle man master mate miss missis missus mister monsieur sir sonny suh sweetheart woman"""
    ),
    oaths=_words("ah alas christ god gosh gracious ha heaven heavens jesus jove lawd lord oh"),
    salutations=_words("dear dearest hello hi"),
    farewells=_words(
        "affectionate affectionately best cheers cordially faithfully fondly love loving regards "
        "respectfully servant sincerely thanks truly wishes yours"
    ),
    elisions=_words("bout cause em n neath til tis twas twere twill twould"),
)
