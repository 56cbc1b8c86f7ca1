"""Frames that put any finding beside any cue, so that status is learnt from the cue alone.

In written notes chest pain is usually denied and a laceration hardly ever is. A model that learns
such habits misses the patient who "denies fever but reports chest pain".
"""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import yaml

from clinrules.extractors.notes.marked import Piece, Status

CUES = yaml.safe_load((Path(__file__).parent / "cues.yaml").read_bytes())


class Frames:
    def __init__(self, names: Sequence[Piece], episodes: Sequence[Piece]) -> None:
        """`names` can follow a denial; `episodes` are those of them that can be over and past."""
        self._names, self._episodes = names, episodes

    def compose(self, count: int, random: Random) -> Iterator[list[Piece]]:
        kinds = [self._denied_first] * 4 + [self._present_first] * 2 + [self._checklist] * 2
        kinds += [self._sections] * bool(self._episodes)
        for _ in range(count if self._names else 0):
            yield random.choice(kinds)(random)

    def _listed(self, status: Status, most: int, random: Random, glue: str = "") -> list[Piece]:
        pool = self._episodes if status == "past" else self._names
        first, *rest = (
            each._replace(status=status) for each in random.choices(pool, k=random.randint(1, most))
        )
        glues = [glue or random.choice((", ", ", ", "/"))] * len(rest)
        if rest and not glue:
            glues[-1] = random.choice((glues[-1], " or " if status == "denied" else " and "))
        return [
            first,
            *(piece for pair in zip(map(Piece, glues), rest, strict=True) for piece in pair),
        ]

    def _denied_first(self, random: Random) -> list[Piece]:
        denied = self._listed("denied", random.choice((1, 2, 6)), random)
        contrast = Piece(random.choice(CUES["contrasts"]))
        return [
            Piece(random.choice(CUES["denials"])),
            *denied,
            contrast,
            *self._listed("present", 2, random),
        ]

    def _present_first(self, random: Random) -> list[Piece]:
        present, cue = self._listed("present", 2, random), random.choice(CUES["afterthoughts"])
        denied = self._listed("denied", 1 if cue.endswith("-") else 3, random)
        return [Piece(random.choice(CUES["assertions"])), *present, Piece(cue), *denied]

    def _checklist(self, random: Random) -> list[Piece]:
        (yes, no), mark = (
            random.choice(CUES["answers"]),
            random.choice((": ", ": ", ": ", "? ", " = ")),
        )
        gap = random.choice(("\n", "\n", "\n", " | ", "; ", ", ", ". "))
        pieces: list[Piece] = []
        for name in random.choices(self._names, k=random.randint(2, 6)):
            present = random.random() < 0.5
            pieces += [
                name._replace(status="present" if present else "denied"),
                Piece(mark + (yes if present else no) + gap),
            ]
        return pieces

    def _sections(self, random: Random) -> list[Piece]:
        mark, gap = random.choice(
            ((": ", "\n"), (":\n", "\n"), ("\n", "\n\n"), (": ", ". "), (": ", " | "))
        )
        pieces: list[Piece] = []
        for status in random.sample(list(CUES["headings"]), 3):
            filled = status == "present" or random.random() < 0.7
            items = (
                self._listed(status, 2, random, "\n" if "\n" in mark else ", ") if filled else []
            )
            ending = gap if filled or "\n" not in mark else ""
            pieces += [Piece(random.choice(CUES["headings"][status]) + mark), *items, Piece(ending)]
        return pieces
