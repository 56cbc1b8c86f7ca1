"""The second opinion on one case, with what moved it."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from clinrules.engine import Claim, ClinrulesError, Fact, Value
from clinrules.engine.deciding.facts import Influence
from clinrules.extractors.acuity.complaint import MAX_PHRASES, NO_PHRASE, Phrase
from clinrules.extractors.acuity.embedding import Embedder
from clinrules.extractors.acuity.inputs import INPUTS, as_row
from clinrules.extractors.acuity.manifest import OUTCOMES, Manifest
from clinrules.extractors.hub import folder_digest, loading
from clinrules.extractors.inference.loading import load_network
from clinrules.extractors.inference.network import Array, Blueprint, Way

OUTCOME_FACTS = {
    "admitted": "admission_probability",
    "critical": "critical_care_probability",
    "any resource": "any_resource_probability",
    "many resources": "many_resources_probability",
}
PROBE_TOLERANCE = 0.01  # Several times what rounding to 8 bits moves.
INFLUENCES_KEPT = 4
SMALLEST_INFLUENCE = 0.002

Cause: TypeAlias = dict[str, Any]


class AcuityModel:
    def __init__(self, folder: Path, way: Way) -> None:
        blueprint = Blueprint(f"{__package__}.network", folder)
        with loading(f"The acuity model in {folder}"):
            self._manifest = manifest = Manifest.read(folder)
            self._ensemble = load_network(blueprint, way)
        self._embedder = embedder = Embedder(manifest.encoder, way)
        if not np.allclose(embedder.probe, manifest.probe, atol=PROBE_TOLERANCE):
            raise ClinrulesError(
                f'"{manifest.encoder}" is not the encoder that {folder} learnt on.'
            )
        self.blueprints = [blueprint, embedder.blueprint]
        self.versions = {
            "acuity": folder_digest(folder),
            "acuity_encoder": f"{Path(manifest.encoder).name} ({embedder.network.runtime})",
            "acuity_runtime": self._ensemble.runtime,
        }

    def claims(self, complaint: Sequence[Phrase], values: Mapping[str, Value]) -> Iterator[Claim]:
        inputs = [name for name in INPUTS if name in values]
        levels, outcomes = self._predict_without_each(complaint, values, inputs)
        evidence = tuple(each.evidence for each in complaint)
        causes: list[Cause] = [
            *({"evidence": index} for index in range(len(complaint))),
            *({"fact": name} for name in inputs),
        ]

        def claim(name: str, value: float, influences: tuple[Influence, ...] = ()) -> Claim:
            fact = Fact(
                value=round(value, 4),
                source="model",
                evidence=evidence,
                influences=influences,
            )
            return Claim(name, fact)

        likeliest = int((levels[0] * self._manifest.level_weights).argmax())
        confidence = round(float(levels[0, likeliest]), 3)
        name, fact = claim("predicted_level", likeliest + 1)
        yield Claim(name, fact.model_copy(update={"confidence": confidence}))
        for level, probability in enumerate(levels[0].tolist(), start=1):
            yield claim(f"level_{level}_probability", probability)
        risks = {"high_acuity_probability": levels[:, :2].sum(axis=1).clip(max=1)}
        for outcome in self._manifest.outcomes:
            risks[OUTCOME_FACTS[outcome]] = outcomes[:, OUTCOMES.index(outcome)]
        for name, risk in risks.items():
            yield claim(name, float(risk[0]), _strongest(causes, risk[0] - risk[1:]))

    def _predict_without_each(
        self, complaint: Sequence[Phrase], values: Mapping[str, Value], inputs: list[str]
    ) -> Sequence[Array]:
        """Predict the case as it is, without each phrase, and with each input made typical."""
        count = len(complaint)
        places = np.full((1 + count + len(inputs), MAX_PHRASES), NO_PHRASE, np.int64)
        places[:, :count] = range(count)
        for out in range(count):
            places[1 + out, out:count] = [*range(out + 1, count), NO_PHRASE]
        table = np.tile(as_row(values), (len(places), 1))
        for changed, name in zip(table[1 + count :], inputs, strict=True):
            changed[INPUTS.index(name)] = self._manifest.scaling.typical.get(name, np.nan)
        vectors = self._embedder.recall([each.wording for each in complaint])
        return self._ensemble(vectors, places, self._manifest.scaling.encode(table))


def _strongest(causes: list[Cause], changes: Array) -> tuple[Influence, ...]:
    ranked = sorted(zip(causes, changes.tolist(), strict=True), key=lambda pair: -abs(pair[1]))
    return tuple(
        Influence(**cause, change=round(change, 3))
        for cause, change in ranked[:INFLUENCES_KEPT]
        if abs(change) >= SMALLEST_INFLUENCE
    )
