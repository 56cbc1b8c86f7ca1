"""HTML as the text that a browser would show."""

import html
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import accumulate, pairwise

from clinrules.extractors.notes.text.transcript import Edit

_BLOCKS = """address article blockquote body caption center dd div dl dt fieldset footer form h1 h2
    h3 h4 h5 h6 head header hr html legend main ol p pre section table tbody tfoot thead title tr
    ul""".split()
_INLINE = """a abbr b big code col colgroup del em font i img input ins label link mark meta s
    small span strike strong sub sup tt u wbr""".split()
_UNSHOWN = ["script", "style"]
_CELLS = ["td", "th"]
_NAMES = "|".join([*_BLOCKS, *_INLINE, *_UNSHOWN, *_CELLS, "br", "li", r"\w+:\w+"])
_ATTRIBUTE = r"""[\w:-]+\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)|checked|disabled|nowrap"""
_MARKUP = (
    rf"/?(?:{_NAMES})(?:\s+(?:{_ATTRIBUTE}))*+\s*/?>|!--[^<]*?-->|!doctype[^<>]*>|\?xml[^<>]*>"
)
# Nurses write "sick <a week, fever >39", which an HTML parser would swallow as a tag.
_LESS_THAN = re.compile(rf"<(?!{_MARKUP})", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{2,8};")


def tags(text: str) -> list[Edit]:
    masked = _LESS_THAN.sub("_", text)
    if "<" not in masked:
        return []
    parser = _Parser(masked.replace("&", "_"))
    return [
        Edit(start, end, shown)
        for (start, shown), (end, _) in pairwise([*parser.parts, (len(text), None)])
        if shown is not None and start < end
    ]


def entities(text: str) -> Iterator[Edit]:
    for found in _ENTITY.finditer(text):
        # Without its semicolon's worth of name, "&notes;" would become "¬es;".
        if len(character := html.unescape(found[0])) == 1:
            yield Edit(*found.span(), character)


class _Parser(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.parts: list[tuple[int, str | None]] = []
        """Where each part starts, and what stands for it. None keeps it as it is."""
        self._lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._line_is_empty = True
        self.feed(text)
        # What follows a style sheet that is never closed is still the note.
        self._add(None)

    def _add(self, shown: str | None) -> None:
        line, column = self.getpos()
        self.parts.append((self._lines[line - 1] + column, shown))

    def _new_line(self, opening: str = "") -> None:
        self._add(opening if self._line_is_empty else f"\n{opening}")
        self._line_is_empty = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "br":
            self._add("\n")
            self._line_is_empty = True
        elif tag in (*_BLOCKS, "li"):
            self._new_line("• " if tag == "li" else "")
        elif tag in _CELLS:
            self._add("" if self._line_is_empty else "\t")
        elif attributes.get("type") in ("checkbox", "radio"):
            self._add("[x] " if "checked" in attributes else "[ ] ")
        else:
            self._add(attributes.get("value") or "")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._new_line()
        else:
            self._add("")

    def handle_data(self, data: str) -> None:
        if self.cdata_elem in _UNSHOWN:
            self._add("")
        elif data.isspace():
            self._add("" if self._line_is_empty else " ")
        else:
            self._add(None)
            self._line_is_empty = False

    def handle_comment(self, data: str) -> None:
        self._add("")

    handle_decl = handle_pi = handle_comment  # type: ignore[assignment]
