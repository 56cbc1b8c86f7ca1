"""HTML as the text that a browser would show."""

import html
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import accumulate, pairwise

from clinrules.extractors.notes.text.transcript import Edit

_BLOCK = re.compile(
    "address|article|blockquote|body|caption|center|d[dlt]|div|fieldset|footer|form|h[1-6r]|head"
    "|header|html|legend|main|[ou]l|p|pre|section|table|tbody|tfoot|thead|title|tr"
)
_NAMES = (
    rf"{_BLOCK.pattern}|[abisu]|abbr|big|br|code|col|colgroup|del|em|font|img|input|ins|label|li"
    r"|link|mark|meta|script|small|span|strike|strong|style|su[bp]|t[dht]|wbr|\w+:\w+"
)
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
        # An unknown name stays: "&notes;" must not become "¬es;".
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
        elif tag == "li" or _BLOCK.fullmatch(tag):
            self._new_line("• " if tag == "li" else "")
        elif tag in ("td", "th"):
            self._add("" if self._line_is_empty else "\t")
        elif attributes.get("type") in ("checkbox", "radio"):
            self._add("[x] " if "checked" in attributes else "[ ] ")
        else:
            self._add(attributes.get("value") or "")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        if _BLOCK.fullmatch(tag):
            self._new_line()
        else:
            self._add("")

    def handle_data(self, data: str) -> None:
        if self.cdata_elem in ("script", "style"):
            self._add("")
        elif data.isspace():
            self._add("" if self._line_is_empty else " ")
        else:
            self._add(None)
            self._line_is_empty = False

    def handle_comment(self, data: str) -> None:
        self._add("")

    handle_decl = handle_pi = handle_comment  # type: ignore[assignment]
