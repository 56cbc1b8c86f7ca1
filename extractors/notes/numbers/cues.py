"""What the words around one measurement say about when it was taken."""

import re
from enum import Enum, auto
from typing import NamedTuple

from clinrules.extractors.notes.numbers.limits import is_bound
from clinrules.extractors.notes.numbers.note import REACH, SENTENCE_BREAK, Note
from clinrules.extractors.notes.numbers.patterns import any_of, key, verbose
from clinrules.extractors.notes.numbers.values import Measurement
from clinrules.extractors.notes.numbers.words import occasions, vitals
from clinrules.extractors.notes.numbers.words.people import OTHERS


class Occasion(Enum):
    TRIAGE = auto()
    NOW = auto()  # The triage reading, or a repeat if there has been one.
    REPEAT = auto()
    CREW = auto()  # Handed over by the ambulance crew, with no word of when it was taken.
    PREHOSPITAL = auto()
    EARLIER = auto()
    BASELINE = auto()
    NEVER = auto()  # A denial or someone else's reading.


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
    Occasion.EARLIER: occasions.EARLIER + occasions.ELSEWHERE,
    Occasion.BASELINE: occasions.BASELINE,
}
_OCCASIONS = {key(words): occasion for occasion, cues in _WORDS.items() for words in cues}
_ELSEWHERE = frozenset(map(key, occasions.ELSEWHERE))
_PEAKS = frozenset(map(key, vitals.PEAK_TEMPERATURE))

# "Home oxygen", "from home" and "facility resident" say nothing of when a reading was taken.
_CUE = rf"""
    (?! (?<=from[ ]) (?:home|{any_of(occasions.ELSEWHERE)}) )
    (?! (?:(?<=from[ ]nursing[ ])|(?<=from[ ]care[ ])) home )
    {any_of(*_WORDS.values())} (?![ ](?:o2|oxygen|meds|nebs?|resident)\b(?![ ]sat))
"""
_ANY_CUE = verbose(rf"(?P<cue>{_CUE})")
_TRAILING = verbose(rf"""
    (?: [ (] | \d{{1,2}}[ ]?(?:l|lpm|days?|hours?|hrs?|min(?:ute)?s?|weeks?)\b
      | (?!{_CUE}) {any_of(vitals.ROUTES, vitals.OXYGEN, occasions.TRAILING_FILLERS)}
    ){{0,12}}+
    (?P<cue>{_CUE})
    # Otherwise the cue heads what comes next.
    (?! [ ]?(?:vitals|vs|obs)\b | [ ]?: | [ ](?:(?:is|was|at|of|to)[ ])?\d{{2,3}}(?![\d:]) )
""")
_ONLY_LEADS = frozenset(map(key, occasions.ONLY_LEADING + occasions.ELSEWHERE))
_CLOSED = verbose(r"[ ]*(?: $ | [\n.,;|)] | (?:and|but|on|for|per)\b )")
_CLAUSE_BREAK = verbose(r"[,;|:(] | \b(?:and|but)\b")
_FILLED = verbose(rf"(?: [ :=()\n~-] | \d\d:?\d\d | {any_of(occasions.FILLERS)} )*+")
_HEADING = verbose(rf": | {any_of(vitals.VITALS)}")
_SET_NAMED = verbose(r"(?:last|prior)[ ](?:vitals|obs|set)")  # A date may follow it.
# "No documented fever >38" denies its reading, but "not eating and sats <90" does not.
_DENIED = verbose(rf"""
    {any_of(occasions.DENIAL)}[ ]
    (?: (?:[a-z]+[ ])? {any_of(occasions.FILLERS, occasions.DENIAL_FILLERS)}[ ] )? $
""")
_SOMEONE_ELSE = verbose(rf"""
    (?<!per[ ])(?<!by[ ]) {any_of(OTHERS)} (?:'s|[ ](?:also[ ])?(?:has|had)(?:[ ]an?)?)[ ]$
""")
_NO_PLACE = verbose(r"[ ](?:pt|patient)\b | (?<=at)[ ]\d")  # "SNF pt", "vitals at 1400"
_STORY = verbose(any_of(occasions.STORY))
_STORY_NEXT = verbose(rf"(?:[ ][a-z']+){{0,3}}?[ ]{any_of(occasions.STORY)}")
_IMPROVED = verbose(r"(?:\bto|>|→|\bthen)[ ]*$")
_CAME_FROM = verbose(r"\b(?:from|was)[ ]$")


