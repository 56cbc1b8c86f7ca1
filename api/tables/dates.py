"""Dates and times as people and spreadsheets spell them."""

import re
import warnings
from datetime import date, datetime, time, timedelta

from dateutil import parser
from dateutil.relativedelta import relativedelta

_IN_FIGURES = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)(.*)")
_ISO_DATE = re.compile(r"\d{4}-(\d\d)(-)(\d\d)")
_MONTH = "(jan|feb|mar|apr|may|mai|jun|jul|aug|sep|oct|okt|nov|dec|dez)"
_DAY_AND_MONTH = re.compile(rf"(\d\d?[-. ]+{_MONTH}|{_MONTH}[-. ]+\d\d?)$", re.IGNORECASE)
_TIME_OF_DAY = re.compile(r"\d\d?:\d\d(:\d\d(\.\d+)?)?( ?[ap]\.?m\.?)?", re.IGNORECASE)
_SPREADSHEET_DAY = re.compile(r"\d{5}([.,]\d+)?")
_SPREADSHEET_EPOCH = datetime.fromisoformat("1899-12-30")
_DEFAULTS = [datetime.fromisoformat(each) for each in ("2000-01-01", "2004-03-03")]


def possible_orders(text: str) -> set[bool]:
    """Return whether the day can come first (True) and second (False), where that matters."""
    found = _IN_FIGURES.match(text)
    if not found or int(found[1]) == int(found[3]):
        return set()
    if found[2] == "." and int(found[3]) <= 12:  # No country puts the month first with dots.
        return {True}
    return {order for order, month in ((True, found[3]), (False, found[1])) if int(month) <= 12}


def is_time_of_day(text: str) -> bool:
    return bool(_TIME_OF_DAY.fullmatch(text))


def read_time(text: str) -> time | None:
    moment = read_moment(f"2000-01-01 {text}", None)
    return moment.time() if moment else None


def read_moment(text: str, day_first: bool | None) -> datetime | None:
    """Return None unless the text has a whole date. A time in a named zone is local time."""
    if _SPREADSHEET_DAY.fullmatch(text):
        days = float(text.replace(",", "."))
        return _SPREADSHEET_EPOCH + timedelta(seconds=round(days * 86_400))
    if re.fullmatch(r"\d{6}", text):  # Its year may come first or last.
        return None
    if found := _IN_FIGURES.match(text):
        day, month = (found[1], found[3]) if day_first else (found[3], found[1])
        year = int(found[4])
        if len(found[4]) == 2:
            year += 1900 if year > 70 else 2000
        text = f"{year:04}-{month:0>2}-{day:0>2}{found[5]}"
        if int(month) > 12:
            return None
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return _in_words(text)


def _in_words(text: str) -> datetime | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            one, other = (parser.parse(text[:100], default=each) for each in _DEFAULTS)
    except (ValueError, ArithmeticError):
        return None
    # The library fills in whatever is left out, so two defaults show that nothing was.
    return one if one == other and abs(one.utcoffset() or timedelta()) < timedelta(1) else None


def has_century(text: str, day: date) -> bool:
    return str(day.year) in text or bool(_SPREADSHEET_DAY.fullmatch(text))


def latest_until(born: date, visit: date) -> date:
    """Give a year of two figures the latest century that does not put it after the visit."""
    years = visit.year - born.year - ((born.month, born.day) > (visit.month, visit.day))
    latest: date = born + relativedelta(years=years // 100 * 100)
    return latest


def looks_like_date(text: str) -> bool:
    return any(form.match(text) for form in (_ISO_DATE, _IN_FIGURES, _DAY_AND_MONTH))


def score_behind_date(text: str) -> int | None:
    """Return the 7 of a "7/10" that a spreadsheet turned into 7 October or 10 July."""
    if found := _ISO_DATE.match(text) or _IN_FIGURES.match(text):
        parts = [int(found[1]), int(found[3])]
    elif _DAY_AND_MONTH.match(text) and (day := _in_words(f"{text.replace('-', ' ')} 2000")):
        parts = [day.month, day.day]
    else:
        return None
    return min(parts) if max(parts) == 10 else None
