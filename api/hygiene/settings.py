"""The hand-hygiene audit's own settings."""

from functools import lru_cache
from pathlib import Path

from pydantic_settings import SettingsConfigDict

from clinrules.api.decisions.in_force import PacksInForce
from clinrules.api.decisions.settings import BUILT_IN_RULES, FromEnvironment, Settings
from clinrules.api.decisions.storage import trail_if_any
from clinrules.engine import ClinrulesError, Pack, load_pack

NAME = "hand_hygiene"
BUILT_IN_PACK = BUILT_IN_RULES.with_name(NAME)


class HygieneSettings(FromEnvironment):
    model_config = SettingsConfigDict(env_prefix="CLINRULES_HYGIENE_")

    model: Path | None = None


def hygiene_pack(settings: Settings) -> Pack:
    return fit_for_hygiene(PacksInForce(settings, trail_if_any(settings)).at(NAME).pack)


@lru_cache(maxsize=4)
def fit_for_hygiene(pack: Pack) -> Pack:
    """Make sure that a pack speaks of what the audit measures and reports."""
    built_in = load_pack(BUILT_IN_PACK)
    lacking = [
        *(name for name in built_in.facts if name not in pack.facts),
        *(name for name in built_in.thresholds if name not in pack.thresholds),
        *(each.value for each in built_in.header.outcomes if not pack.outcome(each.value)),
    ]
    if lacking:
        raise ClinrulesError(
            f'{pack.header.title} is no hand-hygiene pack: it has no "{lacking[0]}".'
        )
    for name, usual in built_in.thresholds.items():
        if pack.thresholds[name].unit not in (usual.unit, ""):
            raise ClinrulesError(f'In the hand-hygiene pack, give "{name}" in {usual.unit}.')
    return pack


def limits_of(pack: Pack) -> dict[str, float]:
    return {name: threshold.value for name, threshold in pack.thresholds.items()}
