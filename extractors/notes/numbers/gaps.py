"""What may stand between a label and its value, or between one value and the next."""

from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.words import occasions
from clinrules.extractors.notes.numbers.words.vitals import (
    CHANGES,
    CHANGES_OF_SUBJECT,
    COMPARISONS,
    LINKS,
    VERBS,
)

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
    (?: {_ASIDE} | {_PUNCTUATION} | [,/] | 's\b | (?<=:)[ ]?\n | and(?=[ ][a-z]+[ ]at[ ])
      | {any_of(LINKS, COMPARISONS)} | {_OCCASION}
    )*+
""")
_ANY_WORD = rf"(?!{any_of(CHANGES_OF_SUBJECT)}) [a-z][a-z'/-]*+2?"
# "Heart rate on the cardiac monitor is 142"
IN_ONE_CLAUSE = verbose(rf"""
    (?: [ ]+ (?: room[ ]air | {_ASIDE} | {_ANY_WORD} ) ){{0,9}}?
    (?: [ ]+{any_of(VERBS)} | [ ]?[:=] ) [ ~]* (?:(?:only|about|around|just|an?[ ][a-z]+)[ ])?
""")

_CHANGE = verbose(rf"""
    (?: (?:{any_of(CHANGES)}|{_OCCASION})
        (?:[ :,]++(?:it|is|was|at|of|to|around|sits|runs)\b){{0,3}}
      | -+> | => | → | ^[ ]to | ^[ ]?> )
    [ :~]*$
""")
_CLAUSE_BREAK = verbose(r"[,;(\n] | \.(?!\d) | \b(?:and|but)\b")
# "Now 96" goes on about the pulse; "sodium now 128" does not.
_SAME_SUBJECT = verbose(rf"""
    (?: {_ASIDE} | {_PUNCTUATION} | \) | (?:after|post)[ ][a-z\d]++
      | {any_of(CHANGES, LINKS)} | {_OCCASION} )*+
""")
_OCCASION_NEXT = verbose(rf"[ (]*{_OCCASION}")
_NEW_SENTENCE = verbose(rf"(?:\.(?!\d)|\n) (?![ \n]*(?:{_OCCASION}))")


def announces_a_further_value(gap: str, after: str) -> bool:
    """Say whether the number between `gap` and `after` is a new value of the sign before them."""
    if _NEW_SENTENCE.search(gap):
        return False
    if _OCCASION_NEXT.match(after) and gap.endswith((", ", "; ", "(", "and ", "but ")):
        return True  # "102 at home, 99 here".
    return bool(_CHANGE.search(gap) and _SAME_SUBJECT.fullmatch(_CLAUSE_BREAK.split(gap)[-1]))
