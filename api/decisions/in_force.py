"""The packs in force: one triage scale, and any others beside it."""

import logging
import threading
from functools import partial
from pathlib import Path
from typing import TypeAlias

from clinrules.api.decisions.assessor import Assessor, load_models
from clinrules.api.decisions.once import Once
from clinrules.api.decisions.settings import BUILT_IN_RULES, Settings
from clinrules.audit.trail.activation import active_digests, latest_activation
from clinrules.audit.trail.database import StorageError
from clinrules.audit.trail.trail import Trail
from clinrules.engine import ClinrulesError, Pack, load_pack
from clinrules.engine.loading.folders import base_files, built_in_packs, read_files

Slot: TypeAlias = str | None
"""The name of a pack that is beside the triage scale, or None for that scale."""
_Source: TypeAlias = Pack | Path | str
"""A pack, its folder, or its digest in the trail."""

_log = logging.getLogger(__name__)


class UnknownPack(ClinrulesError):
    def __init__(self, names: list[str]) -> None:
        super().__init__(f"No pack of that name is in force. There are: {', '.join(names)}.")


class PacksInForce:
    """An activated pack stands over one that the settings name, but only on a server."""

    def __init__(self, settings: Settings, trail: Trail | None, *, serving: bool = False) -> None:
        self._settings, self._trail, self._serving = settings, trail, serving
        self._named: dict[Slot, _Source] = {}
        self.default: Slot = None
        if settings.hygiene_rules:
            self._named["hand_hygiene"] = settings.hygiene_rules
        if settings.names_rules:
            pack = load_pack(settings.rules)
            self._named[slot := None if pack.can_triage else pack.header.name] = pack
            self.default = None if serving else slot
        self._built_in: dict[Slot, _Source] = {
            None if folder == BUILT_IN_RULES else name: folder
            for name, folder in built_in_packs().items()
        }
        self._sources, self._activation = self._built_in | self._named, ""
        self._assessors: dict[Slot, tuple[_Source, Assessor]] = {}
        self._models, self._lock = Once(partial(load_models, settings)), threading.Lock()
        self.refresh()

    def refresh(self) -> "PacksInForce":
        """Take the latest activations, whichever process made them."""
        if self._trail and (latest := latest_activation(self._trail) or "") != self._activation:
            with self._lock:
                active = active_digests(self._trail)
                named = {**self._named, **active} if self._serving else {**active, **self._named}
                self._sources, self._activation = self._built_in | named, latest
        return self

    def slot_of(self, name: str | None) -> Slot:
        """With no name: the triage scale, or the pack whose folder a command was given."""
        if name is None:
            return self.default
        if name == self.at(None).pack.header.name:
            return None
        if name not in self._sources:
            raise UnknownPack(list(self.by_name()))
        return name

    def slot_for(self, pack: Pack) -> Slot:
        """Where an activation puts a pack. Numbers alone do not make a pack the triage scale."""
        header, in_force = pack.header, self.at(None).pack.header
        is_successor = header.name == in_force.name
        if pack.can_triage and (header.triage or header.outcome == "level" or is_successor):
            return None
        if is_successor:
            raise ClinrulesError(f'"{header.name}" names the triage scale. Rename this pack.')
        return header.name

    def assessor(self, name: str | None = None) -> Assessor:
        return self.at(self.slot_of(name))

    def pack_at(self, slot: Slot) -> Pack | None:
        return self.at(slot).pack if slot in self._sources else None

    def by_name(self) -> dict[str, Pack]:
        """The triage scale comes first."""
        packs: dict[str, Pack] = {}
        for slot in list(self._sources):
            pack = self.at(slot).pack
            packs.setdefault(pack.header.name, pack)
        return packs

    def outdated(self) -> list[str]:
        """Name the activated packs that hold a built-in one other than the installed."""
        return [
            name
            for name, pack in self.by_name().items()
            if isinstance(self._sources.get(self.slot_of(name)), str)
            and (installed := built_in_packs().get(name))
            and (base_files(pack.files) or pack.files) != read_files(installed, "rules")
        ]

    def at(self, slot: Slot) -> Assessor:
        """A failing database is an error, to be met again. An unfit pack leaves the old one."""
        with self._lock:
            if slot not in self._sources:  # It was rolled back a moment ago.
                raise UnknownPack([each for each in self._sources if each])
            source = self._sources[slot]
            taken, assessor = self._assessors.get(slot, (None, None))
            if assessor is None or taken != source:
                try:
                    assessor = Assessor(self._settings, self._load(source), self._models)
                except ClinrulesError as error:
                    if assessor is None or isinstance(error, StorageError):
                        raise
                    _log.error("The activated pack was not taken: %s", error)
                self._assessors[slot] = source, assessor
            return assessor

    def _load(self, source: _Source) -> Pack:
        if isinstance(source, str) and self._trail:
            return self._trail.pack(source)
        return source if isinstance(source, Pack) else load_pack(Path(source))
