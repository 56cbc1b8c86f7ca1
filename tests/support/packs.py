"""A small pack with no medicine in it."""

from textwrap import dedent

from clinrules.engine import Claim, Engine, Fact, load_pack, parse_pack
from clinrules.engine.authoring.cases import read_suite
from clinrules.engine.authoring.testing import run_suite
from clinrules.engine.loading.folders import read_files

HEADER = """\
pack:
  name: greenhouse
  title: Greenhouse watch
  notice: Advice for a gardener.
  outcome: alarm
  outcomes:
    - {value: red, label: Act now, final: true}
    - {value: amber, label: Look soon}
    - {value: green, label: Fine}
  steps:
    - {id: danger, question: 'Is a plant dying?'}
    - {id: routine, question: 'Is anything due?'}
  undecided: Nothing is planted.
  bases:
    book: {label: The book}
    habit: {label: Habit, warning: Only habit says so.}
"""

FACTS = """\
facts:
  planted: {label: Planted}
  wilting: {label: Wilting, implies: [trouble]}
  collapsed: {label: Collapsed, implies: [wilting]}
  vent_open: {label: Vent open, silence: unknown}
  checked: {label: Checked by hand}
  heat: {label: Heat, type: number, unit: °C, range: [-20, 70], expected: true, excused_by: checked}
  damp: {label: Damp, type: number, unit: '%', range: [0, 100]}
  age:
    label: Age
    type: number
    unit: weeks
    other_units: {days: 7}
    range: [0, 500]
    assume: {value: 20, because: Taken to be grown.}
  crop: {label: Crop, type: choice, choices: [bean, fig]}
groups: {trouble: Trouble}
thresholds:
  soggy: {value: 90, unit: '%', source: The book}
tables:
  limits:
    by: age
    source: The book
    rows:
      - {from: 0, label: seedling, heat: 28}
      - {from: 21 days, label: grown, heat: 35}
"""


def rule(name, when, then, step="routine", because="It applies.", basis="book"):
    return (
        f"  - id: {name}\n    step: {step}\n    title: {name}\n    when: {when}\n"
        f"    then: {then}\n    because: '{because}'\n    source: The book\n    basis: {basis}\n"
    )


RULES = "rules:\n" + "".join(
    [
        rule(
            "hot", "heat > limits.heat", "{alarm: red}", "danger", "{heat} is over {limits.heat}."
        ),
        rule("rot", "{all: [wilting, damp > soggy]}", "{alarm: red}", "danger"),
        rule("trouble", "trouble", "{alarm: amber}", because="Seen: {trouble}.", basis="habit"),
        rule("planted", "planted", "{alarm: green}"),
        rule("figs", "crop == fig", "{warn: true}", because="Figs drop fruit."),
        rule("shut", "not vent_open", "{review: true}", because="Check the vent."),
    ]
)
FILES = {"pack.yaml": HEADER, "facts.yaml": FACTS, "rules.yaml": RULES}


def greenhouse(extra=""):
    return parse_pack({**FILES, "extra.yaml": dedent(extra)})


def claim(name, value, source="given", **details):
    return Claim(name, Fact(value=value, source=source, **details))


def write_pack(folder, files=FILES):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def run_tests(folder):
    pack = load_pack(folder)
    return run_suite(Engine(pack), read_suite(pack, read_files(folder, "tests")))
