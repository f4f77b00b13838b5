"""The English words for names and declarations."""

from ...core.cues import Cues, by_word, sequences, word_set
from .words import LEGAL_FORMS

CUES = Cues(
    standings=by_word(
        {
            "mr mister monsieur herr signor": "mr",
            "mrs frau signora": "mrs",
            "madam madame mme": "mrs lady",
            "miss mademoiselle mlle": "miss",
            "lady dame countess duchess baroness": "lady",
            "sir": "sir",
            "lord earl count duke baron": "lord",
            "master": "master",
            "dr doctor prof professor": "dr",
            "captain capt": "captain",
            "colonel col": "colonel",
            "major": "major",
            "general gen": "general",
            "lieutenant lt": "lieutenant",
            "admiral": "admiral",
        }
    ),
    married_titles=word_set("mrs madam madame mme frau signora"),
    familiar_titles=word_set(
        "sir dame lord lady miss mademoiselle mlle master mister mistress aunt uncle cousin king queen "
        "prince princess emperor empress pope sultan sheikh father mother brother sister captain capt"
    ),
    pet_endings=("ie", "y"),
    surname_particles=word_set("de des del della der den di da du la le van von ten ter bin ibn al el"),
    generations={"jr": "jr", "junior": "jr", "sr": "sr", "senior": "sr"},
    honours=word_set("esq obe mbe cbe kbe qc kc mp phd ph.d md m.d frs"),
    legal_forms=LEGAL_FORMS,
    respellings=str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"}),
    namesakes=sequences("another, a different, a second, the other, an unrelated"),
    aliases=sequences(
        "known as, aka, a.k.a, a.k.a., a / k / a, alias, hereinafter, hereafter, henceforth, referred to as, "
        "trading as, doing business as, d / b / a, dba, abbreviated, also called, also named, also termed, "
        "sometimes called, formerly called, or simply, formerly, née"
    ),
    namings=sequences("called, named, nicknamed, dubbed, renamed, codenamed, termed"),
    definitions=sequences("means, shall mean, refers to"),
    fillers=word_set(
        "also better best otherwise commonly widely popularly often sometimes formerly previously later now "
        "then more simply just collectively together jointly who which is was are were referred to as called "
        "hereinafter hereafter henceforth herein"
    ),
    introductions=sequences("i am, i 'm, my name is, my name 's, call me, i am called, i 'm called"),
    instruments=word_set(
        "act agreement amendment bill charter code constitution contract convention deed directive lease "
        "licence license order ordinance policy protocol regulation statute treaty"
    ),
    near=word_set("this these"),
    far=word_set("that said aforesaid"),
    former=word_set("former"),
    latter=word_set("latter"),
    year="year",
    workplaces=word_set("at"),
    copulas=word_set("be become remain"),
    relating=word_set("of at for"),
    converses=by_word(
        {
            "wife widow": "husband",
            "husband widower": "wife",
            "son daughter": "father mother",
            "father mother": "son daughter",
            "brother sister": "brother sister",
            "employee": "employer",
            "employer": "employee",
            "unit subsidiary division arm": "parent owner",
            "parent": "unit subsidiary",
        }
    ),
    vague_nouns=word_set(
        "man woman boy girl child person fellow lady gentleman guy creature one thing place part kind sort "
        "type member name word way time result example case matter"
    ),
    bodies=word_set(
        "company firm corporation conglomerate startup unit subsidiary division affiliate bank airline "
        "insurer retailer charity consultancy"
    ),
    company_nouns=word_set(
        "company firm corporation conglomerate multinational startup insurer reinsurer lender bank retailer "
        "wholesaler grocer airline carrier automaker carmaker chipmaker drugmaker steelmaker maker "
        "manufacturer brewer miner utility broadcaster brokerage distributor refiner"
    ),
    general_nouns=word_set(
        "lesion abnormality finding mass growth tumor tumour injury drug medication compound substance "
        "device instrument apparatus vehicle vessel"
    ),
)
