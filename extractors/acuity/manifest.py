"""What an acuity model's folder says about the networks in it."""

from pathlib import Path
from typing import Literal

from clinrules.engine import Frozen
from clinrules.extractors.acuity.inputs import Scaling

MANIFEST = "acuity_model.json"
LEVELS = 5
ENDINGS = ("admitted", "critical")
RESOURCE_COUNTS = {"any resource": 1, "many resources": 2}
"""Each question, with the fewest types of resource for which its answer is yes."""
OUTCOMES = (*ENDINGS, *RESOURCE_COUNTS)


class Manifest(Frozen):
    format: Literal[1] = 1
    encoder: str
    embedding_width: int
    probe: tuple[float, ...]
    """The start of one phrase's embedding, which shows if the encoder is not the one trained on."""
    members: int
    auxiliary_targets: int
    outcome_targets: int = len(ENDINGS)
    """How many of `OUTCOMES` the networks have an output for."""
    outcomes: tuple[str, ...]
    """Those that the training data had. No other is reported."""
    scaling: Scaling
    level_weights: tuple[float, ...] = (1.0,) * LEVELS
    """The predicted level is the likeliest after this weighting, which favours rare levels."""

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        return cls.model_validate_json((folder / MANIFEST).read_bytes())
