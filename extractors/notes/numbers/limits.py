"""Telling a number in an order, a criterion or a piece of advice from one that was measured."""

from collections.abc import Iterator

from clinrules.extractors.notes.numbers.note import REACH, SENTENCE_BREAK, Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.reading import Reading
from clinrules.extractors.notes.numbers.units import next_value
from clinrules.extractors.notes.numbers.values import FOREIGN_UNIT
from clinrules.extractors.notes.numbers.words import occasions
from clinrules.extractors.notes.numbers.words.vitals import COMPARISONS

_COMPARES = rf"(?<![-=])[<>] | {any_of(COMPARISONS)}(?<!\d[ ]over)"
_BOUND = verbose(rf"(?:{_COMPARES}) [ =/]* (?:or[ ]equal[ ]to[ ])? \d")
_OPEN_END = verbose(r"[ ]?(?:or|and)[ ](?:higher|more|above|over|greater|lower|less|below|under)\b")
_BELOW = verbose(r"< | under | below | less | lower")
# A ">" after a number is an arrow: "HR 130 > 110".
_STRICT = verbose(rf"""
    (?: (?<![-=])(?<![\d%])(?<![\d%][ ])> | < | (?!at[ ]least){any_of(COMPARISONS)} )
    [ ]? (?P<number>\d++(?:\.\d+)?+) (?! > | {FOREIGN_UNIT} )
""")
_SIDE = verbose(rf"(?: (?<![-=])[<>] | (?!at[ ]least){any_of(COMPARISONS)} ) [ ]*$")
_RANGE = verbose(r"\d%?(?:[ ]?-[ ]?|[ ]to[ ])\d")
_SETS_A_RANGE = verbose(any_of(occasions.RANGES))
_RULE = verbose(rf"""
      (?P<heading> (?<!per[ ]){any_of(occasions.PROTOCOLS)} )
    | (?P<condition> {any_of(occasions.CONDITIONS)} )
    | (?P<doubt> {any_of(occasions.NO_RULES)} )
    | (?: ^ | [:;,(|-] | \b(?:to|please|must|will|may|and|or|then|rn)[ ] ) [ ]*
      (?!{any_of(occasions.NO_RULES, occasions.CONDITIONS)}) {any_of(occasions.ORDERS)}
    | ^[ ]*(?:for|when)[ ]*$
""")
_HAPPENED = verbose(rf"(?<!not[ ]){any_of(occasions.HAPPENED)} | (?:sirs|sofa)[ ]?\+")
_UNABLE = r"(?:\bunable|\bcannot|n't|\bnot\b|\bfail\w+)[ a-z]{0,9}"
_FAILED = verbose(rf"{_UNABLE}(?:keep|maintain|hold)")
_MISSED = verbose(rf"{_UNABLE}(?:keep|maintain|hold|get|bring) (?:(?!\band\b)[^,;])*$")
_MEASURED = verbose(any_of(occasions.TRIAGE, occasions.NOW))
_FILLED = verbose(rf"(?: [ :=(\n~-] | {any_of(occasions.FILLERS)} )*+")
_OR_NEXT = verbose(rf",?[ ]or[ ] (?P<bound> [a-z2 ]{{0,20}} (?:{_COMPARES}) )?")
_ALARM_PAIR = verbose(r"[ ,/]+(?:high|hi|low|lo)[ :]+\d\d+(?![\d']*s)")  # "HR low 45 / high 130"
_UNTICKED = verbose(r"(?:☐|□|\[[ ]?\]|\([ ]\))[ ]*$")
_ANSWERED_NO = verbose(r"""
    (?: [ ]or[ ][<>][ ]?[\d.]+ )? (?:[ ?:|=-]|\.\.+)++
    (?:no?|neg(?:ative)?|absent|not[ ]met) [ ]* (?:$|[\n.,;|])
""")
_LIST_ITEM = verbose(r"[ ]*(?:[|*-]|\d[.)][ ]) | [^<>]{0,25}[<>]")


def is_bound(note: Note, start: int, end: int) -> bool:
    """Recognise "HR >150", "over 20 weeks" and "101 or higher"."""
    bounds = _BOUND.finditer(note.text, max(start - 15, 0), end)
    return any(found.end() > start for found in bounds) or bool(_OPEN_END.match(note.text, end))


