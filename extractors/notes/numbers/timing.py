"""Sorting measurements into triage, earlier, repeat and baseline readings."""

from collections.abc import Iterator

from .cues import (
    Cue,
    Occasion,
    change_cue,
    cue_of,
    inner_cue,
    is_one_sentence,
    leading_cue,
    trailing_cue,
)
from .note import Note
from .reading import FACTS, Reading
from .values import Measurement
from .words.vitals import STORY_LABELS

_UNMARKED = Cue(Occasion.TRIAGE, sure=False)
_AMBULANCE = (Occasion.CREW, Occasion.PREHOSPITAL)
_BEFORE_TRIAGE = (*_AMBULANCE, Occasion.EARLIER)
_AT_TRIAGE = (Occasion.TRIAGE, Occasion.NOW, Occasion.REPEAT)
_ROUTINE_SIGNS = ("heart_rate", "respiratory_rate", "blood_pressure", "spo2")
# The most characters between two measurements of one set, enough for "on room air, and a".
_SET_GAP = 30


def timed_readings(note: Note, measurements: list[Measurement]) -> Iterator[Reading]:
    """Name each measurement's facts for its occasion. The measurements are in order."""
    timed = list(zip(measurements, _cues(note, measurements), strict=True))
    at_triage = {measurement.sign for measurement, cue in timed if cue.occasion in _AT_TRIAGE}
    crew_hands_over = at_triage.isdisjoint(_ROUTINE_SIGNS)
    seen: set[str] = set()

    for measurement, cue in timed:
        sign, occasion = measurement.sign, cue.occasion
        if occasion in _BEFORE_TRIAGE:
            # A triage reading filed as earlier would escape the rules, so doubt favours triage.
            may_be_current = (
                not cue.sure or sign == "pain" or (occasion is Occasion.CREW and crew_hands_over)
            )
            prefix = "" if may_be_current and sign not in at_triage else "earlier_"
        elif occasion is Occasion.BASELINE:
            prefix = "baseline_"
        elif occasion is Occasion.NEVER:
            continue
        else:
            is_repeat = occasion is not Occasion.TRIAGE and sign in seen
            prefix = "repeat_" if is_repeat and f"repeat_{sign}" in FACTS else ""
            seen.add(sign)
        for fact, value in measurement.facts:
            if prefix + fact in FACTS:
                yield Reading(prefix + fact, value, measurement.start, measurement.end)


def _cues(note: Note, measurements: list[Measurement]) -> list[Cue]:
    """Give each measurement its own cue, or else that of the set in which it stands."""
    cues: list[Cue] = []
    carried: Cue | None = None
    signs_in_set: set[str] = set()
    previous: Measurement | None = None
    since = 0
    for measurement in measurements:
        leading = leading_cue(note, measurement, since)
        own = inner_cue(note, measurement) or (leading if leading and leading.sure else None)
        trailing = trailing_cue(note, measurement)
        since = measurement.end
        if trailing and (not own or own.occasion in (Occasion.CREW, cue_of(trailing).occasion)):
            own, since = cue_of(trailing), trailing.end()
            _share_backwards(note, measurements, cues, own)
        if not own and previous:
            own = change_cue(note, previous, measurement)

        if leading or measurement.sign in signs_in_set:
            carried, signs_in_set = leading, set()
        elif carried and previous:
            carried = _carry(note, carried, previous, measurement)
        signs_in_set.add(measurement.sign)

        cue = own or carried or _UNMARKED
        if cue is _UNMARKED and measurement.label in STORY_LABELS:
            cue = Cue(Occasion.EARLIER, sure=False)
        cues.append(cue)
        previous = measurement
    return cues


def _carry(note: Note, cue: Cue, previous: Measurement, measurement: Measurement) -> Cue | None:
    """Return the cue as it holds for the next measurement of a set, if it holds at all."""
    gap = note.text[previous.end : measurement.start]
    if cue.occasion is Occasion.NEVER:
        return cue if gap.strip(" ,") in ("or", "and") else None
    if cue.occasion is Occasion.BASELINE:
        return None
    if not is_one_sentence(note, previous.end, measurement.start):
        if len(gap) > _SET_GAP or "\n\n" in gap or ":" in gap:
            return None
        return cue if cue.is_heading and "." not in gap else cue._replace(sure=False)
    is_firm = cue.is_heading or cue.occasion in _AMBULANCE or " and " in gap
    return cue if is_firm and len(gap) <= _SET_GAP else cue._replace(sure=False)


def _share_backwards(
    note: Note, measurements: list[Measurement], cues: list[Cue], cue: Cue
) -> None:
    """Let the cue of "HR 130 and BP 80/40 on scene" reach the pulse too."""
    if cue.occasion not in _BEFORE_TRIAGE:
        return
    for index in reversed(range(max(len(cues) - 6, 0), len(cues))):
        start, end = measurements[index].end, measurements[index + 1].start
        is_joined = end - start <= _SET_GAP and is_one_sentence(note, start, end)
        if not is_joined or (
            cues[index] is not _UNMARKED and cues[index].occasion is not Occasion.CREW
        ):
            return
        cues[index] = cue._replace(sure=" and " in note.text[start:end] or cues[index].sure)
