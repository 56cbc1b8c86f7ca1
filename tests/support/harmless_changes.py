"""Changes to a note that must not change its level."""

import html
from pathlib import Path

import yaml

DATA = Path(__file__).parents[2] / "benchmarks" / "data"
CLUTTER = yaml.safe_load((DATA / "clutter.yaml").read_bytes())


def _named(note, chance):
    frame = chance.choice(("{}, ", "{}. ", "Name: {}\n", "Patient: {}\n"))
    return frame.format(chance.choice(CLUTTER["names"])) + note


def _adding(kind):
    def add(note, chance):
        line = chance.choice(CLUTTER[kind])
        return chance.choice((f"{note}\n{line}", f"{note}\n{line}", f"{line}\n{note}"))

    return add


def _as_html(note, chance):
    body = html.escape(note).replace("\n", "<br>")
    size = chance.randint(9, 14)
    return f'<div style="width:100%;font-size:{size}pt">\n  <p>{body}</p>\n</div>'


CHANGES = {
    "name": _named,
    **{kind: _adding(kind) for kind in ("language", "lists", "screens", "advice", "protocols")},
    "capitals": lambda note, chance: note.upper(),
    "html": _as_html,
}
