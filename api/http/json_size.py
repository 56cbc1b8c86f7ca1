"""Sizing a JSON text before it is parsed: `{}` has two bytes, and takes seventy in memory."""

_CHUNK_BYTES = 1 << 16


def has_more_values(text: bytes, limit: int) -> bool:
    """Count the commas and opening brackets outside strings, of which a value has one or two."""
    if len(text) <= limit:
        return False
    text = text.replace(b"\\\\", b"").replace(b'\\"', b"")
    count = in_string = 0
    for start in range(0, len(text), _CHUNK_BYTES):
        pieces = text[start : start + _CHUNK_BYTES].split(b'"')
        count += sum(map(b"".join(pieces[in_string::2]).count, (b",", b"[", b"{")))
        if count > limit:
            return True
        in_string = (in_string + len(pieces) - 1) % 2
    return False
