"""Managing the accounts that can sign in."""

from typing import Annotated

from typer import Argument, Option, echo

from clinrules.api.commands.options import DatabaseUrl, Home, command_group, settings_from
from clinrules.api.decisions.storage import local_actor, open_trail
from clinrules.audit.access.accounts import Accounts, WayIn, join_path
from clinrules.audit.access.api_keys import Role

app = command_group()

Address = Annotated[
    str, Option(envvar="CLINRULES_PUBLIC_URL", help="The server's address, as a browser sees it.")
]
_LOCAL = "http://127.0.0.1:8000"


@app.command()
def add(
    name: str,
    role: Annotated[Role, Option(case_sensitive=False)],
    url: Address = _LOCAL,
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Add a person, and print the one-time link at which they choose a password."""
    token = _accounts(home, database_url).invite(name, role, local_actor())
    echo(url.rstrip("/") + join_path(token))


@app.command()
def reset(
    name: str, url: Address = _LOCAL, home: Home = None, database_url: DatabaseUrl = None
) -> None:
    """Sign a person out everywhere, take their password away, and print a new link."""
    echo(url.rstrip("/") + join_path(_accounts(home, database_url).reset(name, local_actor())))


@app.command("role")
def give_role(
    name: str,
    role: Annotated[Role, Argument(case_sensitive=False)],
    home: Home = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Give a person another role, at once. They keep their password and their decisions."""
    _accounts(home, database_url).give_role(name, role, local_actor())


@app.command()
def remove(name: str, home: Home = None, database_url: DatabaseUrl = None) -> None:
    """Remove an account, at once. Its reviews stay in the trail."""
    _accounts(home, database_url).remove(name, local_actor())


@app.command("list")
def list_users(home: Home = None, database_url: DatabaseUrl = None) -> None:
    """List each account's name and role."""
    for person, way_in in _accounts(home, database_url).people().items():
        remark = "" if way_in is WayIn.PASSWORD else f"\t{way_in.value}"
        echo(f"{person.name}\t{person.role}{remark}")


def _accounts(home: Home, database_url: DatabaseUrl) -> Accounts:
    return Accounts(open_trail(settings_from(home=home, database_url=database_url)))
