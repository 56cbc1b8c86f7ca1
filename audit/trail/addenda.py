"""Every kind of entry other than a decision. None holds patient text but in its comment."""

from datetime import UTC, datetime
from typing import Annotated, ClassVar, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from pydantic import Field, JsonValue, NonNegativeInt, StringConstraints

from clinrules.engine import Evidence, Frozen, OutcomeValue, Value

MAX_COMMENT_LENGTH = 10_000
MAX_GROUPS = 20

Cause: TypeAlias = Literal["reading", "rule", "documentation", "judgement"]
# From the least grave to the most.
Ending: TypeAlias = Literal[
    "discharged", "admitted", "transferred", "left", "returned", "intensive-care", "died"
]
BAD_ENDINGS: tuple[Ending, ...] = ("returned", "intensive-care", "died")
GroupName: TypeAlias = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]
GroupValue: TypeAlias = Annotated[str, StringConstraints(min_length=1, max_length=100)]


def need_of(ending: str | None, resources: int | None) -> str | None:
    """Return what a visit needed. "home" is a discharge whose resources are not known."""
    if ending in ("intensive-care", "died"):
        return "critical"
    if ending in ("admitted", "transferred"):
        return "admitted"
    if ending not in ("discharged", "returned"):
        return None
    if resources is None:
        return "home"
    return "many_resources" if resources >= 2 else "few_resources"


class Detail(Frozen):
    kind: ClassVar[str]


class View(Detail):
    kind = "view"
    form: Literal["review", "blind"] | None = Field(default=None, exclude_if=lambda it: not it)
    """The review form that it was opened with. The blind one does not show the report."""


class Override(Detail):
    """The word of the clinician who saw the patient."""

    kind = "override"
    outcome: OutcomeValue | None = None
    accepted: bool = False

    def chosen(self, offered: OutcomeValue | None) -> OutcomeValue | None:
        return offered if self.accepted else self.outcome


class Review(Detail):
    """An auditor's verdict. A corrected fact of None is one that should have stayed unknown."""

    kind = "review"
    outcome: OutcomeValue
    cause: Cause | None = None
    corrections: dict[str, Value | None] = {}
    evidence: dict[str, Evidence] = {}
    """Where the text shows a finding that the reviewer added: offsets, with no words."""
    sample: str | None = None
    blind: bool = False
    is_random: bool = False
    """The case came from a random sample of a whole period, so it may count towards rates."""
    settles: bool = False
    """It is the agreed word on a difference between reviewers, and nobody's own review."""


class Visit(Detail):
    """What is known of an encounter for the audit alone. No rule ever sees it."""

    kind = "visit"
    ending: Ending | None = None
    resources: NonNegativeInt | None = None
    """How many types of resource the visit used."""
    groups: dict[GroupName, GroupValue] = Field(default={}, max_length=MAX_GROUPS)
    caller: str | None = None
    """Whose decision it was posted on. None: it was imported, for every caller."""


class Context(Detail):
    """What an extractor saw around its decisions, such as a sensor's outages. It has no text."""

    kind = "context"
    content: dict[str, JsonValue]


class Sample(Detail):
    kind = "sample"
    seed: int
    stratified: bool
    blind: bool
    is_random: bool
    drawn_from: str
    population: int
    keys: tuple[int, ...]
    readers: Literal[1, 2] | None = None
    """How many people read each case. Format 0002 has none, and took any review as a reading."""


class Search(Detail):
    kind = "search"


class Browse(Detail):
    """A list was shown, with a few words of each of these decisions."""

    kind = "browse"
    keys: tuple[int, ...]


class Export(Detail):
    kind = "export"
    form: str
    selection: str
    with_text: bool


class Redaction(Detail):
    kind = "redaction"
    cause: Literal["request", "retention"]


class Departure(Frozen):
    """A built-in test case whose result a site has changed."""

    case: str
    change: str
    reason: str


class Assurances(Frozen):
    properties: tuple[str, ...] = ()
    departures: tuple[Departure, ...] = ()


class Activation(Detail):
    """Each pack is a digest, or None for whatever the settings and the installation give."""

    kind = "activation"
    beside: str | None = None
    """The name of a pack that is in force beside the triage scale. None: it is that scale."""
    pack: str | None
    replaces: str | None
    reason: str
    is_rollback: bool = False
    assurances: Assurances | None = None
    """For the manual, since a stored pack holds neither its tests nor its safety properties."""


class Loss(Detail):
    """An admission that the trail once reached further, as it does after a restore."""

    kind = "loss"
    position: int
    seal: str
    reason: str


class Access(Detail):
    """A change in who may sign in or call."""

    kind = "access"
    change: str
    holder: str
    generation: int = 1
    """Which of the holders that the name has had."""
    credential: str | None = None
    """A keyed hash of the stored key or password. Format 0002 has none."""


KINDS = {detail.kind: detail for detail in Detail.__subclasses__()}

D_co = TypeVar("D_co", bound=Detail, covariant=True)


class Addendum(NamedTuple, Generic[D_co]):
    detail: D_co
    actor: str
    subject: str | None = None
    """A decision's id, or for a `Visit` its encounter."""
    comment: str = ""
    id: str = ""
    """Made on adding, unless it comes from `Trail.id_for`."""
    recorded_at: datetime = datetime.min.replace(tzinfo=UTC)
