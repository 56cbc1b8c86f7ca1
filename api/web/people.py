"""The administrator's page of accounts, and each person's own."""

from fastapi import APIRouter, HTTPException, Response

from clinrules.api.web.forms import text
from clinrules.api.web.rendering import go_to, page
from clinrules.api.web.sign_in import client_of, new_password_problems
from clinrules.api.web.visitor import Administering, Anyone, Form, Visitor
from clinrules.audit.access.accounts import LINK_SECONDS, WayIn, join_path
from clinrules.audit.access.api_keys import Role
from clinrules.audit.access.passwords import PASSWORD_LENGTHS, Throttled
from clinrules.audit.trail.database import StorageError
from clinrules.engine import ClinrulesError

router = APIRouter()

_OFFERED_ROLES = [role for role in Role if role is not Role.INTEGRATOR]


@router.get("/people")
def people(visitor: Administering) -> Response:
    return _people_page(visitor)


@router.post("/people")
def change_people(visitor: Administering, form: Form) -> Response:
    action, name, role = (text(form, each) for each in ("action", "name", "role"))
    if action in ("invite", "role") and role not in list(Role):
        raise HTTPException(422, "Choose a role.")
    if action == "invite":
        return _invite(visitor, name, Role(role))
    accounts = visitor.site.accounts
    everyone = {each.numbered_name: (each, way) for each, way in accounts.people().items()}
    if name not in everyone:
        return go_to(visitor.request, "/people", "That account has been removed.")
    person, way_in = everyone[name]
    if person.name == visitor.person.name:
        raise HTTPException(422, "Another administrator must change your account.")
    if action == "role":
        accounts.give_role(person.name, Role(role), visitor.actor)
        return go_to(visitor.request, "/people", f"{person.name} now has the role {role}.")
    if action not in ("reset", "remove"):
        raise HTTPException(422, "Choose whether to invite, reset, remove or change a role.")
    if "confirmed" not in form:
        return page(visitor, "confirm.html", action=action, person=person, way_in=way_in)
    if action == "reset":
        return _link_page(visitor, person.name, accounts.reset(person.name, visitor.actor))
    accounts.remove(person.name, visitor.actor)
    return go_to(visitor.request, "/people", f"Removed {person.name}.")


def _invite(visitor: Visitor, name: str, role: Role) -> Response:
    try:
        return _link_page(visitor, name, visitor.site.accounts.invite(name, role, visitor.actor))
    except StorageError:
        raise
    except ClinrulesError as error:
        return _people_page(visitor, 422, name=name, role=role, problems={"name": str(error)})


def _link_page(visitor: Visitor, name: str, token: str) -> Response:
    link = visitor.site.sign_on.address(visitor.request, join_path(token))
    return _people_page(visitor, link=(name, link), hours=LINK_SECONDS // 3600)


def _people_page(visitor: Visitor, status: int = 200, **more: object) -> Response:
    shown = {"link": None, "name": "", "role": Role.NURSE, "problems": {}} | more
    everyone = visitor.site.accounts.people()
    return page(visitor, "people.html", status, people=everyone, roles=_OFFERED_ROLES, **shown)


@router.get("/account")
def own_account(visitor: Anyone) -> Response:
    return _account_page(visitor, {})


@router.post("/account")
def change_password(visitor: Anyone, form: Form) -> Response:
    accounts, request, password = visitor.site.accounts, visitor.request, text(form, "password")
    problems = new_password_problems(password, text(form, "again"))
    try:
        if not accounts.check_password(visitor.person.name, text(form, "old"), client_of(request)):
            problems["old"] = "That is not your present password."
    except Throttled as throttled:
        problems["old"] = str(throttled)
    if problems:
        return _account_page(visitor, problems)
    accounts.change_password(visitor.person, password, request.session["token"])
    return go_to(request, "/account", "Password changed. You are signed out everywhere else.")


def _account_page(visitor: Visitor, problems: dict[str, str]) -> Response:
    return page(
        visitor,
        "account.html",
        422 if problems else 200,
        has_password=visitor.site.accounts.people().get(visitor.person) is WayIn.PASSWORD,
        problems=problems,
        shortest=PASSWORD_LENGTHS[0],
    )
