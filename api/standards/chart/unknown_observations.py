"""An observation that no fact holds: it is read as words, is plainly harmless, or is doubted."""

from math import inf

from clinrules.api.decisions.case import TEXT_FIELDS
from clinrules.api.standards.chart.amounts import number_in, truths_of
from clinrules.api.standards.chart.answers import CRITICAL, NORMAL, Observation
from clinrules.api.standards.chart.chart import Chart
from clinrules.api.standards.chart.complaints import tell
from clinrules.extractors.tables.field_names import field_meant, own_keys, words_of

_BODY_SIZE = {"weight", "height", "bmi", "bsa", "circumference"}


def is_normal(observation: Observation) -> bool:
    if observation.flags:
        return observation.flags <= NORMAL
    (low, high), answer = observation.normal_range, observation.answer
    if (number := number_in(answer)) is None:
        return truths_of(answer) == (False,)
    sign = answer.comparator or answer.text.lstrip()[:1]
    is_open = (sign.startswith(">") and high < inf) or (sign.startswith("<") and low > 0)
    return (low, high) != (-inf, inf) and low <= number <= high and not is_open


def weigh_unknown(chart: Chart, observation: Observation) -> None:
    place, answer, time = observation.place, observation.answer, observation.time
    label = observation.concept.label[:100]
    looks_clinical = not own_keys([label], ())
    is_worded = bool(answer) and number_in(answer) is None and not answer.is_opaque
    if is_worded and not (observation.is_laboratory or observation.is_elsewhere):
        is_understood = _read_words(chart, observation, looks_clinical)
        is_harmless = is_understood and observation.flags <= NORMAL
    else:
        chart.unread.append(place)
        is_sign = looks_clinical and not observation.is_laboratory
        is_harmless = (
            (not answer and observation.flags <= NORMAL)
            or bool(_BODY_SIZE.intersection(words_of(label)))
            or (is_normal(observation) and not is_sign)
        )
    if observation.flags & CRITICAL:
        chart.doubt(f"{place} is flagged as critical.", time)
        _state_critical_result(chart, observation, looks_clinical)
    elif not is_harmless:
        cause = "looks clinical" if looks_clinical else "is not marked as normal"
        chart.doubt(f"{place} {cause}, and has no code that is read.", time)


def _read_words(chart: Chart, observation: Observation, looks_clinical: bool) -> bool:
    """Return False if the words may mean more than a reader of notes can tell: "AVPU: P"."""
    label = observation.concept.label[:100]
    field = field_meant(label) if looks_clinical else None
    for concept in observation.answer.as_concepts:
        if label and field not in TEXT_FIELDS:
            concept = concept._replace(texts=tuple(f"{label}: {text}" for text in concept.texts))
        to = "chief_complaint" if field == "chief_complaint" else "note"
        tell(chart, to, concept, observation.place, observation.time)
    return field in TEXT_FIELDS or bool(label and not looks_clinical)


def _state_critical_result(chart: Chart, observation: Observation, looks_clinical: bool) -> None:
    is_from_monitor = any(system == "mdc" for system, _ in observation.concept.codings)
    is_bedside = looks_clinical or is_from_monitor or bool(observation.categories)
    # "<" is left out, since below the scale is where a normal troponin or drug level lies.
    flags = {"HH" if flag == ">" else flag for flag in observation.flags}
    if observation.is_laboratory or not is_bedside:
        for name in sorted({name for flag in flags for name in chart.pack.coded("flags", flag)}):
            chart.mention(name, True, observation.place, observation.time)
