"""A decision's report, with the sections that some packs add to it."""

from clinrules.audit.report import Pages

PACK_SECTIONS = ("clinrules.api.hygiene",)
render_report = Pages(*PACK_SECTIONS).report
