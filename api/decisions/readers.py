"""The readers that a pack's facts can name, and the types of fact that each supplies."""

from collections.abc import Iterator

from clinrules.engine import FactSpec, Pack
from clinrules.engine.faults import did_you_mean

_OF_TEXT = {
    "acuity": ("number",),
    "arrival": ("choice",),
    "case": ("yes/no",),
    "findings": ("yes/no",),
    "numbers": ("number", "choice"),
    "pain": ("number",),
    "resources": ("yes/no",),
    "story": ("yes/no", "number"),
}
_READERS = _OF_TEXT | {"tracks": ("yes/no", "number", "choice")}


def is_read_from_text(spec: FactSpec) -> bool:
    return spec.reader in _OF_TEXT or spec.is_named_in_text


def reads_text(pack: Pack) -> bool:
    return any(map(is_read_from_text, pack.facts.values()))


def unfit_readers(pack: Pack) -> Iterator[tuple[str, str, str]]:
    """Yield each fact whose reader cannot supply it, with the cause and a hint."""
    for name, spec in pack.facts.items():
        if spec.reader and spec.type not in _READERS.get(spec.reader, ()):
            cause = f'no reader "{spec.reader}" supplies a {spec.type} fact such as {name}'
            yield (
                name,
                cause,
                "" if spec.reader in _READERS else did_you_mean(spec.reader, _READERS),
            )
