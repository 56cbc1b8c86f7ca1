"""The ways in which an age is written."""

import re

from clinrules.extractors.notes.numbers.numerals import NUMBER, NUMBER_START, parse
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.people import PERSON
from clinrules.extractors.notes.numbers.units import UNIT_OF_DENOMINATOR, in_years
from clinrules.extractors.notes.numbers.words import measures, people

SEX_LETTER = r"[mf♀♂](?![a-z\d]|/[a-z]\b)"

_SMALL_UNIT = any_of(measures.MONTHS, measures.WEEKS, measures.DAYS, ["m", "w", "d"])
_UNIT = rf"""
      {any_of(measures.TIMES, ["y", "m"])}
    | [wd](?![a-z/]) | (?<![2-9]\d)(?<![2-9]\d[ ])w(?=/o) | d(?=/o)   # not "45 w/o fever"
    | hr?(?=[ -]old)                                                # not "45 HR 88"
    | [ymwd](?=o[mf]?\b|old) | y(?=[mf]\b) | (?:year|yr|month|week|wk|day)s?(?=old)
"""
# The "3 m" of "2 y 3 m", unless it begins the story: "2 y, 3 days of cough".
_REMAINDER = rf"""
    (?:(?<![a-z]{{4}})\.)?,?[ -]?(?:and[ ])?
    (?P<extra>1[01]|\d|\d\d(?=[ -]?d)|{any_of(measures.ONES, measures.TEENS)})
    [ -]? (?P<extra_unit>{_SMALL_UNIT})
    (?! /[^o] | [ ](?:of(?![ ]age)|h[ix]|h/o|ago|preg|post|gest|s/p) )
"""
# "45", "18 months", "2 y 3 m", "two and a half years", "6/52"
_TIME = rf"""
    (?P<count>{NUMBER}) (?P<half> [ -]and[ -]a[ -]half | [ ]1/2 | [ ]?½ )? (?:-?ish)?
    (?: /(?P<denominator>7|12|52)(?![\d/]) | [ -]{{0,3}} (?P<unit>{_UNIT}) (?:{_REMAINDER})? )?
"""
_OLD = r"""
      \.?[ -]{0,3} (?: old(?![a-z]) | of[ ]age )
    | (?<=[ymwdrk])[/.]?o (?: \b | (?=[mf]\b) )    # "yo", "m/o", "yof"
    | (?<=[yr])[ -]o\b
"""

CELL = verbose(_TIME)
COUNT_FIRST = verbose(rf"""
    {NUMBER_START} {_TIME}
    (?: (?P<old>{_OLD})
      | (?! (?<![\dm])[ ]?[.,|-][ ]?(?:pt|patient)\b )   # not "cough 3 days. Pt denies"
        (?= \.?[ ,/|-]{{0,3}} (?: (?P<person>{PERSON}) | (?P<letter>{SEX_LETTER}) ) ) )?
""")
LABEL_FIRST = verbose(rf"""
    (?<![a-z])
    (?: (?P<label> aged? (?:[ ]?/[ ]?(?:sex|gender)|_years)? )
            (?:[ ]?\((?P<label_unit>{_UNIT})\))?
            (?:[ :=|*"\n-]|\.\.++){{0,12}}+ (?:(?:is|of)[ ])?
      | (?P<person>{any_of(people.FEMALE, people.MALE, people.PATIENTS)})
            (?: [ ]?[,(/:|-][ ]? | [ ](?:of[ ]|is[ ])? )
      | (?<![\d/.'°])(?:(?<!\d[ ])|(?<=\d{{4}}[ ])) (?P<letter>[mf]) [ ]?[/,|]?[ ]?
      | (?P<subject>she|he|i|who|{any_of(people.FEMALE_RELATIVES, people.MALE_RELATIVES)})
            (?: [ ]is | [ ]am | 's | (?<=[eo])s | '?m | [ ](?:just[ ])?turned ) [ ]
    )
    (?: (?:about|around|approx\.?|approximately|only|now)[ ] | ~ )?
    {_TIME} (?:{_OLD})?
""")
DECADE = verbose(rf"""
    \b (?P<lead> in[ ](?:his|her|their|my)[ ] | aged?:?[ ] )? (?P<part>(?:early|mid|late)[ -]?)?
    (?: (?P<digits>[1-9]0)(?:'?s|[ -]something)\b | (?P<word>{any_of(measures.DECADES)}) )
""")
DAY_OF_LIFE = verbose(r"""
    \bd(?: (?:ol|ay[ ]of[ ]life)[ :#]*(?P<after>\d{1,3})\b | ay[ ](?P<within>\d{1,3})[ ]of[ ]life )
""")
# "Mrs Okafor (81)", "Roofer, 52, fell", "Mr Li - 61 - cough", "No fever. 31, well", "Cough. 31."
ASIDE = verbose(r"""
    (?: (?<=[a-z]),[ ](?:about[ ])? | (?<=[a-z])[ ](?:\(|[|-][ ])(?=\d\d)
      | (?:^|(?<=[a-z])\.[ ]) (?=\d\d[,.](?![ ]?\d))
      | \ban?[ ](?:[a-z-]+[ ]){0,2}[a-z]+(?:er|or|ist|ant|ent|ian)[ ]of[ ]
        (?=\d\d(?:[.,]|[ ](?:was|is|has|who|with|[a-z]+ed)\b)) )
    (?P<count>[1-9]\d?|10\d)
    (?= (?:[,:]|[ ][|-])[ ][a-z"] | \) | \.(?!\d) | (?<=of[ ]\d\d)[ ] )
""")


def years(found: re.Match[str], usual_unit: str = "years") -> float:
    """Return the age in a match of CELL, COUNT_FIRST or LABEL_FIRST."""
    count = parse(found["count"]) + (0.5 if found["half"] else 0)
    remainder = in_years(parse(found["extra"]), found["extra_unit"]) if found["extra"] else 0
    return in_years(count, unit_of(found) or usual_unit) + remainder


def unit_of(found: re.Match[str]) -> str:
    unit = found["unit"] or found.groupdict().get("label_unit")
    return unit or UNIT_OF_DENOMINATOR.get(found["denominator"], "")
