"""The shape of a site's files, which may also change the built-in pack that the site extends."""

from pydantic import ConfigDict, Field

from clinrules.engine.frozen import Frozen
from clinrules.engine.pack.codes import Codes
from clinrules.engine.pack.schema import (
    Effect,
    Label,
    Name,
    Number,
    PackFile,
    Row,
    RuleId,
    Text,
    Weight,
    When,
)

SITE_FILE = "site.yaml"
# The start of the name of each file that a site's pack holds for the pack that it extends.
BUILT_IN = "(built-in)/"
LOCAL_BASIS = "local"


class _Deferred(Frozen):
    model_config = ConfigDict(defer_build=True)  # Most commands meet no site.


class Site(_Deferred):
    name: Label
    extends: Name
    version: str = ""


class Edit(_Deferred):
    """The keys that are written replace the built-in ones. The rest keep following updates."""

    reason: Label


class ThresholdEdit(Edit):
    value: Number
    unit: str = ""
    source: Text = ""


class TableEdit(Edit):
    rows: tuple[Row, ...] = Field(default=(), min_length=1)
    cells: dict[Text, dict[str, Number]] = {}
    source: Text = ""


class FactEdit(Edit):
    implies: tuple[Name, ...]


class DerivedEdit(Edit):
    label: Label = ""
    when: When | None = None


class CountEdit(Edit):
    of: dict[Name, Weight]


class RuleEdit(Edit):
    step: Text = ""
    title: Text = ""
    when: When | None = None
    then: Effect | None = None
    because: Text = ""
    source: Text = ""


class Edits(_Deferred):
    thresholds: dict[Name, ThresholdEdit] = {}
    tables: dict[Name, TableEdit] = {}
    facts: dict[Name, FactEdit] = {}
    derived: dict[Name, DerivedEdit] = {}
    counts: dict[Name, CountEdit] = {}
    rules: dict[RuleId, RuleEdit] = {}


class SiteFile(PackFile):
    model_config = ConfigDict(defer_build=True)

    site: Site | None = None
    change: Edits | None = None
    disable: dict[RuleId, Label] = {}
    phrases: dict[Name, tuple[Label, ...]] = {}
    codes: dict[Name, Codes] = {}
