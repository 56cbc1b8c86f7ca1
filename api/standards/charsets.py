"""Text in the charset that a Content-Type names."""

from email.message import Message


def decoded(content: bytes, content_type: str) -> str | None:
    """Return None if it is not in that charset, which is UTF-8 unless one is named."""
    header = Message()
    header["Content-Type"] = content_type
    try:
        return content.decode(header.get_content_charset("utf-8")).encode().decode()
    except (LookupError, ValueError):
        return None
