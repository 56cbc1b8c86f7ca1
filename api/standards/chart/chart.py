"""One patient's visit as a message tells it, and the case that follows from it."""

from collections import defaultdict
from math import inf
from typing import cast

from clinrules.api.decisions.case import TEXT_FIELDS, state
from clinrules.api.decisions.intake import Intake
from clinrules.api.decisions.units import age_years
from clinrules.api.standards.chart.amounts import Answer, Unusable, has_more_words, values_of
from clinrules.api.standards.chart.readings import Reading, by_time, latest_of, listed, paired_with
from clinrules.api.standards.chart.spans import Span
from clinrules.api.standards.codes import GCS_PARTS, MEANINGS
from clinrules.audit.trail.record import Origin
from clinrules.engine import OutcomeValue, Pack
from clinrules.extractors.tables.field_names import field_meant, own_keys

MAX_REMARKS = 30
_OXYGEN = ("oxygen_flow_l_min", "inspired_oxygen")


class Chart:
    def __init__(self, origin: Origin, pack: Pack) -> None:
        self._intake, self._pack, coding = Intake(origin), pack, pack.header.coding
        self._meanings = MEANINGS | ({coding.loinc: "nurse_level"} if coding else {})
        self._levels = {code: level for level, code in coding.answers.items()} if coding else {}
        self.fields = self._intake.fields
        self.births: list[Span] = []
        self.arrived: Span | None = None
        self.left: Span | None = None
        self.sent_at: Span | None = None
        self.visit_reason = ""
        self.used: dict[str, None] = {}
        """The places that gave a value."""
        self._readings: defaultdict[str, list[Reading]] = defaultdict(list)
        self._unread: list[tuple[str, str, bool]] = []

    def warn(self, text: str) -> None:
        self._intake.origin.warnings.append(text)

    def doubt(self, text: str) -> None:
        """Ask for review."""
        self._intake.origin.problems.append(text)

    def meaning_of(self, place: str, codes: list[str], label: str) -> str | None:
        """Return what an observation is of, and remember one that is of nothing that is read."""
        if not (meaning := next(filter(None, map(self._meanings.get, codes)), None)):
            self._unread.append((place, label[:100], bool(codes)))
        return meaning

    def observe(self, place: str, meaning: str, answer: Answer, time: Span | None) -> None:
        if meaning in TEXT_FIELDS and answer.text.strip():
            self._readings[meaning].append(Reading(answer.text, time, place))
            return
        if meaning == "nurse_level" and (coded := self._levels.keys() & set(answer.codes)):
            self._readings[meaning] += [Reading(self._levels[code], time, place) for code in coded]
            return
        try:
            if meaning in TEXT_FIELDS:
                raise Unusable("it has no text")
            for fact, value, bound in list(values_of(meaning, answer)):
                self._readings[fact].append(Reading(value, time, place, bound))
            if has_more_words(meaning, answer):
                self.doubt(f"{place} ({meaning}) holds more than the number that was read from it.")
        except Unusable as cause:
            report = self.warn if meaning == "nurse_level" else self.doubt
            report(f"{place} ({meaning}) was not used: {cause}.")

    def finish(self) -> Intake:
        self._add_up_coma_scale()
        times = [
            each.time for readings in self._readings.values() for each in readings if each.time
        ]
        newest = max(times, default=None)
        visit = self.arrived or newest or self.sent_at
        if visit and visit.first.year > 1970:
            self.fields["triaged_at"] = visit.first
        current = {
            fact: chosen
            for fact, readings in self._readings.items()
            if (chosen := self._of_this_visit(fact, readings, visit))
        }
        latest = {fact: latest_of(readings) for fact, readings in current.items()}
        latest["diastolic_bp"] = paired_with(
            latest.get("systolic_bp", []), latest.get("diastolic_bp", [])
        )
        self._state_age(visit or Span.now(), latest.pop("age_years", []))
        for fact, readings in current.items():
            self.used |= dict.fromkeys(each.place for each in readings)
            if fact in TEXT_FIELDS:
                dated = sorted(readings, key=lambda each: each.time or visit or ())
                self.fields[fact] = "\n\n".join(dict.fromkeys(str(each.value) for each in dated))
            elif fact in latest:
                self._state(fact, latest[fact], readings)
        if (reason := self.visit_reason) and self.fields.setdefault(
            "chief_complaint", reason
        ) != reason:
            self.warn("Not used: the reason for the visit, since a chief complaint was sent.")
        self._name_the_unread()
        for remarks in (self._intake.origin.problems, self._intake.origin.warnings):
            if (more := len(remarks) - MAX_REMARKS) > 0:
                remarks[MAX_REMARKS:] = [f"There are {more} more remarks on the message."]
        return self._intake

    def _add_up_coma_scale(self) -> None:
        parts = by_time({name: self._readings.pop(name, []) for name in GCS_PARTS})
        totalled = {each.time for each in self._readings.get("gcs", [])}
        for readings in (parts[time] for time in parts if time not in totalled):
            first = readings[0]
            if len(readings) == len(GCS_PARTS):
                total = sum(float(each.value) for each in readings)
                self._readings["gcs"].append(first._replace(value=total))
            else:
                self.doubt(f"{first.place} (gcs) was not used: a part of the score is missing.")

    def _of_this_visit(
        self, fact: str, readings: list[Reading], visit: Span | None
    ) -> list[Reading]:
        def days_old(reading: Reading) -> float:
            return reading.time.days_before(visit) if reading.time and visit else 0

        limits = self._pack.header.messages
        old: list[Reading] = []
        recent: list[Reading] = []
        later: list[Reading] = []
        for each in readings:
            if each.time and self.left and self.left.days_before(each.time) > limits.within_days:
                later.append(each)
            else:
                (old if days_old(each) > limits.within_days else recent).append(each)
        if old and not recent:
            last = latest_of(old)
            may_last = days_old(last[0]) < limits.lasting_days.get(fact, inf)
            if last[0].value is True and may_last:
                return [last[0], last[0]._replace(value=False)]
            if not isinstance(last[0].value, bool) and not self.arrived:
                self.doubt(f"{last[0].place} ({fact}) was used, but is much older than the rest.")
                return last
        if places := listed(each.place for each in (*old, *later)):
            self.warn(f"Not used, being from outside this visit: {places} ({fact}).")
        return recent

    def _state(self, fact: str, latest: list[Reading], readings: list[Reading]) -> None:
        values = list(dict.fromkeys(each.value for each in latest))
        if fact == "nurse_level":
            levels = cast(list[OutcomeValue], values)  # 3.0 equals 3.
            if level := self._pack.outcome(min(levels, key=self._pack.rank)):
                self.fields[fact] = level.value
            return
        if fact in _OXYGEN and fact not in self._pack.facts:
            self.doubt(f"{latest[0].place} is about oxygen, which the rules do not weigh.")
            return
        for value in values[:1]:
            state(self._intake, fact, value)
        self._intake.origin.values += [(fact, value) for value in values[1:]]
        for value, _, place, bound in latest:
            if bound:
                self.doubt(f"{place} ({fact}) is only a bound, {bound}; the rules took {value:g}.")
        # Only the pack knows which values are possible and which way is worse, so it gets all.
        earlier = [
            value for value in dict.fromkeys(each.value for each in readings) if value not in values
        ]
        if f"earlier_{fact}" in self._pack.facts:
            self._intake.origin.values += [(f"earlier_{fact}", value) for value in earlier]
        elif fact == "pain" and earlier and float(max(earlier)) > float(max(values)):
            self.warn(f"An earlier pain score was {max(earlier):g}; the latest was used.")

    def _state_age(self, visit: Span, stated: list[Reading]) -> None:
        day = visit.first.date()
        ages = [
            age_years(min(born.date(), day), day)
            for birth in self.births
            if birth.first.date() <= day
            for born in birth
        ]
        if self.births and not ages:
            self.doubt("The birth date was not used: it is after the visit.")
        in_whole_years = {int(age) for age in ages}
        ages += [float(each.value) for each in stated if each.value not in in_whole_years]
        for age in (min(ages), max(ages)) if ages else ():
            state(self._intake, "age_years", age)

    def _name_the_unread(self) -> None:
        harmless = own_keys({label for _, label, _ in self._unread}, ())
        for place, label, has_loinc_code in self._unread:
            if label not in harmless and not (has_loinc_code and field_meant(label) in self.fields):
                self.doubt(f"{place} looks clinical, but has no LOINC code that is read.")
        if places := listed(place for place, _, _ in self._unread):
            self.warn(f"Not used, having codes that are not read: {places}.")
