"""What a column holds, by its name or as `--map` says."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from clinrules.api.decisions.units import converter
from clinrules.engine import ClinrulesError, Pack, suggestion
from clinrules.extractors.tables import tidy
from clinrules.extractors.tables.field_names import target_named, words_of

# The fact whose units a target has, and the unit that its name implies.
_MEASURES = {
    "temperature": ("temperature_c", ""),
    "temperature_c": ("temperature_c", "°C"),
    "temperature_f": ("temperature_c", "°F"),
    "glucose": ("glucose_mg_dl", ""),
    "glucose_mg_dl": ("glucose_mg_dl", "mg/dL"),
    "blood_pressure": ("systolic_bp", ""),
}
_FILLERS = {
    *("triage", "initial", "first", "patient", "pt", "ed", "at", "in", "on"),
    *("score", "vitals", "visit", "arrival"),
}
_ESTIMATING_READERS = ("acuity", "pain", "case")


@dataclass
class Column:
    name: str
    target: str
    """A field of a case, a fact of the pack, or another of `field_names.USUAL_NAMES`."""
    unit: str = ""
    codes: dict[str, str] = field(default_factory=dict)
    is_chosen: bool = False
    """Whether the user said so."""
    # What a survey of the whole column found:
    seen: Counter[str] = field(default_factory=Counter, repr=False)
    usual_scale: str | None = None
    is_fraction: bool = False
    day_first: bool | None = None
    is_time_of_day: bool = False
    doubts_zero: bool = False

    @property
    def fact(self) -> str:
        return _MEASURES.get(self.target, (self.target,))[0]

    @property
    def own_unit(self) -> str:
        """The unit that the column's name states."""
        return self.unit or _MEASURES.get(self.target, ("", ""))[1]

    def __str__(self) -> str:
        notes = [
            self.unit,
            self.target == "temperature" and not self.unit and "°C or °F by each value",
            self.target == "nurse_level" and "only compared",
            self.is_fraction and "as a fraction of 1",
            self.is_time_of_day and "the time of day",
            self.day_first is not None and ("day first" if self.day_first else "month first"),
            *(f"{code}={meaning}" for code, meaning in self.codes.items()),
        ]
        said = ", ".join(note for note in notes if isinstance(note, str) and note)
        return f"{self.target} ({said})" if said else self.target


def recognise(name: str, pack: Pack) -> Column | None:
    """Know a name such as `heartrate`, `Triage HR (bpm)` or `Age in months`."""
    words = words_of(name)
    if (spec := pack.facts.get("_".join(words))) and spec.reader not in _ESTIMATING_READERS:
        return Column(name, "_".join(words))
    return _by_usual_name(name)


def _by_usual_name(name: str) -> Column | None:
    words = words_of(name)
    for kept in (words, [word for word in words if word not in _FILLERS]):
        for cut in range(len(kept), 0, -1):
            if target := target_named(kept[:cut]):
                column = Column(name, target, unit=" ".join(kept[cut:]))
                if not column.unit or (converter(column.fact, column.unit) and column.unit != "1"):
                    return column
    return None


def chosen_columns(
    maps: Sequence[str], names: Sequence[str], pack: Pack, others: Collection[str] = ()
) -> list[Column]:
    """Read each `COLUMN=FIELD[:CODE=VALUE,...]`. With no field, the column is set aside."""
    spellings = {tidy(name): name for name in names} | {name: name for name in names}
    return [_chosen(text, spellings, pack, others) for text in maps]


def _chosen(text: str, names: Mapping[str, str], pack: Pack, others: Collection[str]) -> Column:
    written, meant, coding = _parts(text)
    if not (name := names.get(written.strip()) or names.get(tidy(written))):
        hint = ". The column comes first." if tidy(meant) in names else suggestion(written, names)
        raise ClinrulesError(f'--map "{text}": the table has no column "{written}"{hint}')
    column = Column(name, tidy(meant)) if tidy(meant) in ("", *others) else recognise(meant, pack)
    if not column:
        hint = suggestion(meant, [*pack.facts, "note", "chief_complaint", *others])
        raise ClinrulesError(f'--map "{text}": "{meant}" is no field and no fact{hint}')
    column.name, column.codes, column.is_chosen = name, _codes(text, coding), True
    return column


def column_as_written(text: str) -> Column:
    """Read `COLUMN=FIELD[:CODE=VALUE,...]` with no table at hand."""
    name, meant, coding = _parts(text)
    return Column(name.strip(), tidy(meant), codes=_codes(text, coding), is_chosen=True)


def _parts(text: str) -> tuple[str, str, str]:
    written, has_sign, rest = text.partition("=")
    if not has_sign:
        raise ClinrulesError(f'--map "{text}" must be COLUMN=FIELD, such as "Puls=heart_rate".')
    meant, _, coding = rest.partition(":")
    return written, meant, coding


def _codes(text: str, coding: str) -> dict[str, str]:
    pairs = [pair.rpartition("=") for pair in coding.split(",") if pair]
    if not all(has_sign for _, has_sign, _ in pairs):
        raise ClinrulesError(
            f'--map "{text}": write codes as in "Sex=sex:1=female,2=male", '
            "leaving out any comma within one."
        )
    return {code.strip().lower(): meaning.strip() for code, _, meaning in pairs}


def columns_among(names: Sequence[str], maps: Sequence[str], pack: Pack) -> list[Column]:
    """What one of several tables holds, passing over the maps that are for the others."""
    meant = {
        tidy(name): rest.partition(":")[0] for name, _, rest in (m.partition("=") for m in maps)
    }
    found = {name: recognise(meant.get(tidy(name), name), pack) for name in names}
    return [replace(column, name=name) for name, column in found.items() if column]


def is_known(name: str, maps: Sequence[str], pack: Pack) -> bool:
    """Whether a cell reads like a column's name, and so marks the header."""
    chosen = (tidy(text.partition("=")[0]) for text in maps)
    return tidy(name) in chosen or recognise(name, pack) is not None
