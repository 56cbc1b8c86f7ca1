"""Reading labelled notes and clauses from JSON Lines files."""

from codecs import BOM_UTF8
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field, ValidationError

from clinrules.engine import ClinrulesError, Frozen
from clinrules.engine.faults import suggestion
from clinrules.extractors.notes.marked import Piece, parse_marked
from clinrules.extractors.notes.vocabulary import Vocabulary

CORPUS = Path(__file__).parent.parent / "corpus"


class _Line(Frozen):
    marked: str = Field(min_length=1)
    resources: list[str] | None = None
    pain: float | None = Field(default=None, ge=0, le=10)
    # An evaluation file can be trained on as it is; these keys of it are not used.
    id: object = None
    level: object = None
    values: object = None


@dataclass(frozen=True)
class Example:
    """A whole note, or a clause, which is an example that says nothing of resources."""

    pieces: list[Piece]
    resources: list[str] | None = None
    pain: float | None = None


def read_examples(paths: Iterable[Path], vocabulary: Vocabulary) -> list[Example]:
    examples = []
    for path in paths:
        for number, line in enumerate(path.read_bytes().removeprefix(BOM_UTF8).splitlines(), 1):
            try:
                if line.strip():
                    examples.append(_example(_Line.model_validate_json(line), vocabulary))
            except ValidationError as error:
                detail = error.errors()[0]
                cause = ": ".join([*map(str, detail["loc"]), detail["msg"]])
                raise ClinrulesError(f"{path}:{number}: {cause}") from None
            except ValueError as error:
                raise ClinrulesError(f"{path}:{number}: {error}") from None
    return examples


def _example(line: _Line, vocabulary: Vocabulary) -> Example:
    pieces = parse_marked(line.marked)
    labels = [label for piece in pieces for label in piece.labels]
    for kind, names, known in (
        ("finding", labels, vocabulary.labels),
        ("resource", line.resources or [], vocabulary.resources),
    ):
        for name in names:
            if name not in known:
                raise ValueError(f'the pack has no {kind} "{name}"{suggestion(name, known)}')
    return Example(pieces, line.resources, line.pain)
