"""The rules in force."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from fastapi import APIRouter, Response

from clinrules.api.web.rendering import document, page
from clinrules.api.web.visitor import Anyone, Visitor
from clinrules.audit.report.assurances import read_assurances
from clinrules.audit.report.manual import render_manual
from clinrules.audit.trail.activation import activations
from clinrules.audit.trail.addenda import Assurances
from clinrules.engine import ClinrulesError, Pack
from clinrules.engine.loading.folders import built_in_packs, read_files

router = APIRouter()


@router.get("/rules")
def rules(visitor: Anyone, pack: str | None = None) -> Response:
    in_force = visitor.site.triager.packs.refresh()
    slot = in_force.slot_of(pack)
    own = [each for each in activations(visitor.site.trail) if each.detail.beside == slot]
    shown = {"pack": in_force.at(slot).pack, "outdated": in_force.outdated()}
    return page(visitor, "rules.html", 200, activations=own[::-1], **shown)


@router.get("/rules/manual")
def manual(visitor: Anyone, pack: str | None = None) -> Response:
    shown = visitor.site.triager.current(pack).pack
    way_back = f"/rules?pack={shown.header.name}"
    return document(render_manual(shown, _assurances(visitor, shown), way_back))


def _assurances(visitor: Visitor, pack: Pack) -> Assurances | None:
    """Take those that it was activated with, or else those of a folder that holds this version."""
    for each in reversed(activations(visitor.site.trail)):
        if each.detail.pack == pack.digest and each.detail.assurances:
            return each.detail.assurances
    settings = visitor.site.triager.settings
    folders = settings.rules, settings.hygiene_rules, built_in_packs().get(pack.header.name)
    return next(filter(None, (_in_folder(pack, each) for each in folders if each)), None)


@lru_cache(maxsize=32)
def _in_folder(pack: Pack, folder: Path) -> Assurances | None:
    with suppress(ClinrulesError):  # It may have been edited or removed since the server started.
        if read_files(folder, "rules") == pack.files:
            return read_assurances(pack, folder)
    return None
