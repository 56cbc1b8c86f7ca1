"""A new pack's folder, wired for editors."""

import json
import re
from pathlib import Path
from string import Template
from typing import get_args

from clinrules.engine import ClinrulesError, Pack, load_pack, suggestion
from clinrules.engine.authoring.json_schema import json_schema
from clinrules.engine.loading.folders import Part, built_in_packs

SCHEMAS = ".schemas"
_STARTERS = Path(__file__).with_name("starters")
_EDITOR_SETTINGS = {
    "editor.insertSpaces": True,
    "yaml.schemas": {
        f"{SCHEMAS}/rules.json": ["*.yaml", "!tests/**", "!safety/**"],
        f"{SCHEMAS}/tests.json": "tests/**/*.yaml",
        f"{SCHEMAS}/safety.json": "safety/**/*.yaml",
    },
}


def start_site(folder: Path, name: str, base: str) -> None:
    bases = built_in_packs()
    if base not in bases:
        raise ClinrulesError(f'"{base}" is not a built-in pack{suggestion(base, bases)}')
    examples = _examples(load_pack(bases[base])) | {"name": _quoted(name), "base": base}
    _start(folder, "site", examples)


def start_pack(folder: Path, title: str) -> Pack:
    name = "_".join(re.findall("[a-z0-9]+", title.lower()))
    name = name if name[:1].isalpha() else f"pack_{name}".rstrip("_")
    if name in built_in_packs():
        raise ClinrulesError(f'"{name}" names a built-in pack. Give another --name, or extend it.')
    return _start(folder, "blank", {"name": name, "title": _quoted(title)})


def _start(folder: Path, starter: str, words: dict[str, object]) -> Pack:
    if folder.exists() and any(each.name[0] != "." for each in folder.iterdir()):
        raise ClinrulesError(f"{folder} is not empty. Name a new folder.")
    for path in (source := _STARTERS / starter).rglob("*.yaml"):
        text = Template(path.read_text(encoding="utf-8")).substitute(words)
        _write(folder / path.relative_to(source), text)
    if not (settings := folder / ".vscode" / "settings.json").exists():
        _write(settings, json.dumps(_EDITOR_SETTINGS, indent=2) + "\n")
    write_schemas(folder / SCHEMAS, pack := load_pack(folder))
    return pack


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def write_schemas(folder: Path, pack: Pack) -> None:
    for part in get_args(Part):
        _write(folder / f"{part}.json", json.dumps(json_schema(part, pack), indent=1) + "\n")


def _examples(pack: Pack) -> dict[str, object]:
    """Take the examples' names from the pack, so that they work once uncommented."""
    name, threshold = next(iter(pack.thresholds.items()))
    return {
        "threshold": name,
        "value": f"{threshold.value:g}",
        "rule": list(pack.rules)[-1],
        "finding": next(iter(pack.implied)),
        "step": pack.header.steps[0].id,
        "word": pack.header.outcome,
        "outcome": pack.header.outcomes[0].value,
    }


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
