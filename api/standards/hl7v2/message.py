"""An HL7 v2 message's fields, and its acknowledgement."""

import re
from datetime import timezone
from typing import Any

import hl7

from clinrules.api.decisions.case import InvalidCase, Problem
from clinrules.api.decisions.decision import Decision
from clinrules.api.standards.chart.spans import Span
from clinrules.api.standards.naming import scale_name
from clinrules.engine import Pack

MAX_SEGMENTS = 2_000
MAX_DELIMITERS = 200_000
FRAMING = "\x0b\x1c\ufeff"
_HEADER = re.compile(r"MSH([^\w\s])([^\w\s]{4})#?\1")
_TIME = re.compile(r"(\d{4}(?:\d\d){0,5})(?:\.\d{1,6})?([-+](?:0\d|1[0-4])[0-5]\d)?")
_NO_HEADER = r"MSH|^~\&|||||||ACK^^ACK||P|2.5.1"
_HIGHLIGHTING = {"H": "", "N": ""}


class Unsupported(InvalidCase):
    """No HL7 v2 message, or one of a kind that is not triaged. It is answered with AR."""

    def __init__(self, cause: str) -> None:
        super().__init__([Problem(("MSH",), cause)])


class Message:
    def __init__(self, text: str) -> None:
        lines = [
            line for each in re.split("[\r\n]+", text) if (line := each.strip(FRAMING)).strip()
        ]
        header = _HEADER.match(lines[0]) if lines else None
        if not header or len({header[1], *header[2]}) < 5:
            raise Unsupported("an HL7 v2 message begins with a header: MSH and five delimiters")
        if (
            len(lines) > MAX_SEGMENTS
            or sum(map(text.count, header[1] + header[2])) > MAX_DELIMITERS
        ):
            raise Unsupported(
                f"a message has at most {MAX_SEGMENTS:,} segments and {MAX_DELIMITERS:,} delimiters"
            )
        for number, line in enumerate(lines[1:], start=2):
            if line.startswith(("MSH", "FHS", "BHS")):
                raise Unsupported("send one message at a time")
            if not re.match(rf"[A-Z][A-Z0-9]{{2}}({re.escape(header[1])}|$)", line):
                raise Unsupported(
                    rf"line {number} is no segment; a text needs \.br\ for a line break"
                )
        self._parsed = hl7.parse("\r".join(lines))
        self.segments: list[tuple[str, Any]] = [(str(each[0]), each) for each in self._parsed]
        self.subcomponent_separator = header[2][3]
        escape = re.escape(header[2][2])
        self._escapes = re.compile(
            rf"{escape}(?:[FSTREHN]|X(?:[0-9A-Fa-f]{{2}})+|\.(?:br|fi|nf|ce|(?:sp|in|ti|sk)\d?)){escape}"
        )

    def first(self, name: str) -> Any:
        return next((segment for kind, segment in self.segments if kind == name), [])

    def repeats(self, segment: Any, field: int) -> list[list[str]]:
        """Return the components of each repetition. HL7's null, two quotes, is empty."""
        return [
            [self._unescaped(each) for each in ([repeat] if isinstance(repeat, str) else repeat)]
            for repeat in (segment[field] if field < len(segment) else ())
        ]

    def get(self, segment: Any, field: int, component: int = 1) -> str:
        components = next(iter(self.repeats(segment, field)), [])
        return components[component - 1].strip() if component <= len(components) else ""

    def text(self, segment: Any, field: int) -> str:
        """Return a field whole, since senders often leave a note's ^ and & unescaped."""
        repeats = segment[field] if field < len(segment) else ()
        return "\n".join(map(self._unescaped, repeats))

    def span(self, segment: Any, field: int) -> Span | None:
        """A time with no zone is in the zone of the header's time. Raise if it is no time."""
        if not (text := self.get(segment, field)):
            return None
        sent = _TIME.fullmatch(self.get(self.first("MSH"), 7))
        if not (found := _TIME.fullmatch(text)):
            raise ValueError
        start = hl7.parse_datetime(found[1] + (found[2] or (sent and sent[2]) or ""))
        if start.tzinfo:
            start = start.replace(tzinfo=timezone(start.utcoffset()))
        return Span.of(start, len(found[1]))

    def _unescaped(self, content: object) -> str:
        # Given a stray backslash, the library would drop the text after it, and log the field.
        text = self._escapes.sub(
            lambda found: self._parsed.unescape(found[0], _HIGHLIGHTING), str(content)
        )
        return "" if text == '""' else text.replace("\r", "\n")

    def acknowledgement(self, code: str, text: str, *further: list[str]) -> str:
        """The library's own needs every field of the header, which a bad message may lack."""
        header, between = self.first("MSH"), self._parsed.separators[1]

        def echoed(field: int) -> str:
            return str(header[field]) if field < len(header) else ""

        def escaped(text: str) -> str:
            return "".join(
                self._parsed.escape(each) if each.isascii() else each
                for each in " ".join(text.split())
            )

        kind = self._parsed.separators[3].join(["ACK", escaped(self.get(header, 9, 2)), "ACK"])
        now = f"{Span.now().first:%Y%m%d%H%M%S%z}"
        own_id = hl7.generate_message_control_id()
        segments = [
            ["MSH", *map(echoed, (2, 5, 6, 3, 4)), now, "", kind, own_id, echoed(11), echoed(12)],
            ["MSA", code, echoed(10), escaped(text[:80])],
            *([name, *map(escaped, fields)] for name, *fields in further),
        ]
        return "".join(between.join(segment) + "\r" for segment in segments)


def accepted(message: Message, decision: Decision, pack: Pack) -> str:
    level, review = (
        "" if decision.level is None else str(decision.level),
        "Y" if decision.needs_review else "N",
    )
    headline = f"Suggested {scale_name(pack)} {level}" if level else "No level: a nurse must decide"
    result = [
        "ZCR",
        decision.id,
        level,
        review,
        decision.summary,
        " ".join(decision.review_reasons),
        " ".join(alert.name for alert in decision.alerts),
        " ".join(dict.fromkeys(concern.kind for concern in decision.concerns)),
    ]
    return message.acknowledgement("AA", headline, result)


def refused(message: Message | None, cause: str, *, can_be_mended: bool) -> str:
    error = ["ERR", "", "", "207", "E", "", "", "", cause]
    return (message or Message(_NO_HEADER)).acknowledgement(
        "AE" if can_be_mended else "AR", cause, error
    )
