"""Denials that the model misjudges: "sepsis ruled out" is one, and "no relief of pain" is not."""

import re
from dataclasses import replace

from clinrules.extractors.notes.impression import Mention

_REACH = 100


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.VERBOSE)


# "Sepsis ruled out" denies only where it opens its sentence: "sent to have sepsis ruled out".
_OPENING = re.compile(r"(?:\A|[.;!|])\s*\Z")
_DENIAL_AFTER = _words(r"""[ \t]+ (?:(?:is|are|was|were|has[ ]been|have[ ]been)[ ])?
    (?: (?:ruled[ -]out|excluded) (?:[ ](?:by|on|at|in|yesterday|today|earlier)\b[^.;?\n]{0,40})?
      | absent | not[ ]present )
    [ \t]* (?:[.;|\r\n]|\Z)""")
_TURNS = _words(r"\b(?:but|however|though|although|now|until)\b")
_WANTED = _words(r"\b(?:needs?|wants?|to\s+have|to\s+get)\s+\Z")
_RULING_OUT = _words(r"""\s+ (?P<pending>(?:not|not[ ]yet|to[ ]be|cannot[ ]be)\s+)?
    (?:ruled[ -]out|excluded)""")

_NOT = r"""(?:no|not|never|nothing|nil|without|w/o|den(?:y|ies|ied|ying)|neg(?:ative)?|cannot
    |unable|\w+n['\u2019]t|cant|wont|hasnt|didnt|doesnt|isnt)\b"""
_WORD = rf"(?!{_NOT}|but\b)[\w'\u2019/-]+"
_RELIEF = r"(?:relief|improvements?|let[ -]?up|respite|resolution|easing)"
_CHANGE = r"(?:changes?|decrease|increase|reduction|difference|worsening|control)"
_OTHER_COURSE = r"(?:end|break|progression|effect|help)"
_EASES = r"""(?:reliev\w+|improv(?:e[sd]?|ing)|resolv\w+|help\w*|eas(?:e[sd]?|ing)|stop\w*
    |control\w*|settl\w+|subsid\w+|touch(?:es|ed)?|lessen\w*|reduc(?:e[sd]?|ing)|shake
    |get[ ]rid[ ]of|(?:let|lets|letting)[ ]up|better|(?:go|goes|gone|going)[ ]away)"""
# What is denied is that the finding eased or changed: "no relief of", "nothing helps".
_COURSE_BEFORE = _words(rf"""\b{_NOT} (?:\s+{_WORD}){{0,3}}? \s+
    (?P<cue> (?:{_RELIEF}|{_CHANGE}|{_OTHER_COURSE}) (?:\s+{_WORD}){{0,2}}?
        \s+(?:of|in|from|to|on|for) | {_EASES} )
    \s+ (?:{_WORD}[ \t]+){{0,5}} {_WORD}\Z""")
_SURELY_COURSE = _words(rf"{_RELIEF} | {_CHANGE}[ ]\w+[ ](?:his|her|their|my)\b")
_COURSE_AFTER = _words(rf"""[ \t]+ (?: {_RELIEF} | control
    | (?:(?:is|are|was|has|have|had|does|did|will|got|gets|getting|been|any|still|{_NOT})[ ])+
      {_EASES} )\b""")
# "No change in vision" is a true denial: there the change is itself the finding.
_CHANGED_FACULTY = _words(rf"""\b{_CHANGE}[ ](?:in|of|to|from)[ ](?:\w+[ ]){{0,3}}
    (?:vision|sight|eyesight|acuity|hearing|mental|mentation|consciousness|loc|alertness
    |behaviou?r|personality|mood|speech|voice|gait|balance|strength|sensation|appetite|intake
    |feeding|feeds|output|urine|urination|diapers|nappies|bowels?|bladder|stools?|colou?r
    |movements?|breathing|weight|activity|baseline)(?:[ ]\w+)?\Z""")
# What is denied is trouble with something that the patient has: "no problems with his pump".
_TROUBLE = r"""(?:problems?|issues?|troubles?|difficult(?:y|ies)|complications?|concerns?
    |complaints?|alarms?|alerts?|faults?|malfunctions?|failures?|shocks?|firing|flares?|cris[ei]s
    |exacerbations?|attacks?|symptoms?|side[ ]effects?|changes?|infections?|pain|redness|bleeding
    |drainage|leaks?|rejection)"""
_PREPOSITION = r"(?:with|from|of|on|in|to|at|around|related[ ]to)"
_TROUBLE_BEFORE = _words(rf"""\b(?: {_TROUBLE}[ ]{_PREPOSITION}(?:[ ](?:the|any|a))?
    | {_PREPOSITION}[ ](?:his|her|their|my)
    | (?:miss|skipp)(?:ed|ing)(?:[ ](?:his|her|their|my|the|any|a))? )[ ]\Z""")
_TROUBLE_AFTER = _words(rf"""(?:-related)?[ ](?:{_TROUBLE}|site|drive[ ]?line|batter(?:y|ies)
    |controller|dressing|settings?|(?:low[ -])?flow|doses?)\b""")


def with_ruling_out(phrase: Mention, text: str) -> Mention:
    """A finding that "was ruled out" is denied. One that is yet "to be ruled out" is suspected."""
    _, start, end = phrase.span
    before = text[max(start - _REACH, 0) : start]
    # A line can also break in the middle of a sentence.
    opens = _OPENING.search(before) or (before.endswith("\n") and text[start].isupper())
    denial = _DENIAL_AFTER.match(text, end)
    if opens and denial and not _TURNS.search(denial[0]):
        return replace(phrase, statuses={"present": 0.0, "denied": 1.0})
    if (cue := _RULING_OUT.match(text, end)) and (cue["pending"] or _WANTED.search(before)):
        return replace(phrase, statuses={"present": 1.0})
    return phrase


def without_false_denial(mention: Mention, text: str, *, standing: bool) -> Mention:
    """Undo a denial that is about something else, and takes the finding itself for granted."""
    if mention.statuses.get("denied", 0.0) < 0.01:
        return mention
    _, start, end = mention.span
    reach = max(start - _REACH, 0)
    before = _COURSE_BEFORE.search(text, reach, end)
    # A cue inside the mention is part of the finding's name: "no break in the skin".
    if (
        before
        and before.start("cue") >= start
        and not _SURELY_COURSE.match(text, before.start("cue"))
    ):
        before = None
    if before and _CHANGED_FACULTY.search(text, reach, end):
        return mention
    of_its_course = before or _COURSE_AFTER.match(text, end)
    of_trouble = standing and (
        _TROUBLE_BEFORE.search(text, reach, start) or _TROUBLE_AFTER.match(text, end)
    )
    return mention.as_present("denied") if of_its_course or of_trouble else mention
