"""What may stand between a label and its value, or between one value and the next."""

from clinrules.extractors.notes.numbers.note import SENTENCE_BREAK
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.words import occasions, vitals

_OCCASION = any_of(
    occasions.TRIAGE,
    occasions.NOW,
    occasions.REPEAT,
    occasions.CREW,
    occasions.PREHOSPITAL,
    occasions.EARLIER,
    occasions.BASELINE,
)
# Numbers and remarks that come between a label and its value without being the value.
_ASIDE = r"""(?:
      \d{1,2}(?:\.\d)? [ ]? (?:l|lpm|lit(?:re|er)s?) (?:/min)? \b       # oxygen flow
    | (?:on|via)[ ]\d{2,3}%                                             # oxygen fraction
    | \d{1,2}:\d\d (?:[ ]?[ap]m)? | \d{1,2}[ ]?[ap]m\b | (?:at|@)[ ]?[0-2]\d[0-5]\d\b
    | (?:x|for[ ])?[ ]?\d{1,2}[ ]?(?:min(?:ute)?s?|h(?:ou)?rs?|days?)\b
    | \( [^()\n]{1,30} \) | \[ [^][\n]{1,30} \]
)"""
_PUNCTUATION = r"""[ :=~@#*"<>|(\[_°%?→-]"""

# Three gaps, each wider than the last and so open to fewer labels.
ADJACENT = verbose(rf"""
    (?: \.(?![ ]*\n) | \) | [ ]?\([a-z ]{{1,10}}\) )?    # "Resp. 18", "(HR) 88", "T (oral) 38"
    {_PUNCTUATION}*+
    (?: \.{{2,}}+[ ]*+ | \n{_PUNCTUATION}*+ | (?:now|is|was|of)[ ] )?
""")
# "Pulse is weak and thready at 132"
LINKED = verbose(rf"""
    (?: {_ASIDE} | {_PUNCTUATION} | [,/] | 's\b | (?<=:)[ ]?\n | and(?=[ ](?:[a-z]+[ ]at|got)[ ])
      | {any_of(vitals.LINKS, vitals.COMPARISONS)} | {_OCCASION}
    )*+
""")
_ANY_WORD = rf"(?!{any_of(vitals.CHANGES_OF_SUBJECT)}) [a-z][a-z'/-]*+2?"
# "Heart rate on the cardiac monitor is 142"
IN_ONE_CLAUSE = verbose(rf"""
    (?: [ ]+ (?: room[ ]air | {_ASIDE} | {_ANY_WORD} ) ){{0,9}}?
    (?: [ ]+{any_of(vitals.VERBS)} | [ ]?[:=] ) [ ~]*
    (?:(?:only|about|around|just|an?[ ][a-z]+)[ ])?
""")
# "Pulse during triage 142"
FEW_WORDS = verbose(rf"(?:[ ]{_ANY_WORD}){{1,4}}[ ]")

_CHANGE = verbose(rf"""
    (?: (?:{any_of(vitals.CHANGES)}|{_OCCASION})
        (?:[ :,]++(?:it|s?he|is|was|at|of|to|around|sits|runs)\b){{0,4}}
      | -+> | => | → | ^[ ]to | ^[ ]?> )
    [ :~]*$
""")
_CLAUSE_BREAK = verbose(r"[,;(\n] | \.(?!\d) | \b(?:and|but)\b")
# "Now 96" goes on about the pulse; "sodium now 128" does not.
_SAME_SUBJECT = verbose(rf"""
    (?: {_ASIDE} | {_PUNCTUATION} | \) | (?:after|post)[ ][a-z\d]++
      | {any_of(vitals.CHANGES, vitals.LINKS)} | {_OCCASION} )*+
""")
_OCCASION_NEXT = verbose(rf"(?:[ (]|\b(?:on|at)\b|{any_of(vitals.OXYGEN)})*? {_OCCASION}")


def is_about_no_other_thing(lead: str) -> bool:
    """Say whether the last clause names no subject of its own: "but she is now down to"."""
    return bool(_SAME_SUBJECT.fullmatch(_CLAUSE_BREAK.split(lead)[-1]))


def announces_a_further_value(gap: str, after: str) -> bool:
    """Say whether the number between `gap` and `after` is a new value of the sign before them."""
    *passed, sentence = SENTENCE_BREAK.split(gap)
    if not is_about_no_other_thing(gap) or (passed and not _OCCASION_NEXT.match(sentence)):
        return False
    breaks = _CLAUSE_BREAK.findall(gap)
    is_dated = breaks and _OCCASION_NEXT.match(after)  # "102 at home, 99 here".
    return bool(is_dated or _CHANGE.search(gap) or "but" in breaks[-1:])