def trailing_cue(note: Note, measurement: Measurement, in_a_set: bool) -> tuple[Cue, int] | None:
    """Return the cue of "temp 102 orally at home", and where it ends."""
    found = _TRAILING.match(note.text, measurement.end)
    if not found:
        return None
    if key(found["cue"]) in _ONLY_LEADS and not note.text.startswith(")", found.end()):
        return None
    occasion, is_closed = _occasion(found), bool(_CLOSED.match(note.text, found.end()))
    if occasion is Occasion.BASELINE:
        # "GCS 14 (baseline)" may be today's score as well; "84% on her usual 2 L" surely is.
        return (Cue(occasion, sure=False), found.end()) if is_closed else None
    # In "T 38 HR 110 earlier today had chills" the cue begins the next thought.
    return Cue(occasion, sure=is_closed or not in_a_set), found.end()


def _occasion(found: re.Match[str]) -> Occasion:
    return _OCCASIONS[key(found["cue"])]


def inner_cue(note: Note, measurement: Measurement) -> Cue | None:
    """Return what the label itself says: "Tmax 102", "pulse at home was 120"."""
    if key(measurement.label) in _PEAKS:
        return Cue(Occasion.EARLIER)
    if measurement.sign == "pain":
        return None
    start = measurement.start + len(measurement.label)
    found = _ANY_CUE.search(note.text, start, measurement.end)
    return Cue(_occasion(found)) if found else None


def leading_cue(note: Note, measurement: Measurement, since: int) -> Cue | None:
    """Return what the sentence says before the measurement, from `since` onwards."""
    lead = note.before(measurement.start, min(measurement.start - since, REACH))
    if len(lead) < 3:
        return None
    is_denied = _DENIED.search(lead) and is_bound(note, measurement.start, measurement.end)
    if is_denied or _SOMEONE_ELSE.search(lead):
        return Cue(Occasion.NEVER)

    for found in reversed(list(_ANY_CUE.finditer(lead))):
        occasion, sure = _occasion(found), _is_tied(found)
        is_heading = bool(_HEADING.search(lead, found.end()) or _SET_NAMED.search(found["cue"]))
        if key(found["cue"]) in _ELSEWHERE:
            if not (sure or is_heading) or _NO_PLACE.match(lead, found.end()):
                continue
            sure = False
        if occasion is Occasion.BASELINE and (not sure or is_heading):
            continue  # "Baseline obs" are the first set.
        return Cue(occasion, sure, is_heading)
    return None


def _is_tied(found: re.Match[str]) -> bool:
    """Tell "at home her pulse was 88" from "fell at home HR 88"."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    if not before.strip():
        after = after.removeprefix(",")
    if not _FILLED.fullmatch(after):
        return False
    is_adverb = " " in found["cue"] or found["cue"] in occasions.ADVERBS
    if not is_adverb or _occasion(found) not in (Occasion.EARLIER, Occasion.BASELINE):
        return True
    opens_its_clause = _FILLED.fullmatch(_CLAUSE_BREAK.split(before)[-1])
    return bool(opens_its_clause or (after.strip(" :-") and not before.endswith("since ")))


def change_cue(note: Note, previous: Measurement, measurement: Measurement) -> Cue | None:
    """Return the occasion of the second value in "88% improved to 94%" or "120, up from 90"."""
    if measurement.label or measurement.sign != previous.sign:
        return None
    gap = note.text[max(previous.end, measurement.start - 10) : measurement.start]
    if _CAME_FROM.search(gap):
        return Cue(Occasion.EARLIER)
    return Cue(Occasion.NOW) if _IMPROVED.search(gap) else None


def is_in_the_story(note: Note, measurement: Measurement, since: int) -> bool:
    """Recognise "fever of 102", "sent for BP 200/110" and "168/96 at the pharmacy kiosk"."""
    lead = note.before(measurement.start, min(measurement.start - since, REACH))
    return measurement.label in vitals.STORY_LABELS or bool(
        _STORY.search(lead, lead.rfind(",") + 1) or _STORY_NEXT.match(note.text, measurement.end)
    )


def is_one_sentence(note: Note, start: int, end: int) -> bool:
    return not SENTENCE_BREAK.search(note.text, start, end + 1)
