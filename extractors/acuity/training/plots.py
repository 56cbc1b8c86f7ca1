"""The training report's plots, as SVG text. They hold no text from the data."""

from collections.abc import Mapping, Sequence
from io import StringIO
from itertools import cycle

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from sklearn.metrics import roc_curve

from clinrules.extractors.acuity.manifest import LEVELS
from clinrules.extractors.acuity.training.metrics import Scored, auc

FEWEST_IN_A_BIN = 10
_DASHES = ("-", "--", "-.", ":")  # Lines must differ in print too.


def distributions(table: pd.DataFrame, labels: Mapping[str, str]) -> str:
    figure = Figure(figsize=(10, 4.2), layout="constrained")
    for axes, (name, label) in zip(figure.subplots(2, 4).flat, labels.items(), strict=True):
        values = table[name].dropna()
        axes.set(title=label, yticks=[])
        if len(values):
            usual = values[values.between(*values.quantile([0.002, 0.998]))]
            axes.hist(usual, bins=max(1, min(24, usual.nunique())), color="#566170")
        else:
            axes.set(xticks=[], xlabel="not in the data")
    return _svg(figure)


def learning_curves(curves: Mapping[str, Sequence[float]]) -> str:
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots()
    for (name, losses), dashes in zip(curves.items(), _DASHES, strict=False):
        axes.plot(range(1, len(losses) + 1), losses, dashes, marker=".", label=name)
    axes.set(xlabel="Epoch", ylabel="Cross-entropy of the level")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend()
    return _svg(figure)


def roc_curves(scored: Scored) -> str:
    by_level = {
        f"level {level + 1}": (scored.one_hot[:, level], scored.probabilities[:, level])
        for level in range(LEVELS)
    } | {"micro average": (scored.one_hot.ravel(), scored.probabilities.ravel())}
    figure = Figure(figsize=(10, 4.2), layout="constrained")
    for axes, questions in zip(figure.subplots(1, 2), (by_level, scored.risks), strict=True):
        axes.plot([0, 1], [0, 1], color="#d3d9e0", label="chance")
        for (name, (happened, predicted)), dashes in zip(questions.items(), cycle(_DASHES)):
            if (area := auc(happened, predicted)) is not None:
                known = ~pd.isna(happened)
                false, true, _ = roc_curve(happened[known], predicted[known])
                axes.plot(false, true, dashes, label=f"{name}, AUC {area:.3f}")
        axes.set(xlabel="False positive rate", ylabel="True positive rate")
        axes.legend(loc="lower right")
    return _svg(figure)


def calibration(scored: Scored) -> str:
    figure = Figure(figsize=(6, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="#d3d9e0")
    for (name, bins), dashes in zip(scored.reliability().items(), cycle(_DASHES)):
        shown = bins.counts >= FEWEST_IN_A_BIN
        label = f"{name}, error {bins.error:.3f}"
        axes.plot(bins.predicted[shown], bins.observed[shown], dashes, marker="o", label=label)
    axes.set(xlabel="Predicted probability", ylabel="Observed rate")
    axes.legend(loc="upper left")
    return _svg(figure)


def _svg(figure: Figure) -> str:
    text = StringIO()
    figure.savefig(
        text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type"))
    )
    return text.getvalue()[text.getvalue().index("<svg") :]
