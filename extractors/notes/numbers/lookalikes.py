"""Codes, telephone numbers and drug strengths, which are written like ages and vital signs."""

from itertools import chain

from clinrules.extractors.notes.numbers.labels import LABEL
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.words import drugs
from clinrules.extractors.notes.numbers.words.vitals import CHANGES, LINKS
from clinrules.extractors.notes.text.spelling import is_english

_CODE = r"[a-z]\d\d(?:\.[\dx]{1,3}[ads]?)?(?![a-z\d/%]|\.\d)"
_CODES = verbose(rf"(?<![a-z\d]) {_CODE} (?:[,;][ ]?{_CODE})*")
# No pulse, respiratory rate or age has a decimal or a leading zero, and no temperature goes on so.
_SURE_CODE = verbose(r"(?<![a-z]) (?: [fmpr]\d\d\. | [fmpr]0 | t\d\d\.(?:\d?\d?x|\d\d\d) )")
_CODES_HEADING = verbose(r"\b(?:icd[ -]?(?:10)?(?:-?cm)?|dx|diagnos[ie]s|codes?)[ :#(]*$")
_ANOTHER_SIGN = verbose(rf"{LABEL}[ :=.]*\d | \d\d(?:/\d\d|%)")
_LONE_CODE = verbose(r"(?<![a-z]) [pr]\d\d (?!\.?\d)")
_INITIAL = verbose(rf"(?<=[a-z][ ]) [prt]\. (?=[ ]\d\d,[ ](?!{LABEL})[a-z])")  # "Mary P. 82, fell"
_TELEPHONE = verbose(r"(?<![\d/.-]) (?:\(\d{3}\)[ ]?|\d{3}[-.])? \d{3}[-.]\d{4} (?![\d/])")
_SHARES = r"(?:50/50|60/40|70/30|75/25|80/20|85/15|90/10)"
_SPLIT = verbose(rf"""
      (?:insur|pay[eo]r|coverage|custody)[a-z]*+ (?:[ :]+(?!{LABEL})[a-z]+){{0,3}} [ :(]+ {_SHARES}
    | {_SHARES}[ ](?:split|ppo|hmo|co-?(?:insur|pay)|custody)
""")

_INGREDIENT = rf"[a-z]{{2,}}(?:{'|'.join(drugs.STEMS)})"
_COMBINATION = verbose(rf"""
    (?<![a-z]) (?P<after>(?:after|post|despite|since)[ ])?
    (?: {any_of(drugs.COMBINATIONS)} | {_INGREDIENT}[ ]?[/+-][ ]?[a-z]+ | [a-z]+[/+-]{_INGREDIENT} )
    (?:[ ]{any_of(drugs.FORMS)})? \)?[ ]\(?$
""")
_TAKEN = verbose(r"\b(?:on|takes|taking|uses)[ ](?P<name>[a-z]{4,})[ ]$")
_DOSING_NEXT = verbose(rf"[ ]{any_of(drugs.COMBINATIONS, drugs.FORMS, drugs.DOSING)}")
_IN_A_LIST = verbose(rf"{any_of(drugs.HEADINGS)} .* \b(?!{any_of(LINKS, CHANGES)})[a-z]{{4,}}[ ]$")
_USUAL_STRENGTH = verbose(r"""
    (?: [05]/10 | /(?!10)[12]?\d | /\d+\.\d+ | 70/30 | \b(?:5|10)/40 | (?:[05]0|[27]5)/50 )$
""")


def claim_codes(note: Note) -> None:
    """Keep ICD-10 codes, initials, telephone numbers and insurers' splits from other rules."""
    for found in _CODES.finditer(note.text):
        if _SURE_CODE.search(found[0]) or _CODES_HEADING.search(note.before(found.start(), 20)):
            note.claim(*found.span())
    for found in _LONE_CODE.finditer(note.text):
        before = note.text[max(found.start() - 60, 0) : found.start()]
        after = note.text[found.end() : found.end() + 60]
        if (before[-1:], after[:1]) == ("(", ")") or not _ANOTHER_SIGN.search(f"{before}|{after}"):
            note.claim(*found.span())
    for found in chain(*(each.finditer(note.text) for each in (_INITIAL, _TELEPHONE, _SPLIT))):
        note.claim(*found.span())


def is_strength(note: Note, start: int, end: int) -> bool:
    """Tell "losartan/HCTZ 100/25" and "70/30 insulin" from "took her losartan 84/50"."""
    lead = note.before(start)
    if not _USUAL_STRENGTH.search(note.text, start, end):
        return False
    if combination := _COMBINATION.search(lead[-50:]):
        return not combination["after"]
    if taken := _TAKEN.search(note.text, max(start - 40, 0), start):
        name = note.sent[slice(*taken.span("name"))]
        if name.istitle() and not is_english(name):  # A brand that no list has.
            return True
    is_among_signs = _ANOTHER_SIGN.search(note.text, end, end + 8) and note.text[end] == " "
    return bool(
        _DOSING_NEXT.match(note.text, end) or (_IN_A_LIST.search(lead) and not is_among_signs)
    )
