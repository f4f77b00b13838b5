"""Reports about products whose names look like people's. Run it to write assets/reports/texts.jsonl."""

import json
import random
from pathlib import Path

PRODUCTS = {"Marlowe": "router", "Nora Bell": "kettle", "Oscar": "printer", "Clara Finch": "scanner"}
STAFF = {"Priya Nair": "she", "Tom Alder": "he", "Rowan Pike": "she", "Daniel Weiss": "he"}
# {p} is a product and {noun} its kind; {s} is one of the staff, {he} and {his} are that person's pronouns.
_OPENINGS = (
    "A customer in {town} wrote about {p} on {day}.",
    "{s} tested {p} on {day}.",
    "{p} came back from the {town} shop.",
    "We sold {p} to a school in {town}.",
    "{p} is our cheapest {noun}.",
    "The {town} office has used {p} since the spring.",
)
_FINDINGS = (
    "{p} stopped twice, and it would not start again.",
    "{p} lost its settings after a power cut.",
    "{p} has a loose cable, so it fails under load.",
    "When {p} gets warm, it makes a humming noise.",
    "{p} switched itself off at noon.",
    "{p} arrived with a cracked lid. It still works.",
    "The box was damaged, but {p} was fine.",
    "{p} passed every check. It can go back on the shelf.",
    "Nobody could find the manual for {p}.",
    "The warranty covers {p} until June.",
)
_ENDINGS = (
    "{s} said that {he} would order a spare part.",
    "{s} wrote up {his} notes and closed the ticket.",
    "{s} rang the customer. It was a short call.",
    "{s} will visit on {day}, if {he} has time.",
    "The customer asked for a refund, and we sent it.",
    "No further action is needed.",
)
_TOWNS = ("Leeds", "Cork", "Dundee", "Bristol", "Swansea")
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")
# No report has these sentences.
PROBES = (
    "I unpacked {p} and plugged it in.",
    "{p} was recalled because it overheats.",
    "My aunt owns {p}, and she swears by it.",
)


def write_reports(seed: int, count: int = 100) -> list[str]:
    draw, reports = random.Random(seed).choice, []
    for _ in range(count):
        product, person = draw(list(PRODUCTS)), draw(list(STAFF))
        words = {"p": product, "noun": PRODUCTS[product], "s": person, "he": STAFF[person]}
        words |= {"his": {"he": "his", "she": "her"}[STAFF[person]], "town": draw(_TOWNS), "day": draw(_DAYS)}
        reports.append(" ".join(draw(forms) for forms in (_OPENINGS, _FINDINGS, _ENDINGS)).format(**words))
    return reports


if __name__ == "__main__":
    lines = (
        json.dumps({"id": f"report-{n}", "text": text}) + "\n" for n, text in enumerate(write_reports(0), 1)
    )
    (Path(__file__).parents[2] / "assets/reports/texts.jsonl").write_text("".join(lines), encoding="utf-8")
