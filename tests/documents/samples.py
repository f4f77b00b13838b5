"""One story, saved in the ways that people save text."""

import textwrap
import unicodedata

PARAGRAPHS = [
    "Marta Okafor runs a well-known café near the harbour in Leith. She opened it after the winter storms, "
    "and her brother Daniel keeps the books. It is clear that he doesn't enjoy the work.",
    '"I can\'t find the receipts," Daniel said. Marta told him that they were in the van. '
    "The neighbours' children had hidden them there, and she had watched them do it.",
]
STORY = "\n\n".join(PARAGRAPHS)


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


def curly(text):
    return text.replace('"I', "“I").replace('"', "”").replace("'", "’")


SPELLINGS = {
    "crlf": STORY.replace("\n", "\r\n"),
    "cr": STORY.replace("\n", "\r"),
    "curly": curly(STORY),
    **{f"wrapped at {width}": wrapped(STORY, width) for width in (35, 50, 72, 80)},
    "all at once": "\ufeff \r\n" + wrapped(curly(STORY), 64).replace("\n", " \r\n") + "\r\n\x1a",
    "indented": textwrap.indent(wrapped(STORY, 60), "    "),
    "odd spaces": STORY.replace(". ", ".  ").replace("Marta O", "Marta\u00a0O").replace("\n\n", "\n \n\n\t"),
    "invisible": STORY.replace("harbour", "har\u00adbour").replace("She ", "She\u200b "),
    "colour codes": STORY.replace("Marta Okafor", "\x1b[1;32mMarta Okafor\x1b[0m"),
    "decomposed": unicodedata.normalize("NFD", STORY),
}
