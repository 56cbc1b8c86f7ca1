"""From a folder of YAML files, or their stored text, to a checked pack."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from clinrules.engine.checks import find_faults
from clinrules.engine.documents import Place, read_document
from clinrules.engine.faults import ClinrulesError, Fault, PackError
from clinrules.engine.pack import Pack
from clinrules.engine.schema import PackFile

MAX_FILES = 200
MAX_BYTES = 2_000_000


def load_pack(folder: Path) -> Pack:
    return parse_pack(read_files(folder, "rules"))


def read_files(folder: Path, part: Literal["rules", "tests", "safety"]) -> dict[str, str]:
    """Return the text of the files that decide, or of those under `tests/` or `safety/`."""
    if not folder.is_dir():
        raise ClinrulesError(f"There is no rule pack at {folder}: it is not a folder.")
    paths = {
        relative.as_posix(): path
        for path in folder.rglob("*")
        if path.suffix.lower() in (".yaml", ".yml")
        and _part_of(relative := path.relative_to(folder)) == part
        and not any(name.startswith(".") for name in relative.parts)
    }
    if len(paths) > MAX_FILES or sum(path.stat().st_size for path in paths.values()) > MAX_BYTES:
        raise ClinrulesError(f"A pack has at most {MAX_FILES} files and {MAX_BYTES:,} bytes.")
    return {name: _read_text(name, path) for name, path in paths.items()}


def _part_of(path: Path) -> str:
    return path.parts[0] if path.parts[0] in ("tests", "safety") else "rules"


def _read_text(name: str, path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PackError([Fault(name, line, "not UTF-8 text; save the file as UTF-8")]) from None


def parse_pack(files: Mapping[str, str]) -> Pack:
    documents: list[tuple[PackFile, Place]] = []
    faults: list[Fault] = []
    for name in sorted(files):
        try:
            documents.append(read_document(name, files[name], PackFile))
        except PackError as error:
            faults += error.faults
    if faults:
        raise PackError(faults)

    headers = [(document.pack, root.at("pack")) for document, root in documents if document.pack]
    if not headers:
        raise PackError([Fault("pack.yaml", 1, 'no file has the "pack" section')])
    pack = Pack(dict(files), headers[0][0])
    places: dict[str, Place] = {}
    for document, root in documents:
        for name, place in _merge(document, root, pack):
            if first := places.get(name):
                earlier = first.fault("")
                faults.append(place.fault(f"{name} is already at {earlier.file}:{earlier.line}"))
            places[name] = first or place
    if faults := faults or list(find_faults(pack, places)):
        raise PackError(faults)
    return pack


def _merge(document: PackFile, root: Place, pack: Pack) -> list[tuple[str, Place]]:
    """Add a file to the pack, and return what it declares, with places."""
    shared = document.model_dump(include={"reader", "heading"})
    pack.facts |= {
        name: spec.model_copy(update={key: getattr(spec, key) or shared[key] for key in shared})
        for name, spec in document.facts.items()
    }
    pack.thresholds |= document.thresholds
    pack.tables |= document.tables
    pack.groups |= document.groups
    pack.derived |= document.derived
    pack.counts |= document.counts
    pack.rules |= {rule.id: rule for rule in document.rules}
    sections = ("facts", "thresholds", "tables", "groups", "derived", "counts")
    return [
        *([("the pack section", root.at("pack"))] if document.pack else []),
        *((name, root.at(key, name)) for key in sections for name in getattr(document, key)),
        *((f"rule {rule.id}", root.at("rules", at)) for at, rule in enumerate(document.rules)),
    ]
