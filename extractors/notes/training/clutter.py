"""What a record system adds to any note: the patient's name, lists, screens and advice."""

import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

import yaml

from clinrules.extractors.notes.marked import Piece, parse_marked, plain_text

_NAMES = yaml.safe_load((Path(__file__).parent / "names.yaml").read_bytes())
GIVEN, FAMILY = (_NAMES[key].split(", ") for key in ("given", "family"))
_FULL_NAMES = (
    "G F",
    "G F",
    "G F",
    "G F",
    "F, G",
    "F G G",
    "G G F",
    "G F F",
    "G F-F",
    "G",
    "G I. F",
)
_TITLES = ("Mr. ", "Mrs. ", "Ms. ", "Mr ", "Mrs ", "Miss ")
_OPENINGS = (
    *("[[N, ]]", "[[N, ]]", "[[N, ]]", "[[N, ]]", "[[N. ]]", "[[N\n]]", "[[N ]]", "[[N - ]]"),
    *("[[N: ]]", "[[N | ]]", "[[Name: N\n]]", "[[Patient: N. ]]", "[[Pt N, ]]", "[[Name: N, ]]"),
)
_CLOSINGS = ("[[N]]", "[[Name: N]]", "[[Patient's name is N.]]", "[[N, RN]]", "[[Pt: N.]]")
_SENTENCE_END = re.compile(r"(?<=[a-z%)]{2}\.) (?=[A-Z])|(?<=\d\.) (?=[A-Z])")


def with_name(pieces: list[Piece], random: Random) -> list[Piece]:
    def part(letter: re.Match[str]) -> str:
        name: str = random.choice(FAMILY if letter[0] == "F" else GIVEN)
        return name[0] if letter[0] == "I" else name

    def named(frame: str) -> list[Piece]:
        return parse_marked(re.sub(r"\bN\b", lambda _: name, frame))

    name = re.sub("[GFI]", part, random.choice(_FULL_NAMES))
    if random.random() < 0.12:
        name = random.choice(_TITLES) + name
    text, chance = plain_text(pieces), random.random()
    if chance < 0.15:
        return inserted(pieces, named(random.choice(_CLOSINGS)), random)
    if chance < 0.6 and re.match(r"An? \d", text):
        return [*named("[[N ]]is "), *pieces]
    return [*named(random.choice(_OPENINGS)), *pieces]


def inserted(pieces: list[Piece], extra: Sequence[Piece], random: Random) -> list[Piece]:
    """Put something before a note, after it, or between two of its sentences."""
    gap = Piece("\n" if "\n" in plain_text(extra) else random.choice((" ", " ", "\n", "\n", " | ")))
    breaks = [
        (place, found)
        for place, piece in enumerate(pieces)
        if not (piece.labels or piece.aside)
        for found in _SENTENCE_END.finditer(piece.words)
    ]
    chance = random.random()
    if chance < 0.25:
        return [*_closed(extra, gap), gap, *pieces]
    if chance < 0.5 and breaks:
        place, found = random.choice(breaks)
        before, after = Piece(found.string[: found.start()]), Piece(found.string[found.end() :])
        return [
            *pieces[:place],
            before,
            gap,
            *_closed(extra, gap),
            gap,
            after,
            *pieces[place + 1 :],
        ]
    # A template's text often follows what was typed with no full stop between.
    return [*(pieces if chance > 0.85 else _closed(pieces, gap)), gap, *extra]


def _closed(pieces: Sequence[Piece], gap: Piece) -> list[Piece]:
    if gap.words != " " or pieces[-1].words.rstrip('"').endswith((".", "!", "?")):
        return list(pieces)
    return [*pieces, Piece(".", aside=pieces[-1].aside)]
