"""Kennedy and Boguraev (1996), "Anaphora for everyone: pronominal anaphora resolution without a parser".

RAP's salience, with each mention's function guessed from the tags around it. An entity has each factor that
one of its mentions in the sentence has, and loses half at each new sentence. A candidate gains if it is in
the pronoun's own subordinate context, or if their two functions were those of the last link.

It is the only selector that takes a Doc without a parse. The mentions and the rules then work on phrases
that are chunked from the tags (lang/en/shallow.py).

Written from the survey's account, without the paper, so the weights of the possessive, the context and the
two rewards could not be checked. Departures: the tags carry no functions, as those of their tagger do; a
paragraph stands in for a text segment; and disjoint reference and empty pronouns are left to the rules.
"""

import numpy as np

from ...api import Category, Links, Mentions
from .shared.basics import Ints
from .shared.discourse import Discourse, one_per_entity
from .shared.plain import PronounMethod
from .shared.structure import Surroundings, surroundings

_POSSESSIVE, _EXISTENTIAL, _OBLIQUE, _SUBJECT, _DATIVE, _OBJECT, _NO_FUNCTION = range(7)
_HEAD, _ARGUMENT, _SENTENCE = range(7, 10)
_WEIGHTS = (65, 70, 30, 80, 40, 50, 0, 80, 50, 100)
_CONTEXT, _LOCALITY, _PARALLELISM, _CATAPHORA = 50, 80, 35, -175
_VERBS = ("VERB", "AUX")


class KennedyBoguraev(PronounMethod):
    needs_parser = False

    def rank(self, links: Links) -> Ints:
        mentions, discourse, around = links.mentions, Discourse(links), surroundings(links.mentions)
        function, context = _functions(mentions, around).tolist(), around.context.tolist()
        in_adjunct = (around.before == "ADP") & ~around.follows_verb
        extra = np.column_stack((_HEAD * ~around.is_inside, _ARGUMENT * ~in_adjunct)).tolist()
        sentence, paragraph = mentions.sentence.tolist(), mentions.paragraph.tolist()
        # By entity: its last mention, its salience from earlier sentences, and its factors in that one.
        last, earlier = list(range(len(mentions))), [0.0] * len(mentions)
        factors: list[set[int]] = [set() for _ in last]

        def salience(entity: int, now: int) -> float:
            total = earlier[entity] + sum(_WEIGHTS[factor] for factor in factors[entity])
            return total * 0.5 ** max(0, sentence[now] - sentence[last[entity]])

        last_link: dict[int, tuple[int, int]] = {}  # by document
        for mention, doc in enumerate(mentions.doc.tolist()):
            if discourse.is_pronoun[mention]:
                values = {
                    c: salience(c.entity, mention)
                    + _CONTEXT * (paragraph[c.mention] == paragraph[mention])
                    + _LOCALITY * (context[c.mention] == context[mention])
                    + _PARALLELISM * ((function[mention], function[c.mention]) == last_link.get(doc))
                    + _CATAPHORA * (c.mention > mention)
                    for c in one_per_entity(discourse.candidates(mention))
                }
                discourse.resolve(mention, best := sorted(values, key=lambda c: -values[c]))
                if best:
                    last_link[doc] = function[mention], function[best[0].mention]
            own = discourse.entity(mention)
            if sentence[last[own]] != sentence[mention]:
                earlier[own], factors[own] = salience(own, mention), set()
            factors[own] |= {_SENTENCE, function[mention], *filter(None, extra[mention])}
            last[own] = mention
        return discourse.ranks


def _functions(mentions: Mentions, around: Surroundings) -> Ints:
    after_verb = np.isin(around.before, _VERBS)
    tests = (
        mentions.is_a(Category.POSSESSIVE) | around.is_genitive,
        after_verb & around.follows_there,
        around.before == "ADP",
        np.isin(around.after, _VERBS),
        after_verb & (around.after == "DET"),
        after_verb,
    )
    return np.select(tests, range(_NO_FUNCTION), _NO_FUNCTION)
