"""The options that several commands share."""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import BadParameter, Option, Typer

from clinrules.api.decisions.settings import Settings

Home = Annotated[Path | None, Option(help="The data folder. [env: CLINRULES_HOME]")]
DatabaseUrl = Annotated[
    str | None, Option(help="SQLite or PostgreSQL. [env: CLINRULES_DATABASE_URL]")
]
Rules = Annotated[Path | None, Option(help="A rule pack's folder. [env: CLINRULES_RULES]")]
PackName = Annotated[
    str | None,
    Option("--pack", metavar="NAME", help="A pack in force, such as news2. By default triage."),
]
Maps = Annotated[
    list[str] | None,
    Option(
        "--map",
        metavar="COLUMN=FIELD",
        help='What a column holds: "Puls=heart_rate", with codes "Sex=sex:1=female,2=male", '
        'or nothing to use "Pain=". Repeat it for each column.',
    ),
]
Encoding = Annotated[str | None, Option(help="Of a text file that is not UTF-8.")]
Sheet = Annotated[str | None, Option(help="The sheet of a workbook to read.")]
Dates = Annotated[
    Literal["dmy", "mdy"] | None, Option(help="Whether 03/04/2026 has the day or month first.")
]
Facts = Annotated[
    list[str] | None,
    Option("--fact", metavar="NAME[=VALUE]", help="Any fact of the pack; repeatable."),
]
NoteModel = Annotated[
    str | None,
    Option(help="A trained model's folder, or a published checkpoint. [env: CLINRULES_NOTE_MODEL]"),
]
AcuityModel = Annotated[
    Path | None, Option(help="A trained model's folder. [env: CLINRULES_ACUITY_MODEL]")
]


def output_option(text: str) -> object:
    return Option("--output", "-o", help=text)


def command_group() -> Typer:
    return Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None)


def settings_from(**options: Any) -> Settings:
    return Settings(**{name: value for name, value in options.items() if value is not None})


def facts_from(options: list[str] | None) -> dict[str, str | bool]:
    pairs = [each.partition("=") for each in options or ()]
    facts: dict[str, str | bool] = {name: value if sign else True for name, sign, value in pairs}
    if len(facts) < len(pairs):
        raise BadParameter("a fact is given twice", param_hint="--fact")
    return facts
