"""Rendering HTML pages. Everything that a template prints is escaped."""

from datetime import UTC, tzinfo
from functools import lru_cache

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from clinrules.audit.report.explanation import Explanation
from clinrules.audit.report.phrasing import Line
from clinrules.audit.review.comparison import NEEDS
from clinrules.audit.trail.record import Record
from clinrules.engine import Pack
from clinrules.engine.pack.prose import effect_words

_TRACED_KEPT = 4_096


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
        # The full trace is nine tenths of a report, and most of it is the same for every patient.
        self._templates.globals["traced"] = lru_cache(_TRACED_KEPT)(self._traced)

    def render(self, template: str, **context: object) -> str:
        return self._templates.get_template(template).render(context)

    def report(self, record: Record, pack: Pack, zone: tzinfo = UTC) -> str:
        """A package adds a section to a pack's reports with the template `packs/NAME.html`."""
        why = Explanation(record, pack, zone)
        return self.render("decision.html", why=why, pack=pack, record=record)

    def _traced(self, pack: Pack, line: Line, rule_id: str = "", label: str = "") -> Markup:
        rule = pack.rules.get(rule_id)
        effect = rule and effect_words(pack, rule)
        return Markup(self.render("traced.html", line=line, rule=rule, effect=effect, label=label))
