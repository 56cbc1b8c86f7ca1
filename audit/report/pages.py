"""Rendering HTML pages. Everything that a template prints is escaped."""

from datetime import UTC, tzinfo

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from clinrules.audit.report.explanation import Explanation
from clinrules.audit.review.comparison import NEEDS
from clinrules.audit.trail.record import Record
from clinrules.engine import Pack


class Pages:
    """The templates of some packages, which can use the report's frame, parts and styles."""

    def __init__(self, *packages: str) -> None:
        own = map(PackageLoader, (*packages, "clinrules.audit.report"))
        self._templates = Environment(
            loader=ChoiceLoader([*own, PackageLoader("clinrules.audit.report", "styles")]),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._templates.globals["NEEDS"] = NEEDS

    def render(self, template: str, **context: object) -> str:
        return self._templates.get_template(template).render(context)

    def report(self, record: Record, pack: Pack, zone: tzinfo = UTC) -> str:
        """A package adds a section to a pack's reports with the template `packs/NAME.html`."""
        why = Explanation(record, pack, zone)
        return self.render("decision.html", why=why, pack=pack, record=record)
