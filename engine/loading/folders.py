"""Reading a pack's folder, and the folder of the built-in pack that it extends."""

import os
import re
from collections.abc import Iterator, Mapping
from importlib.resources import files as package_files
from pathlib import Path
from typing import Literal, TypeAlias

from clinrules.engine.faults import ClinrulesError, Fault, PackError
from clinrules.engine.loading.documents import salvage
from clinrules.engine.pack.site import BUILT_IN, SITE_FILE, SiteFile

MAX_FILES = 200
MAX_TEST_FILES = 2_000  # Each saved case is a file.
MAX_BYTES = 2_000_000

Part: TypeAlias = Literal["rules", "tests", "safety"]


def built_in_packs() -> dict[str, Path]:
    folder = Path(str(package_files("clinrules.rules")))
    return {header.parent.name: header.parent for header in sorted(folder.glob("*/pack.yaml"))}


def read_files(folder: Path, part: Part, faults: list[Fault] | None = None) -> dict[str, str]:
    """Return the text of the files that decide, or of those under `tests/` or `safety/`.

    A site's come with those of the pack that it extends. A file that is not text is an error,
    unless there is a list of `faults` to put it in.
    """
    if not folder.is_dir():
        raise ClinrulesError(f"There is no rule pack at {folder}: it is not a folder.")
    found: list[Fault] = []
    files = _read_own(folder, part, found)
    if base := base_folder(folder):
        files |= {BUILT_IN + name: text for name, text in _read_own(base, part, found).items()}
    if faults is not None:
        faults += found
    elif found:
        raise PackError(found)
    return files


def base_folder(folder: Path) -> Path | None:
    path = folder / SITE_FILE
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        return None
    text = _read_text(SITE_FILE, path, [])
    document = salvage(SITE_FILE, text, SiteFile).document
    if document and document.site:
        return built_in_packs().get(document.site.extends)
    # With the file at fault, its base still lets the other files be checked.
    found = re.search(r"\bextends: *['\"]?(\w+)", text) if is_site({SITE_FILE: text}) else None
    return built_in_packs().get(found[1]) if found else None


def base_files(files: Mapping[str, str]) -> dict[str, str]:
    """Return the files of the pack that a site's extends, as they were when it was read."""
    inherited = (name for name in files if name.startswith(BUILT_IN))
    return {name.removeprefix(BUILT_IN): files[name] for name in inherited}


def is_site(files: Mapping[str, str]) -> bool:
    return bool(re.search(r"(?m)^\W{0,9}site\W?:", files.get(SITE_FILE, "")))


def _read_own(folder: Path, part: Part, faults: list[Fault]) -> dict[str, str]:
    paths, size, most = {}, 0, MAX_TEST_FILES if part == "tests" else MAX_FILES
    for name, path in _yaml_files(folder, part):
        paths[name] = path
        size += path.stat().st_size
        if len(paths) > most or size > MAX_BYTES:
            raise ClinrulesError(
                f"A pack's {part} part has at most {most:,} files and {MAX_BYTES:,} bytes."
            )
    return {name: _read_text(name, path, faults) for name, path in paths.items()}


def misnamed_files(folder: Path) -> list[Fault]:
    """Notepad adds ".txt" to a name, and the file would be passed over without a word."""
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*.y*ml.txt"))
    cause, hint = "this file is not read", 'Take ".txt" off the end of its name.'
    return [Fault(name, 1, cause, code="file-name", hint=hint) for name in names]


def _yaml_files(folder: Path, part: Part) -> Iterator[tuple[str, Path]]:
    top = folder if part == "rules" else folder / part
    for parent, folders, names in os.walk(top):
        apart = ("tests", "safety") if parent == str(folder) else ()
        folders[:] = [name for name in folders if name not in apart and name[0] != "."]
        for name in names:
            path = Path(parent, name)
            if name[0] == "." or not name.lower().endswith((".yaml", ".yml")):
                continue
            if not path.is_file():  # To read a pipe or a device might never end.
                raise ClinrulesError(f"{path} is not a plain file.")
            yield path.relative_to(folder).as_posix(), path


def _read_text(name: str, path: Path, faults: list[Fault]) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        column = error.start - error.object.rfind(b"\n", 0, error.start)
        faults.append(Fault(name, line, "not UTF-8 text", column, "encoding", "Save it as UTF-8."))
        return error.object.decode("utf-8", "ignore")  # Only to look for further faults.
