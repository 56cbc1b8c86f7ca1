"""The rules in force."""

from fastapi import APIRouter, Response

from clinrules.api.web.rendering import document, page
from clinrules.api.web.visitor import Anyone
from clinrules.audit.report.manual import render_manual
from clinrules.audit.trail.activation import activations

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
    return document(render_manual(visitor.site.triager.current(pack).pack, (), ()))
