"""Sorting measurements into triage, earlier, repeat and baseline readings."""

from collections.abc import Iterator
from itertools import product

from clinrules.extractors.notes.numbers.cues import (
    Cue,
    Occasion,
    change_cue,
    inner_cue,
    is_in_the_story,
    is_one_sentence,
    leading_cue,
    trailing_cue,
)
from clinrules.extractors.notes.numbers.limits import is_limit
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.reading import FACTS, Reading
from clinrules.extractors.notes.numbers.values import Measurement
from clinrules.extractors.notes.numbers.words.occasions import REPEAT

_SECOND_LOOK = verbose(rf"{any_of(REPEAT)} | exam | o/e | assess")
_UNMARKED = Cue(Occasion.TRIAGE, sure=False)
_AMBULANCE = (Occasion.CREW, Occasion.PREHOSPITAL)
_BEFORE_TRIAGE = (*_AMBULANCE, Occasion.EARLIER)
_AT_TRIAGE = (Occasion.TRIAGE, Occasion.NOW, Occasion.REPEAT)
_ROUTINE_SIGNS = ("heart_rate", "respiratory_rate", "blood_pressure", "spo2")
# The most characters between two measurements of one set, enough for "on room air, and a".
_SET_GAP = 30
_SET_SIZE = 7


def timed_readings(note: Note, measurements: list[Measurement]) -> Iterator[Reading]:
    """Name each measurement's facts for its occasion. The measurements are in order."""
    measurements = _without_limits(note, measurements)
    timed = list(zip(measurements, _cues(note, measurements), strict=True))
    # "Here" or "triage" implies that an unmarked reading before it was taken elsewhere.
    ours = {
        each.sign: each.start
        for each, cue in reversed(timed)
        if cue[:2] == (Occasion.TRIAGE, True)
        and not _SECOND_LOOK.search(note.before(each.start) + note.text[each.start : each.end])
    }
    at_triage = {measurement.sign for measurement, cue in timed if cue.occasion in _AT_TRIAGE}
    # A repeat implies a first reading, so it does not push a doubtful one out of triage.
    at_first = {each.sign for each, cue in timed if cue.occasion in (Occasion.TRIAGE, Occasion.NOW)}
    crew_hands_over = at_triage.isdisjoint(_ROUTINE_SIGNS)
    seen: set[str] = set()

    for measurement, cue in timed:
        sign, occasion = measurement.sign, cue.occasion
        if cue is _UNMARKED and measurement.start < ours.get(sign, 0):
            occasion = Occasion.EARLIER
        # A triage reading filed elsewhere would escape the rules, so doubt favours triage.
        may_be_current = (not cue.sure and sign not in at_first) or (
            sign not in at_triage
            and (sign == "pain" or (occasion is Occasion.CREW and crew_hands_over))
        )
        if occasion in _BEFORE_TRIAGE:
            prefixes = [""] if may_be_current else ["earlier_"]
            seen.update([sign] if may_be_current else [])
        elif occasion is Occasion.BASELINE:
            prefixes = ["", "baseline_"] if may_be_current else ["baseline_"]
        elif occasion is Occasion.NEVER:
            prefixes = []
        else:
            is_repeat = occasion is not Occasion.TRIAGE and sign in seen
            prefixes = ["repeat_" if is_repeat and f"repeat_{sign}" in FACTS else ""]
            seen.add(sign)
        for prefix, (fact, value) in product(prefixes, measurement.facts):
            # All of a usual range is usual, so its low end says it.
            is_top = prefix == "baseline_" and (fact, value) != min(measurement.facts)
            if prefix + fact in FACTS and not is_top:
                yield Reading(prefix + fact, value, measurement.start, measurement.end)


def _without_limits(note: Note, measurements: list[Measurement]) -> list[Measurement]:
    """Drop every limit, with any further value that shares its label."""
    kept, follows_a_limit = [], False
    for index, each in enumerate(measurements):
        gap = note.text[measurements[index - 1].end : each.start] if index else ""
        is_further = follows_a_limit and not each.label and gap.strip() in ("(", "or", "/")
        follows_a_limit = is_further or is_limit(note, each.start, each.end)
        if not follows_a_limit:
            kept.append(each)
    return kept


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
        in_a_set = previous is not None and measurement.start - previous.end <= 2
        trailing = trailing_cue(note, measurement, in_a_set)
        since = measurement.end
        if trailing and (not own or own.occasion in (Occasion.CREW, trailing[0].occasion)):
            own, since = trailing
            _share_backwards(note, measurements, cues, own)
        if not own and previous:
            own = change_cue(note, previous, measurement)

        if leading or measurement.sign in signs_in_set:
            carried, signs_in_set = leading, set()
        elif carried and previous:
            carried = _carry(note, carried, previous, measurement)
        signs_in_set.add(measurement.sign)

        cue = own or carried or _UNMARKED
        if cue is _UNMARKED and is_in_the_story(note, measurement, previous.end if previous else 0):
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
    for index in reversed(range(max(len(cues) - _SET_SIZE, 0), len(cues))):
        start, end = measurements[index].end, measurements[index + 1].start
        is_joined = end - start <= _SET_GAP and is_one_sentence(note, start, end)
        if not is_joined or (
            cues[index] is not _UNMARKED and cues[index].occasion is not Occasion.CREW
        ):
            return
        is_sure = " and " in note.text[start:end] or cues[index].sure
        cues[index] = cue._replace(sure=cue.sure and is_sure)
