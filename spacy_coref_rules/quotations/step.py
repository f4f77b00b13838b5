"""The quotation step."""

from ..core.choices import Resolution
from ..core.links import Links
from ..core.speech import Quoted
from ..mentions.speech import find_quotations


def attribute_quotations(links: Links, resolution: Resolution) -> Resolution:
    """List the quotations, each with the speaker that its speech tag gives."""
    mentions = links.mentions
    people = dict(zip(mentions.quote.tolist(), zip(mentions.speaker.tolist(), mentions.addressee.tolist())))
    found = []
    for number, quotation in enumerate(find_quotations(mentions.parse), 1):
        speaker, addressee = people.get(number, (-1, -1))
        reason = ("speech_tag", 1.0) if speaker >= 0 else (None, None)
        found.append(Quoted(quotation.start, quotation.end, -1, speaker, addressee, *reason))
    return resolution._replace(quotations=found)
