"""Reading labelled notes and clauses from JSON Lines files."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from clinrules.engine import Frozen, Pack, suggestion
from clinrules.extractors.labelled_lines import parse_lines
from clinrules.extractors.notes.marked import Piece, parse_marked
from clinrules.extractors.notes.vocabulary import Vocabulary
from clinrules.extractors.tables import Row

CORPUS = Path(__file__).parent.parent / "corpus"


class _Line(Frozen):
    marked: str = Field(min_length=1)
    resources: list[str] | None = None
    pain: float | None = Field(default=None, ge=0, le=10)
    level: object = None
    # An evaluation file can be trained on as it is; these keys of it are not used.
    id: object = None
    values: object = None


@dataclass(frozen=True)
class Example:
    """A whole note, or a clause, which is an example that says nothing of resources."""

    pieces: list[Piece]
    resources: list[str] | None = None
    pain: float | None = None
    high_risk: bool | None = None


def read_examples(paths: Iterable[Path], pack: Pack) -> list[Example]:
    vocabulary = Vocabulary.of(pack)
    high_risk = {str(outcome.value): outcome.final for outcome in pack.header.outcomes}

    def parse(row: Row) -> Example:
        line = _Line.model_validate(row.cells)
        pieces = _checked_pieces(line, vocabulary)
        return Example(pieces, line.resources, line.pain, high_risk.get(str(line.level)))

    return [example for path in paths for example in parse_lines(path, parse)]


def _checked_pieces(line: _Line, vocabulary: Vocabulary) -> list[Piece]:
    pieces = parse_marked(line.marked)
    labels = [label for piece in pieces for label in piece.labels]
    for kind, names, known in (
        ("finding", labels, vocabulary.markable),
        ("resource", line.resources or [], vocabulary.resources),
    ):
        for name in names:
            if name not in known:
                raise ValueError(f'the pack has no {kind} "{name}"{suggestion(name, known)}')
    return pieces
