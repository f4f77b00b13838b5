"""The words that reading a document needs before it is parsed.

They are not sorted by language, since a mail program writes its own into a message in any other.
"""

SENDER_FIELDS = frozenset("from von".split())
SUBJECT_FIELDS = frozenset("subject betreff".split())
OTHER_FIELDS = frozenset("to cc sent date an kopie gesendet datum".split())
WRITING_VERBS = frozenset("wrote writes schrieb schreibt".split())
DATE_PREPOSITIONS = frozenset("on am".split())
# After these, a hyphen at a line's end stands for a word's second half: "pre- and post-war".
CONJUNCTIONS = frozenset("and or nor und oder sowie bzw".split())
# The norm of the word that stands for code. A parser that knows it as a name no longer takes the "stores" of
# "`Map` stores pairs" for a noun.
KNOWN_NAME = "amazon"
