"""What a note model's folder says about the network in it."""

from pathlib import Path
from typing import Literal

from clinrules.engine import Frozen
from clinrules.extractors.notes.vocabulary import Vocabulary

MANIFEST = "note_model.json"


class Calibration(Frozen):
    """Turns a mention's score into a probability: sigmoid(slope * score + intercept)."""

    slope: float = 1.0
    intercept: float = 0.0


class Manifest(Frozen):
    format: Literal[1] = 1
    encoder: str
    vocabulary: Vocabulary
    calibration: Calibration = Calibration()
    marks_signs: bool = False
    """Whether it learnt from text in which signs and boxes have stand-ins (windows.py)."""
    lexicon: dict[str, int] = {}

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        return cls.model_validate_json((folder / MANIFEST).read_bytes())
