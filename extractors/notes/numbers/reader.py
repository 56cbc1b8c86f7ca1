"""The order in which the rules read a note."""

from clinrules.extractors.notes.numbers.age import read_age
from clinrules.extractors.notes.numbers.falls import read_falls
from clinrules.extractors.notes.numbers.labelled import read_labelled
from clinrules.extractors.notes.numbers.labels import find_labels
from clinrules.extractors.notes.numbers.limits import is_limit, within_its_bound, without_met_bounds
from clinrules.extractors.notes.numbers.lookalikes import claim_codes
from clinrules.extractors.notes.numbers.note import Note
from clinrules.extractors.notes.numbers.oxygen import read_oxygen_flow
from clinrules.extractors.notes.numbers.pain import read_pain
from clinrules.extractors.notes.numbers.pregnancy import read_pregnancy
from clinrules.extractors.notes.numbers.reading import Reading
from clinrules.extractors.notes.numbers.runs import read_runs
from clinrules.extractors.notes.numbers.sex import read_sex
from clinrules.extractors.notes.numbers.tables import read_tables
from clinrules.extractors.notes.numbers.timing import timed_readings
from clinrules.extractors.notes.numbers.unlabelled import read_unlabelled


def read_numbers(text: str) -> list[Reading]:
    """Return what the note states, in order of position and with no judgement of plausibility.

    >>> [(reading.fact, reading.value) for reading in read_numbers("45F, Tmax 102.2, HR 118")]
    [('age_years', 45.0), ('sex', 'female'), ('earlier_temperature_c', 39.0), ('heart_rate', 118.0)]
    """
    note = Note(text)
    claim_codes(note)
    labels = find_labels(note)

    # Surer rules go first and claim their numbers: "T 99 F" is not a woman of 99.
    measurements = [*read_tables(note, labels), *read_labelled(note, labels), *read_pain(note)]
    age = read_age(note)
    measurements += [*read_runs(note, measurements), *read_unlabelled(note)]
    measurements.sort(key=lambda measurement: measurement.start)

    readings = [*filter(None, [age, read_sex(note, age), read_oxygen_flow(note)])]
    signs = without_met_bounds(note, [*timed_readings(note, measurements)])
    readings += (within_its_bound(note, each) for each in signs)
    history = [*read_falls(note)]
    # In a note about a baby, the pregnancy and the delivery are the mother's.
    if not (age and float(age.value) < 1):
        history += read_pregnancy(note)
    readings += (each for each in history if not is_limit(note, each.start, each.end))
    return sorted(readings, key=lambda reading: reading.start)
