"""A site on top of the greenhouse pack, which makes every kind of change."""

from packs import FILES

from clinrules.engine import parse_pack
from clinrules.engine.pack.site import BUILT_IN

BASE = {BUILT_IN + name: text for name, text in FILES.items()}
BASE[BUILT_IN + "terms.yaml"] = """\
derived:
  wet: {label: Wet, when: damp > soggy}
counts:
  signs: {label: Signs, of: {wilting: 1, wet: 1}}
"""
SITE = "site: {name: Kew, extends: greenhouse}\n"
CHANGES = """\
change:
  thresholds:
    soggy: {value: 80, reason: Clay soil}
  tables:
    limits:
      cells: {seedling: {heat: 25}}
      reason: Tender stock
  rules:
    trouble: {then: {alarm: red}, step: danger, reason: Short of staff}
  derived:
    wet: {when: {all: [planted, damp > soggy]}, reason: Empty beds are wet}
  counts:
    signs: {of: {wet: 2}, reason: Wet is worse}
  facts:
    collapsed: {implies: [wilting, planted], reason: Only plants collapse}
disable:
  figs: We grow none
phrases:
  wilting: [droopy]
facts:
  aphids: {label: Aphids, phrases: [greenfly], implies: [trouble]}
rules:
  - id: aphids
    step: routine
    title: Aphids
    when:
      any: [aphids, all: [signs >= 3, age < 10 days, crop != fig]]
    then: {alarm: amber}
    because: Aphids spread at {heat}.
    source: Minute 3
"""
TESTS = {
    BUILT_IN + "tests/base.yaml": """\
defaults: {heat: 20}
cases:
  - {name: Damp 85, facts: {damp: 85, wilting: yes}, expect: {alarm: amber, silent: [rot]}}
  - {name: Figs, facts: {crop: fig}, expect: {alarm: none, fires: [figs]}}
  - {name: Planted, facts: {planted: yes}, expect: {alarm: green, silent: [figs]}}
""",
    "tests/own.yaml": """\
cases:
  - name: Greenfly
    facts: {aphids: yes, age: 3 days}
    expect: {alarm: red, step: danger, fires: [aphids], review: no, facts: {aphids: yes}}
""",
}


def site_files(changes=CHANGES):
    return {**BASE, "site.yaml": SITE, "changes.yaml": changes}


def site(changes=CHANGES):
    return parse_pack(site_files(changes))
