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
