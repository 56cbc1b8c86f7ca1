"""One training run: split, fit, test once, and fit again on everything if asked."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from clinrules.engine import ClinrulesError, Pack
from clinrules.extractors.acuity.embedding import Embedder
from clinrules.extractors.acuity.inputs import CHOICES, HISTORY, INPUTS, Scaling
from clinrules.extractors.acuity.manifest import OUTCOMES, Manifest
from clinrules.extractors.acuity.network import Ensemble
from clinrules.extractors.acuity.training.cache import embed_all
from clinrules.extractors.acuity.training.fitting import Fitter, tune_level_weights
from clinrules.extractors.acuity.training.metrics import Scored
from clinrules.extractors.acuity.training.samples import Phrases, Samples
from clinrules.extractors.acuity.training.visits import Visits, hold_out, read_visits

AGE_BANDS = {
    "Under 18": (0, 18),
    "18 to 44": (18, 45),
    "45 to 64": (45, 65),
    "65 and over": (65, 200),
}


@dataclass(frozen=True)
class Plan:
    data: Path
    encoder: str
    epochs: int
    members: int
    seed: int
    test_from_year: int | None
    refit: bool


@dataclass(frozen=True)
class Study:
    plan: Plan
    visits: Visits
    sizes: dict[str, int]
    curves: dict[str, list[float]]
    tested: Scored
    variants: dict[str, Scored]
    groups: dict[str, Scored]


def train(plan: Plan, pack: Pack, folder: Path, cache: Path) -> Study:
    visits = read_visits(plan.data, pack)
    parts = split(visits.table, plan.test_from_year, plan.seed)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    phrases, embedder = Phrases(visits.table), Embedder(plan.encoder, "reference")
    embeddings = embed_all(phrases.texts, embedder, plan.encoder, cache)
    fitter = Fitter(phrases, embeddings, plan.epochs, plan.seed)
    training, validation, test = (Samples.of(part, phrases) for part in parts.values())
    manifest = Manifest(
        encoder=plan.encoder,
        embedding_width=embedder.width,
        probe=tuple(round(each, 5) for each in embedder.probe.tolist()),
        members=plan.members,
        auxiliary_targets=training.resources.shape[1],
        outcome_targets=len(OUTCOMES),
        outcomes=tuple(name for name in OUTCOMES if parts["training"][name].nunique() == 2),
        scaling=Scaling.fit(training.inputs),
    )

    def tuned(ensemble: Ensemble, samples: Samples) -> Ensemble:
        weights = tune_level_weights(fitter.predict(ensemble, samples), samples)
        ensemble.manifest = ensemble.manifest.model_copy(update={"level_weights": weights})
        return ensemble

    def score(ensemble: Ensemble, samples: Samples) -> Scored:
        return Scored.of(
            fitter.predict(ensemble, samples), samples, ensemble.manifest.level_weights
        )

    ensemble = tuned(fitter.fit(manifest, training, validation, "training"), validation)
    curves, tested = fitter.curves, score(ensemble, test)
    variants = {
        "The model": tested,
        "The model, sent no history": score(ensemble, test.without(HISTORY)),
    }
    single = manifest.model_copy(update={"members": 1})
    ablations: dict[str, Callable[[Samples], Samples]] = {
        "text only": lambda samples: samples.without(INPUTS),
        "structured only": Samples.without_text,
        "both": lambda samples: samples,
    }
    for name, ablate in ablations.items():
        ablated = tuned(fitter.fit(single, ablate(training), None, name), ablate(validation))
        variants[f"One network, {name}"] = score(ablated, ablate(test))
    prediction, weights = fitter.predict(ensemble, test), ensemble.manifest.level_weights
    groups = {
        name: Scored.of(prediction, test, weights, rows)
        for name, rows in _groups(parts["test"]).items()
    }

    if plan.refit:
        # Only this one can be measured again on the test visits.
        (folder / "tested").mkdir(exist_ok=True)
        ensemble.save(folder / "tested")
        ensemble = fitter.fit(
            ensemble.manifest, Samples.of(visits.table, phrases), None, "all visits"
        )
    ensemble.save(folder)
    sizes = {name: len(part) for name, part in parts.items()}
    return Study(plan, visits, sizes, curves, tested, variants, groups)


def split(table: pd.DataFrame, test_from_year: int | None, seed: int) -> dict[str, pd.DataFrame]:
    if test_from_year:
        later = table["year"] >= test_from_year
        rest, test = table[~later], table[later]
    else:
        rest, test = hold_out(table, 5, seed)
    if not (rest["level"].count() and test["level"].count()):
        raise ClinrulesError(
            'The split leaves no level to train or to test on. Check the "year" column.'
        )
    training, validation = hold_out(rest, 8, seed)
    return {
        "training": training.sample(frac=1, random_state=seed),
        "validation": validation,
        "test": test,
    }


def _groups(table: pd.DataFrame) -> dict[str, NDArray[np.bool_]]:
    groups = {
        name: table["age_years"].between(*ages, inclusive="left")
        for name, ages in AGE_BANDS.items()
    }
    groups |= {name.capitalize(): table["sex"] == code for name, code in CHOICES["sex"].items()}
    return {name: rows.to_numpy(bool) for name, rows in groups.items() if rows.any()}
