"""Pronouns whose antecedent the syntax points to, whatever the pipeline believes about its gender.

The patterns follow Bergsma and Lin (2006): a reflexive or a possessive with its clause's subject, and a
pronoun that goes on where a subject left off.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...core.mentions import Mentions
from ...core.traits import Animacy, Category, Person, Role, Sort

# A person may have been named this many sentences earlier, and still be "he" or "she".
_PERSON_REACH = 2
_LONGEST_SEARCH = 40  # mentions
_NO_RIVALS = Role.PREDICATIVE | Role.APPOSITION | Role.MODIFIER


class Case(NamedTuple):
    host: int  # a name or a noun phrase
    pronoun: int
    is_sure: bool  # whether nothing else nearby could take the pronoun


def find_easy_cases(mentions: Mentions) -> Iterator[Case]:
    third = mentions.person == Person.THIRD
    is_host = third & mentions.is_a(Category.NAME | Category.NOUN)
    # For each mention, the nearest earlier one that is a subject, and the same for any in the third person.
    last_subject, last_third = (
        _last_before(mask) for mask in (third & (mentions.role == Role.SUBJECT), third)
    )
    leads = mentions.role == Role.SUBJECT
    leads[mentions.owner[leads & (mentions.owner >= 0)]] = True
    for pronoun in np.flatnonzero(third & mentions.is_a(Category.PRONOUN)).tolist():
        category, binder = mentions.category[pronoun], mentions.binder[pronoun]
        if category != Category.PERSONAL and 0 <= binder < pronoun and not leads[pronoun]:
            host = binder
        elif leads[pronoun]:
            # After "We tested Marlowe", it is the object that the text is about.
            host = (
                last_subject[pronoun]
                if _is_near(mentions, last_subject[pronoun], pronoun)
                else last_third[pronoun]
            )
        else:
            continue
        if (
            _is_near(mentions, host, pronoun)
            and is_host[host]
            and mentions.end[host] <= mentions.start[pronoun]
        ):
            yield Case(
                int(host), pronoun, category == Category.REFLEXIVE or not _has_rival(mentions, host, pronoun)
            )


def _last_before(mask: np.ndarray) -> np.ndarray:
    return np.maximum.accumulate(np.append(-1, np.where(mask, np.arange(len(mask)), -1)))[:-1]


def _is_near(mentions: Mentions, host: int, pronoun: int) -> bool:
    return bool(
        host >= 0
        and mentions.sentence[pronoun] - mentions.sentence[host] <= 1
        and mentions.paragraph[pronoun] == mentions.paragraph[host]
        and mentions.quote[pronoun] == mentions.quote[host]
    )


def _has_rival(mentions: Mentions, host: int, pronoun: int) -> bool:
    """Another name always is one, since what names stand for is what is in doubt."""
    reach = _PERSON_REACH * (mentions.animacy[pronoun] == Animacy.ANIMATE)
    first = np.searchsorted(mentions.sentence, mentions.sentence[host] - reach)
    others = slice(max(first, mentions.first_in_doc[pronoun], pronoun - _LONGEST_SEARCH), pronoun)
    category = mentions.category[others]
    fits = ((mentions.referent[others] & mentions.referent[pronoun]) != 0) & (
        (category & Category.NOMINAL) != 0
    )
    fits |= (category == Category.NAME) & (mentions.sentence[others] >= mentions.sentence[host])
    fits &= (mentions.lemma[others] != mentions.lemma[host]) & ((mentions.role[others] & _NO_RIVALS) == 0)
    fits &= (mentions.sort[others] & ~(Sort.TIME | Sort.QUANTITY)) != 0
    fits &= mentions.end[others] <= mentions.start[pronoun]  # "its rent" is no rival for "its"
    return bool((fits & (mentions.person[others] == Person.THIRD)).any())