def without_met_bounds(note: Note, readings: list[Reading]) -> Iterator[Reading]:
    """Drop a bound that an exact reading of the same fact meets: "HR >90: yes. HR 104"."""
    bounds = {each for each in readings if is_bound(note, each.start, each.end)}
    exact = {each.fact: float(each.value) for each in readings if each not in bounds}
    for each in readings:
        excess = exact.get(each.fact, float(each.value)) - float(each.value)
        is_met = excess < 0 if _BELOW.search(note.text, each.start - 9, each.end) else excess > 0
        if not (is_met and each in bounds):
            yield each


def within_its_bound(note: Note, reading: Reading) -> Reading:
    """Read "SBP <90" as 89, so that a rule's limit of 90 counts as passed."""
    fact, value = reading.fact, float(reading.value)
    bounds = _STRICT.finditer(note.text, max(reading.start - 15, 0), reading.end + 15)
    bound = next((each for each in bounds if each.end() > reading.start), None)
    if not bound or bound.start("number") >= reading.end or note.sent[bound.start()] in "≤≥":
        return reading
    is_converted = fact.endswith(("temperature_c", "glucose_mg_dl"))
    written = float(bound["number"])
    is_below = bool(_BELOW.match(bound[0]))
    # "Over" in these is no sign of danger, and may be a missed target or a plain "120 over 80".
    stays = not is_below and (
        fact.endswith(("spo2", "gcs", "diastolic_bp")) or (fact == "pain" and value >= 10)
    )
    if (
        stays
        or not (is_converted or written == value)
        or _MISSED.search(note.before(bound.start()))
    ):
        return reading
    return reading._replace(value=next_value(fact, value, written, -1 if is_below else 1))


def side_of(note: Note, start: int, number: int) -> int:
    """Return -1 if the words from `start` up to a number end in "<", 1 for ">", and else 0."""
    found = _SIDE.search(note.text, start, number)
    if not found or note.sent[found.start()] in "≤≥":
        return 0
    return -1 if _BELOW.match(found[0]) else 1


def is_limit(note: Note, start: int, end: int, is_setting: bool = False) -> bool:
    """Say whether the span states a rule ("notify MD if SBP < 90"), not a reading ("SBP < 90").

    An exact vital sign is a limit only right beside its cue, so that no rule swallows the readings
    after it. A setting, such as an oxygen flow, is exact in an order too.
    """
    has_bound, is_range = is_bound(note, start, end), _RANGE.search(note.text, start, end + 3)
    rest = SENTENCE_BREAK.split(note.text[end : end + REACH], maxsplit=1)[0]
    alternative = _OR_NEXT.match(rest)
    lead = _with_heading(note, start) if has_bound or is_range else note.before(start)
    if _ALARM_PAIR.match(note.text, end):
        return True
    if has_bound and (
        _UNTICKED.search(lead)
        or _ANSWERED_NO.match(note.text, end)
        or (alternative and alternative["bound"])
        or (lead.endswith(" or ") and _BOUND.search(lead[-20:]))
    ):
        return True

    rules = [found for found in _RULE.finditer(lead) if not found["doubt"]]
    if not rules or _FAILED.search(lead):
        return False
    rule, between = rules[-1], lead[rules[-1].end() :]
    if _HAPPENED.search(lead if rule["heading"] else between):
        return False
    if not (has_bound or is_setting or (is_range and _SETS_A_RANGE.search(lead))):
        is_listed = any(map(str.isdigit, between)) and (alternative or lead.endswith(" or "))
        return bool(is_listed or (rule["condition"] and _FILLED.fullmatch(between)))
    first_clause, is_parted, _ = between.replace(";", ",").partition(",")
    if not is_parted:
        return True
    is_list = ":" in first_clause or " or " in between + rest or any(map(str.isdigit, first_clause))
    is_measured = _MEASURED.search(between + note.text[start:end] + rest.partition(",")[0])
    return is_list and not is_measured and not is_setting


def _with_heading(note: Note, start: int) -> str:
    """Return the sentence up to the position, after the heading of its list if it is in one."""
    lead = note.before(start, 2 * REACH)
    *above, line = note.text[max(start - 4 * REACH, 0) : start].split("\n")
    opens_its_line = 0 <= len(line) - len(lead) <= len("10.")
    if not opens_its_line or not _LIST_ITEM.match(line + note.text[start : start + 15]):
        return lead
    heading = next((each for each in reversed(above) if not _LIST_ITEM.match(each)), "")
    return f"{SENTENCE_BREAK.split(heading)[-1]}: {lead}" if heading else lead
