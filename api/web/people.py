"""The administrator's page of accounts."""

from fastapi import APIRouter, HTTPException, Response

from clinrules.api.web.rendering import go_to, page
from clinrules.api.web.visitor import Administering, Form, Visitor, text
from clinrules.audit.access.accounts import LINK_SECONDS, join_path
from clinrules.audit.access.api_keys import Role

router = APIRouter()


@router.get("/people")
def people(visitor: Administering) -> Response:
    return _people_page(visitor)


@router.post("/people")
def change_people(visitor: Administering, form: Form) -> Response:
    accounts, name = visitor.site.accounts, text(form, "name").strip().lower()
    action, role = text(form, "action"), text(form, "role")
    if action == "invite" and role in list(Role):
        token = accounts.invite(name, Role(role), visitor.actor)
    elif name == visitor.person.name:
        raise HTTPException(422, "Another administrator must reset or remove your account.")
    elif action == "reset":
        token = accounts.reset(name, visitor.actor)
    elif action == "remove":
        accounts.remove(name, visitor.actor)
        return go_to(visitor.request, "/people", f"Removed {name}.")
    else:
        raise HTTPException(422, "Choose a role, and whether to invite, reset or remove.")
    link = str(visitor.request.base_url).rstrip("/") + join_path(token)
    return _people_page(visitor, (name, link))


def _people_page(visitor: Visitor, link: tuple[str, str] | None = None) -> Response:
    everyone, hours = visitor.site.accounts.people(), LINK_SECONDS // 3600
    return page(visitor, "people.html", people=everyone, roles=Role, link=link, hours=hours)
