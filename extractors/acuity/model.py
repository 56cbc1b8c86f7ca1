"""The second opinion on one case, with what moved it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from safetensors import SafetensorError
from torch import Tensor

from clinrules.engine import Claim, ClinrulesError, Evidence, Fact, Value
from clinrules.engine.facts import Influence
from clinrules.extractors.acuity.complaint import MAX_PHRASES
from clinrules.extractors.acuity.embedding import Embedder
from clinrules.extractors.acuity.inputs import INPUTS, as_row
from clinrules.extractors.acuity.network import OUTCOMES, Ensemble, Prediction
from clinrules.extractors.pretrained import first_line, folder_digest, has_fast_bfloat16

PROBE_PHRASE = "chest pain"
OUTCOME_FACTS = {"admitted": "admission_probability", "critical": "critical_care_probability"}
INFLUENCES_KEPT = 4
SMALLEST_INFLUENCE = 0.002


class AcuityModel:
    def __init__(self, folder: Path) -> None:
        try:
            self._ensemble = Ensemble.load(folder)
        except (OSError, ValueError, RuntimeError, SafetensorError) as error:
            raise ClinrulesError(
                f"The acuity model in {folder} did not load: {first_line(error)}"
            ) from error
        self._manifest = manifest = self._ensemble.manifest
        # Three times as fast where the hardware has it, for embeddings that barely differ.
        precision = torch.bfloat16 if has_fast_bfloat16() else torch.float32
        # The key is a case's whole list, so that a cached answer equals a computed one to the bit.
        self._embed = lru_cache(maxsize=2048)(Embedder(manifest.encoder, precision).embed)
        probe = self._embed((PROBE_PHRASE,))[0, : len(manifest.probe)]
        if not np.allclose(probe, manifest.probe, atol=5e-3):
            raise ClinrulesError(
                f'"{manifest.encoder}" is not the encoder that {folder} learnt on.'
            )
        self.versions = {
            "acuity": folder_digest(folder),
            "acuity_encoder": f"{Path(manifest.encoder).name} ({precision})",
        }

    def claims(self, complaint: Sequence[Evidence], values: Mapping[str, Value]) -> Iterator[Claim]:
        inputs = [name for name in INPUTS if name in values]
        levels, outcomes = self._predict_without_each(complaint, values, inputs)
        causes = [
            *(Influence(evidence=index, change=0) for index in range(len(complaint))),
            *(Influence(fact=name, change=0) for name in inputs),
        ]

        def claim(name: str, value: float, influences: tuple[Influence, ...] = ()) -> Claim:
            fact = Fact(
                value=round(value, 4),
                source="model",
                evidence=tuple(complaint),
                influences=influences,
            )
            return Claim(name, fact)

        likeliest = int((levels[0] * torch.tensor(self._manifest.level_weights)).argmax())
        confidence = round(float(levels[0, likeliest]), 3)
        name, fact = claim("predicted_level", likeliest + 1)
        yield Claim(name, fact.model_copy(update={"confidence": confidence}))
        for level, probability in enumerate(levels[0].tolist(), start=1):
            yield claim(f"level_{level}_probability", probability)
        risks = {"high_acuity_probability": levels[:, :2].sum(dim=1).clamp(max=1)}
        for outcome in self._manifest.outcomes:
            risks[OUTCOME_FACTS[outcome]] = outcomes[:, OUTCOMES.index(outcome)]
        for name, risk in risks.items():
            yield claim(name, float(risk[0]), _strongest(causes, risk[0] - risk[1:]))

    def _predict_without_each(
        self, complaint: Sequence[Evidence], values: Mapping[str, Value], inputs: list[str]
    ) -> Prediction:
        """Predict the case as it is, without each phrase, and with each input made typical."""
        vectors = self._embed(tuple(each.text for each in complaint))
        everything = list(range(len(complaint)))
        kept = [everything, *([i for i in everything if i != out] for out in everything)]
        row = as_row(values)
        table = np.tile(row, (len(kept) + len(inputs), 1))
        for changed, name in zip(table[len(kept) :], inputs, strict=True):
            changed[INPUTS.index(name)] = self._manifest.scaling.typical.get(name, np.nan)
        kept += [everything] * len(inputs)
        used = torch.arange(MAX_PHRASES) < torch.tensor([[len(each)] for each in kept])
        phrases = vectors[[index for each in kept for index in each]]
        structured = torch.from_numpy(self._manifest.scaling.encode(table))
        prediction: Prediction = self._ensemble(phrases, used, structured)
        return prediction


def _strongest(causes: list[Influence], changes: Tensor) -> tuple[Influence, ...]:
    ranked = sorted(zip(causes, changes.tolist(), strict=True), key=lambda pair: -abs(pair[1]))
    return tuple(
        cause.model_copy(update={"change": round(change, 3)})
        for cause, change in ranked[:INFLUENCES_KEPT]
        if abs(change) >= SMALLEST_INFLUENCE
    )
