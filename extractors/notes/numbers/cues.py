"""What the words around one measurement say about when it was taken."""

import re
from enum import Enum, auto
from typing import NamedTuple

from .note import SENTENCE_BREAK, Note
from .patterns import any_of, key, verbose
from .values import Measurement
from .words import occasions, vitals
from .words.people import OTHERS


class Occasion(Enum):
    TRIAGE = auto()
    NOW = auto()  # The triage reading, or a repeat if there has been one.
    REPEAT = auto()
    CREW = auto()  # Handed over by the ambulance crew, with no word of when it was taken.
    PREHOSPITAL = auto()
    EARLIER = auto()
    BASELINE = auto()
    NEVER = auto()  # A limit, a denial or someone else's reading.


class Cue(NamedTuple):
    """`sure` is false if the words may describe something else: "fell at home, HR 88"."""

    occasion: Occasion
    sure: bool = True
    is_heading: bool = False


_WORDS = {
    Occasion.TRIAGE: occasions.TRIAGE,
    Occasion.NOW: occasions.NOW,
    Occasion.REPEAT: occasions.REPEAT,
    Occasion.CREW: occasions.CREW,
    Occasion.PREHOSPITAL: occasions.PREHOSPITAL,
    Occasion.EARLIER: occasions.EARLIER,
    Occasion.BASELINE: occasions.BASELINE,
    Occasion.NEVER: occasions.LIMIT,
}
_OCCASIONS = {key(words): occasion for occasion, cues in _WORDS.items() for words in cues}
_PEAKS = frozenset(map(key, vitals.PEAK_TEMPERATURE))

# "Home oxygen" and "from home" say nothing of when a reading was taken.
_CUE = rf"(?P<cue>{any_of(*_WORDS.values())})(?![ ](?:o2|oxygen|meds|nebs?)\b(?![ ]sat))(?<!from[ ]home)"
_ANY_CUE = verbose(_CUE)
_TRAILING = verbose(rf"""
    (?: [ (] | \d{{1,2}}[ ]?(?:l|lpm|days?|hours?|hrs?|min(?:ute)?s?|weeks?)\b
      | (?!{_CUE.replace("?P<cue>", "?:")})
        {any_of(vitals.ROUTES, vitals.OXYGEN, ["on", "at", "in", "the", "her", "his", "an", "hour", "taken", "measured", "recorded", "today"])}
    ){{0,12}}+
    {_CUE}
    (?! [ ]?(?:vitals|vs|obs)\b | [ ]?: | [ ](?:(?:is|was|at|of|to)[ ])?\d{{2,3}}(?![\d:]) )
""")
_ONLY_LEADS = frozenset(
    map(
        key,
        (
            *occasions.LIMIT,
            "repeat",
            "repeated",
            "rpt",
            "recheck",
            "rechecked",
            "usually",
            "normally",
            "triage",
            "arrival",
            "current",
            "previous",
            "max",
            "peak",
            "highest",
        ),
    )
)
_FILLED = verbose(rf"(?: [ :=()\n~-] | \d\d:?\d\d | {any_of(occasions.FILLERS)} )*+")
_HEADING = verbose(rf": | {any_of(vitals.VITALS)}")
_COMPARISON = verbose(rf"[<>] | {any_of(vitals.COMPARISONS)}(?<!\d[ ]over)")
_DENIED = verbose(rf"{any_of(occasions.DENIAL)}[ ](?:[a-z]+[ ]){{0,2}}$")
_SOMEONE_ELSE = verbose(rf"""
    (?<!per[ ])(?<!by[ ]) {any_of(OTHERS)} (?:'s|[ ](?:also[ ])?(?:has|had)(?:[ ]an?)?)[ ]$
""")
_IMPROVED = verbose(r"(?:\bto|>|→|\bthen)[ ]*$")
_CAME_FROM = verbose(r"\b(?:from|was)[ ]$")


def trailing_cue(note: Note, measurement: Measurement) -> re.Match[str] | None:
    """Match the "at home" of "temp 102 orally at home"."""
    found = _TRAILING.match(note.text, measurement.end)
    return found if found and key(found["cue"]) not in _ONLY_LEADS else None


def cue_of(found: re.Match[str]) -> Cue:
    return Cue(_OCCASIONS[key(found["cue"])])


def inner_cue(note: Note, measurement: Measurement) -> Cue | None:
    """Return what the label itself says: "Tmax 102", "pulse at home was 120"."""
    if key(measurement.label) in _PEAKS:
        return Cue(Occasion.EARLIER)
    if measurement.sign == "pain":
        return None
    start = measurement.start + len(measurement.label)
    found = _ANY_CUE.search(note.text, start, measurement.end)
    return cue_of(found) if found else None


def leading_cue(note: Note, measurement: Measurement, since: int) -> Cue | None:
    """Return what the sentence says before the measurement, looking no further back than `since`."""
    sentence = note.before(measurement.start)
    lead = sentence[max(len(sentence) - (measurement.start - since), 0) :]
    if len(lead) < 2:
        return None
    compares = bool(_COMPARISON.search(note.text, measurement.start, measurement.end))
    if _SOMEONE_ELSE.search(lead) or (compares and _DENIED.search(lead)):
        return Cue(Occasion.NEVER)

    for found in reversed(list(_ANY_CUE.finditer(lead))):
        occasion = cue_of(found).occasion
        rest = lead[found.end() :]
        # A comma keeps the tie only if the cue opens its sentence: "At home, her pulse was".
        opens = not sentence[: len(sentence) - len(lead) + found.start()].strip()
        sure = bool(_FILLED.fullmatch(rest.removeprefix(",") if opens else rest))
        if occasion is Occasion.NEVER and not (sure or compares):
            continue  # "Unsure if he hit his head, HR 88."
        if occasion is Occasion.BASELINE and (not sure or _HEADING.search(rest)):
            continue  # "Baseline obs" are the first set.
        return Cue(occasion, sure or occasion is Occasion.NEVER, bool(_HEADING.search(rest)))
    return None


def change_cue(note: Note, previous: Measurement, measurement: Measurement) -> Cue | None:
    """Return the occasion of the second value in "88% improved to 94%" or "120, up from 90"."""
    if measurement.label or measurement.sign != previous.sign:
        return None
    gap = note.text[max(previous.end, measurement.start - 10) : measurement.start]
    if _CAME_FROM.search(gap):
        return Cue(Occasion.EARLIER)
    return Cue(Occasion.NOW) if _IMPROVED.search(gap) else None


def is_one_sentence(note: Note, start: int, end: int) -> bool:
    return not SENTENCE_BREAK.search(note.text, start, end + 1)
