"""Presenting a training run of the acuity model."""

from collections.abc import Iterator

from sklearn.metrics import precision_recall_fscore_support

from clinrules.audit.report import Pages
from clinrules.audit.review.agreement import confusion
from clinrules.engine import Pack
from clinrules.extractors.acuity.inputs import CHOICES, MEASUREMENTS
from clinrules.extractors.acuity.manifest import LEVELS, OUTCOMES
from clinrules.extractors.acuity.training import plots
from clinrules.extractors.acuity.training.study import Study

_LEVELS = list(range(1, LEVELS + 1))


def study_lines(study: Study) -> Iterator[str]:
    visits = study.visits
    yield f"Read {visits.rows_read} rows, and used {len(visits.table)}."
    for title, counts in (("Dropped", visits.dropped), ("Unusable values", visits.unusable)):
        if listed := [f"{name} {count}" for name, count in counts.items() if count]:
            yield f"{title}: {', '.join(listed)}"
    if visits.unused_columns:
        yield f"Columns not used: {', '.join(visits.unused_columns)}"
    yield f"On {len(study.tested.levels)} test visits with a level:"
    for name, value in study.tested.summary().items():
        yield f"  {name:16} {'not measured' if value is None else f'{value:.3f}'}"


def render_study(study: Study, pack: Pack) -> str:
    table, tested = study.visits.table, study.tested
    levels, chosen = (tested.levels + 1).tolist(), (tested.chosen + 1).tolist()
    per_level = precision_recall_fscore_support(levels, chosen, labels=_LEVELS, zero_division=0)
    labels = {name: pack.label(name) for name in (*MEASUREMENTS, *CHOICES)}
    return Pages("clinrules.api.training").render(
        "study.html",
        study=study,
        pack=pack,
        missing={label: table[name].isna().mean() for name, label in labels.items()},
        balance={f"Level {level}": (table["level"] == level).sum() for level in _LEVELS}
        | {"No level": table["level"].isna().sum()}
        | {name.capitalize(): int(table[name].sum()) for name in OUTCOMES if table[name].count()},
        per_level=zip(_LEVELS, *per_level, strict=True),
        confusion=[row[:-1] for row in confusion(list(zip(levels, chosen, strict=True)), _LEVELS)],
        distributions=plots.distributions(table, {name: labels[name] for name in MEASUREMENTS}),
        learning=plots.learning_curves(study.curves),
        roc=plots.roc_curves(tested),
        calibration=plots.calibration(tested),
    )
