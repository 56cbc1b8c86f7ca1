"""The hand-hygiene audit's own settings."""

from pathlib import Path

from pydantic_settings import SettingsConfigDict

from clinrules.api.decisions.settings import BUILT_IN_RULES, FromEnvironment
from clinrules.engine import ClinrulesError, Pack, load_pack

BUILT_IN_PACK = BUILT_IN_RULES.with_name("hand_hygiene")


class HygieneSettings(FromEnvironment):
    model_config = SettingsConfigDict(env_prefix="CLINRULES_HYGIENE_")

    rules: Path = BUILT_IN_PACK
    model: Path | None = None


def hygiene_pack(folder: Path | None = None) -> Pack:
    """Load a pack, and make sure that it speaks of what the audit measures and reports."""
    folder = (folder or HygieneSettings().rules).expanduser()
    pack, built_in = load_pack(folder), load_pack(BUILT_IN_PACK)
    lacking = [
        *(name for name in built_in.facts if name not in pack.facts),
        *(name for name in built_in.thresholds if name not in pack.thresholds),
        *(each.value for each in built_in.header.outcomes if not pack.outcome(each.value)),
    ]
    if lacking:
        raise ClinrulesError(f'{folder} is no hand-hygiene pack: it has no "{lacking[0]}".')
    for name, usual in built_in.thresholds.items():
        if pack.thresholds[name].unit not in (usual.unit, ""):
            raise ClinrulesError(f'In {folder}, give "{name}" in {usual.unit}.')
    return pack


def limits_of(pack: Pack) -> dict[str, float]:
    return {name: threshold.value for name, threshold in pack.thresholds.items()}
