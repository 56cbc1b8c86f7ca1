"""Slips of the fingers."""

import re
from random import Random

_KEY_ROWS = "qwertyuiop asdfghjkl zxcvbnm"


def mistype(text: str, rate: float, random: Random) -> str:
    def slip(found: re.Match[str]) -> str:
        word = found[0]
        if random.random() >= rate:
            return word
        at = random.randrange(1, len(word) - 1)
        letter, following = word[at], word[at + 1]
        beside = _KEY_ROWS[_KEY_ROWS.find(letter.lower()) + random.choice((-1, 1)) :][:1].strip()
        slips = (following, following + letter, letter * 2 + following, beside + following)
        return word[:at] + random.choice(slips) + word[at + 2 :]

    return re.sub(r"[A-Za-z]{5,}", slip, text)
