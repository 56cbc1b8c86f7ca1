"""The patient's sex."""

from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.patterns import any_of, verbose
from clinrules.extractors.notes.numbers.people import ADULT_YEARS, DESCRIBED, Whose, whose
from clinrules.extractors.notes.numbers.reading import Reading
from clinrules.extractors.notes.numbers.tables import cell_under
from clinrules.extractors.notes.numbers.words import people

_FEMALE_WORDS = frozenset(("f", "♀")).union(
    people.FEMALE, people.FEMALE_RELATIVES, people.FEMALE_TITLES, people.FEMALE_PRONOUNS
)
_NOUN = any_of(people.FEMALE, people.MALE)
_RELATIVE = any_of(people.FEMALE_RELATIVES, people.MALE_RELATIVES)
_LETTER = r"[mf♀♂](?![a-z]|/[a-z]\b)"

_LABELLED = verbose(rf"(?:sex|gender) [ :=|*\".\n-]{{1,12}}+ (?P<word>{_NOUN}|{_LETTER})")
_COLUMN = verbose(r"\b(?:sex|gender)\b")
_CELL = verbose(rf"{_NOUN}|{_LETTER}")
_AFTER_AGE = verbose(rf"""
      [ .,/|(-]{{0,3}} {DESCRIBED} (?:w|aa)? (?P<word>{_NOUN}|{_LETTER})   # "WM" is a white male
    | [ ] (?P<relative>{_RELATIVE}) (?![ ](?:states|reports|says))
""")
_IN_AGE = verbose(rf"(?P<word>{_NOUN}|{_RELATIVE}|{_LETTER}|s?hes?\b)")
_BEFORE_AGE = verbose(rf"""
    (?<![a-z/]) (?: (?P<relative>{_RELATIVE}) | (?P<word>{_LETTER}) ) [ ,/|]{{1,3}}$
""")
_TITLE = any_of(people.FEMALE_TITLES, people.MALE_TITLES)
_NOUN_OR_TITLE = verbose(rf"(?<![a-z]) (?: {_NOUN} | (?P<title>{_TITLE})\.?(?=[ ][a-z]) )")
# In capitals, "MS" and "MR" need a name and an age after them, or a full stop and no word before.
_SURE_TITLE = verbose(r"""
    mrs | (?:mr|miss)\.?(?:[ ][a-z'-]+){1,3},?[ ]\(?\d\d | (?<![a-z][ ])m[rs]\.
""")
_SOMEONE_ELSES = verbose(r"\b(?:interpreter|translator|next[ ]of[ ]kin|nok|contact)[ ,:(]+$")
_STAFF_NEXT = verbose(r"[ ](?:interpreter|translator|provider|chaperone|staff)")
# In "He Li, 62," the pronoun is a name.
_PRONOUN = verbose(rf"""
    {any_of(people.FEMALE_PRONOUNS, people.MALE_PRONOUNS)} (?!(?:[ ][a-z]+)?,[ ]\d\d,)
""")
_OWN_TRADE = verbose(rf"an?[ ](?:[a-z\d-]+[ ]){{0,3}}{any_of(people.STAFF)}(?=,|[ ]of[ ]\d)")
_ANOTHER_PERSON = verbose(any_of(people.OTHERS, people.STAFF, people.FEMALE, people.MALE))


def read_sex(note: Note, age: Reading | None) -> Reading | None:
    """Return the sex from the surest sign of it: a label, the age's neighbour, a noun, pronouns."""
    heading = _COLUMN.search(note.text)
    cell = heading and cell_under(note, heading.start())
    if cell and (found := _CELL.search(note.text, *cell)):
        return _reading(found[0], *found.span())
    if found := _LABELLED.search(note.text):
        return _reading(found["word"], *found.span())
    return (age and _beside_age(note, age)) or _from_noun(note) or _from_pronouns(note, age)


def _reading(word: str, start: int, end: int) -> Reading:
    return Reading("sex", "female" if word in _FEMALE_WORDS else "male", start, end)


def _beside_age(note: Note, age: Reading) -> Reading | None:
    written = note.text[age.start : age.end]
    if found := _IN_AGE.match(written):
        return _reading(found["word"], age.start, age.end)
    # The "m" of "2 y 3 m" is months, which leaves a fraction or a second number.
    is_whole_years = written[:-1].strip(" /,|-").rpartition(" ")[2] == f"{age.value:g}"
    if written[-1] in "mf♀♂" and is_whole_years:
        return _reading(written[-1], age.start, age.end)
    if found := _AFTER_AGE.match(note.text, age.end):
        return _reading(found["word"] or found["relative"], age.start, found.end())
    found = _BEFORE_AGE.search(note.text, max(age.start - 25, 0), age.start)
    owner = whose(note, age.start, age.end, is_child=float(age.value) < ADULT_YEARS)
    if found and (found["word"] or owner is Whose.PERHAPS_PATIENT):
        return _reading(found["word"] or found["relative"], found.start(), age.end)
    return None


def _from_noun(note: Note) -> Reading | None:
    for found in _NOUN_OR_TITLE.finditer(note.text):
        start, end = found.span()
        is_title = _SURE_TITLE.match(note.text, start) or note.sent[start : end + 2].istitle()
        if found["title"] and not is_title:
            continue  # "MS flare", "MR brain", "did not miss a dose".
        if _SOMEONE_ELSES.search(note.before(start, 20)) or _STAFF_NEXT.match(note.text, end):
            continue
        if whose(note, start, end) is not Whose.OTHER:
            return _reading(found["title"] or found[0], start, end)
    return None


def _from_pronouns(note: Note, age: Reading | None) -> Reading | None:
    """Trust pronouns that agree, unless they could mean someone else: not "wife says he fell"."""
    readings = [_reading(found[0], *found.span()) for found in _PRONOUN.finditer(note.text)]
    if len({reading.value for reading in readings}) != 1:
        return None
    own = _OWN_TRADE.match(note.text, note.opening)
    others = _ANOTHER_PERSON.findall(note.text, own.end() if own else 0)
    opposite = people.FEMALE_RELATIVES if readings[0].value == "male" else people.MALE_RELATIVES
    # With no age, the relative may be the patient: "he brought his daughter".
    return readings[0] if set(others) <= {*(opposite if age else ()), "parents"} else None
