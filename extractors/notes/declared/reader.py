"""Finding each declared label, and the values that it governs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from clinrules.engine import FactSpec
from clinrules.extractors.notes.declared.amounts import NUMERAL, Amounts
from clinrules.extractors.notes.numbers import Reading, gaps
from clinrules.extractors.notes.numbers.cues import Occasion, leading_cue
from clinrules.extractors.notes.numbers.limits import is_limit, side_of
from clinrules.extractors.notes.numbers.note import REACH, Note
from clinrules.extractors.notes.numbers.patterns import any_of, key, verbose
from clinrules.extractors.notes.numbers.values import Measurement

_CHARGE = r"(?:[ ]?2\+|\+{1,2})?"
_NAMES_A_LETTER = verbose(
    r"\b(?:vit(?:amin)?\.?|hep(?:atitis)?|group|bed|room|bay|ward|special)[ -]$"
)
_DIGIT_OF_A_NAME = verbose(r"-?\d(?![.,]?\d)")  # "K9", "K-2"
_DRUG_FORM = re.compile(r"(?<=[A-Za-z] )[CEMSX][RL]\b")  # "zolpidem CR 12.5"
_OUT_OF = verbose(r"[ :=]*\d\d?(?P<slashed>/(?P<top>\d\d?))(?![\d/])")
_TAKES = verbose(r"\b(?:gave|give|takes?|taking|took|received|administered|prescribed)[ ]$")
_MONTH = r"""(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may(?![ ][a-z])|june?|july?
    |aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b"""
_DATE = verbose(rf"""(?<![\w.,/])
    (?: \d{{4}}([-/.])\d\d?\1\d\d? | \d\d?([-/.])\d\d?\2(?:\d\d){{1,2}} | \d\d?/\d\d?(?![.,]\d)
      | (?: \d\d?(?:st|nd|rd|th)?[ -]{_MONTH} | {_MONTH}[ ]\d\d?(?:st|nd|rd|th)?(?![.,]?\d) )
        (?:,?[ -](?:19|20)\d\d)?
      | (?:in|since)[ ](?:19|20)\d\d | (?:at[ ]|@[ ]?)[0-2]\d[0-5]\d | 0\d[0-5]\d
    ) (?!\d)
""")
_RESULTED = verbose(
    r"\b(?:came[ ]back|back|resulted|returned|reported|drawn|critical(?:ly)?|serum|very)\b"
)
# The number after these belongs to something else: "low K, 58", "K fell by 2", "low K R 16".
_LEAVES_THE_LABEL = verbose(r"(?:[,/\#] | \b(?:by|in|on|[a-z])) [ ]*$")
_NEW_SENTENCE = verbose(r"\.[ ] | [^:]*\n")
_ANOTHER_MEASURE = verbose(r"\b(?!at\b|ref|range|normal)[a-z]+[ :=]*\d")


class DeclaredNumbers:
    def __init__(self, facts: Mapping[str, FactSpec]) -> None:
        self._amounts = {name: Amounts(spec) for name, spec in facts.items() if spec.labels}
        self._tops = {name: facts[name].range[1] for name in self._amounts}
        self._names: dict[str, dict[str, None]] = defaultdict(dict)
        labels = []
        for name in self._amounts:
            for label in facts[name].labels:
                labels.append(" ".join(Note(label).text.split()))
                self._names[key(labels[-1])][name] = None
        words = any_of(labels) if labels else "(?!)"
        self._label = re.compile(rf"(?<![\w'])(?P<words>{words})(?!(?<=\d)\d){_CHARGE}")

    def read(self, text: str) -> Iterator[Reading]:
        if not self._amounts:
            return
        note = Note(text)
        labels = list(self._label.finditer(note.text))
        undated = _DATE.sub(_blank, self._without_tops(note.text, labels)) if labels else ""
        limits = [*(label.start() for label in labels), len(text)][1:]
        for label, limit in zip(labels, limits, strict=True):
            for name in self._names[key(label["words"])]:
                readings = list(self._values(name, note, undated, label, limit))
                if readings and _is_a_result(note, label, readings[0].end):
                    yield from readings

    def _without_tops(self, text: str, labels: list[re.Match[str]]) -> str:
        """Blank the "/6" of a score of "4/6", which would pass for a date."""
        characters = list(text)
        for label in labels:
            tops = [self._tops[name] for name in self._names[key(label["words"])]]
            if (score := _OUT_OF.match(text, label.end())) and int(score["top"]) in tops:
                characters[slice(*score.span("slashed"))] = " " * len(score["slashed"])
        return "".join(characters)

    def _values(
        self, name: str, note: Note, text: str, label: re.Match[str], limit: int
    ) -> Iterator[Reading]:
        amounts, since, is_first = self._amounts[name], label.end(), True
        limit = min(limit, since + REACH)
        if unit := amounts.unit.match(text, since):  # "Lactate (mg/dL): 38"
            since = unit.end()
        # The search runs past the limit, lest it cut a number short.
        for numeral in NUMERAL.finditer(text, since, limit + REACH):
            # Before a later value, ">" is an arrow.
            side = side_of(note, since, numeral.start()) if is_first else 0
            if since <= numeral.start() < limit and (amount := amounts.read(numeral, unit, side)):
                gap, after = text[since : numeral.start()], text[amount.end : amount.end + REACH]
                if _links(gap, numeral[0]) if is_first else _goes_on(gap, after):
                    start = label.start() if is_first else numeral.start()
                    yield Reading(name, amount.value, start, amount.end)
                    since, is_first = amount.end, False


def _blank(found: re.Match[str]) -> str:
    return "~" * len(found[0])


def _goes_on(gap: str, after: str) -> bool:
    """Take the second value of "5.9-6.8" and "5.9, repeat 6.8", but not of "HR 90, now 70"."""
    is_further = gap == "-" or gaps.announces_a_further_value(gap, after)
    return is_further and not _ANOTHER_MEASURE.search(gap)


def _links(gap: str, numeral: str) -> bool:
    if numeral.isalnum() and _NEW_SENTENCE.match(gap):
        return False
    gap = _RESULTED.sub(_blank, gap)
    is_linked = gaps.ADJACENT.fullmatch(gap) or gaps.LINKED.fullmatch(gap)
    return bool(is_linked) and not _LEAVES_THE_LABEL.search(gap)


def _is_a_result(note: Note, label: re.Match[str], end: int) -> bool:
    """Refuse "vitamin K 5", "takes potassium 10", "notify if K > 6" and "her son's K is 6"."""
    lead = note.before(label.start())
    is_a_name = len(label["words"]) == 1 and (
        _NAMES_A_LETTER.search(lead) or _DIGIT_OF_A_NAME.match(note.text, label.end("words"))
    )
    if is_a_name or _TAKES.search(lead) or _DRUG_FORM.match(note.sent, label.start()):
        return False
    cue = leading_cue(note, Measurement("", (), label.start(), end, label[0]), since=0)
    return not (is_limit(note, label.start(), end) or (cue and cue.occasion is Occasion.NEVER))
