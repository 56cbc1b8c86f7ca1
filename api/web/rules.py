"""The rules in force."""

from fastapi import APIRouter, Response

from clinrules.api.web.rendering import document, page
from clinrules.api.web.visitor import Anyone
from clinrules.audit.report.manual import render_manual
from clinrules.audit.trail.activation import activations

router = APIRouter()


@router.get("/rules")
def rules(visitor: Anyone) -> Response:
    pack = visitor.site.triager.current().pack
    return page(visitor, "rules.html", pack=pack, activations=activations(visitor.site.trail)[::-1])


@router.get("/rules/manual")
def manual(visitor: Anyone) -> Response:
    return document(render_manual(visitor.site.triager.current().pack, (), ()))
