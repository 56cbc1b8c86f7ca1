"""Frames that put any finding beside any cue, so that status is learnt from the cue alone.

In written notes chest pain is usually denied and a laceration hardly ever is. A model that learns
such habits misses the patient who "denies fever but reports chest pain".
"""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from random import Random

import yaml

from clinrules.extractors.notes.marked import Piece, Status

CUES = yaml.safe_load((Path(__file__).parent / "cues.yaml").read_bytes())
_SLOT = re.compile(r"<(\w+)>")
_SLOT_STATUSES: dict[str, Status] = {
    "yes": "present",
    "no": "denied",
    "past": "past",
    "other": "someone else's",
    "if": "hypothetical",
    "has": "present",
    "plus": "present",
    "minus": "denied",
}
NORMAL_SIGN, SHORTHAND = 0.06, 0.2


class Frames:
    def __init__(
        self, names: Sequence[Piece], episodes: Sequence[Piece], standing: Sequence[Piece]
    ) -> None:
        """`names` can follow a denial. `episodes` can be over and past; `standing` ones cannot."""
        known = {label for name in names for label in name.labels}
        self._normal_signs = _pieces(CUES["normal_signs"], known)
        self._shorthand = _pieces(CUES["shorthand"], known)
        self._names, self._pools = names, {"past": episodes, "has": standing}
        self._kinds = {
            _denied_first: 3,
            _present_first: 2,
            _answers: 2,
            _signs: 5,
            _boxes: 2,
            _bullets: 1,
            _sections: 1,
            _sentence: 5,
        }

    def compose(self, random: Random) -> list[Piece]:
        [kind] = random.choices(list(self._kinds), list(self._kinds.values()))
        parts = _SLOT.split(kind(random))
        return [
            self._fill(part, random) if place % 2 else Piece(part)
            for place, part in enumerate(parts)
            if part
        ]

    def _fill(self, slot: str, random: Random) -> Piece:
        pool, status = self._pools.get(slot) or self._names, _SLOT_STATUSES[slot]
        if slot in ("plus", "minus"):
            if self._normal_signs and random.random() < NORMAL_SIGN:
                pool, status = self._normal_signs, "denied" if slot == "plus" else "present"
            elif self._shorthand and random.random() < SHORTHAND:
                pool = self._shorthand
        return random.choice(pool)._replace(status=status)


def _pieces(wordings: Mapping[str, Sequence[str]], known: Collection[str]) -> list[Piece]:
    return [
        Piece(words, (label,)) for label in wordings if label in known for words in wordings[label]
    ]


def _listed(slot: str, most: int, random: Random) -> str:
    *others, last = [f"<{slot}>"] * random.randint(1, most)
    glue = random.choice((", ", ", ", "/"))
    last_glue = random.choice((glue, " or " if slot == "no" else " and "))
    return glue.join(others) + last_glue + last if others else last


def _denied_first(random: Random) -> str:
    denied = random.choice(CUES["denials"]) + _listed("no", random.choice((1, 2, 6)), random)
    return f"{denied}{random.choice(CUES['contrasts'])}{_listed('yes', 2, random)}"


def _present_first(random: Random) -> str:
    cue = random.choice(CUES["afterthoughts"])
    denied = _listed("no", 1 if cue.endswith("-") else 3, random)
    return f"{random.choice(CUES['assertions'])}{_listed('yes', 2, random)}{cue}{denied}"


def _either(pair: Sequence[str], count: int, random: Random) -> list[str]:
    items = pair[0].replace("X", "<plus>"), pair[1].replace("X", "<minus>")
    return random.choices(items, k=count)


def _answers(random: Random) -> str:
    separator = random.choice(CUES["separators"])
    pair = [f"X{separator}{answer}" for answer in random.choice(CUES["answers"])]
    gaps = ("\n", "\n", "\n", " | ", "; ", ", ", ". ") if separator.strip(" |\t") else ("\n",)
    return random.choice(gaps).join(_either(pair, random.randint(1, 5), random))


def _signs(random: Random) -> str:
    pair = random.choice(CUES["signs"])
    items = _either(pair, random.randint(1, 4), random)
    # Alone, or with only a space around it, a spaced dash is as often a separator.
    if pair[1] == "- X":
        return random.choice((", ", "\n")).join(["+ <yes>", *items])
    glued = pair[0] == "+X"
    return random.choice((", ", ", ", ". ", "\n", "; ", *[" "] * 3 * glued)).join(items)


def _boxes(random: Random) -> str:
    pair = random.choice(CUES["boxes"])
    gap = random.choice(("\n", "\n", "  ", ", ") if pair[0].endswith("X") else ("\n",))
    return gap.join(_either(pair, random.randint(2, 5), random))


def _bullets(random: Random) -> str:
    bullet, denied = random.choice(CUES["bullets"]), random.random() < 0.2
    heading = random.choice(CUES["bullet_headings"]["denied" if denied else "present"])
    items = ("<no>",) if denied else ("<yes>", "<yes>", "<yes>", "no <no>")
    lines = (bullet + each for each in random.choices(items, k=random.randint(2, 4)))
    return f"{heading}" + "\n".join(lines)


def _sections(random: Random) -> str:
    mark, gap = random.choice(
        ((": ", "\n"), (":\n", "\n"), ("\n", "\n\n"), (": ", ". "), (": ", " | "))
    )
    frame = ""
    for slot in random.sample(list(CUES["headings"]), 3):
        frame += random.choice(CUES["headings"][slot]) + mark
        if slot == "yes" or random.random() < 0.7:
            frame += ("\n" if "\n" in mark else ", ").join([f"<{slot}>"] * random.randint(1, 2))
        frame += "" if frame.endswith("\n") else gap
    return frame


def _sentence(random: Random) -> str:
    return str(random.choice(CUES["sentences"]))
