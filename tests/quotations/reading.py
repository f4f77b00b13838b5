"""Quotations and chains as plain text, to compare."""


def name(chain):
    return chain and chain.main.root.text


def speakers(doc):
    return [name(quote.speaker) for quote in doc._.coref_quotes]


def addressees(doc):
    return [name(quote.addressee) for quote in doc._.coref_quotes]


def who(doc, word):
    """For each use of a word, the head of its chain's main mention."""
    return [name(next(iter(token._.coref_chains), None)) for token in doc if token.text == word]


def lines(*paragraphs):
    return "\n\n".join(paragraphs)


DIALOGUE = lines(
    '"Where were you?" asked Nora.',
    '"At the mill," said Felix.',
    '"Did you see my brother?"',
    '"I saw nobody."',
    '"Then I must go myself."',
)
