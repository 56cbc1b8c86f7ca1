"""Rendering self-contained HTML pages. Everything that a template prints is escaped."""

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from clinrules.audit.record import Record
from clinrules.audit.report.explanation import Explanation
from clinrules.engine import Pack

LOADER = ChoiceLoader(
    [PackageLoader("clinrules.audit.report", folder) for folder in ("templates", "styles")]
)
templates = Environment(
    loader=LOADER,
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def render_page(template: str, **context: object) -> str:
    return templates.get_template(template).render(context)


def render_report(record: Record, pack: Pack) -> str:
    return render_page("decision.html", why=Explanation(record, pack), pack=pack, record=record)
