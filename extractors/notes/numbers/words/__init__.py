"""The reader's vocabulary: lower-case phrases, and no logic."""


def phrases(text: str) -> tuple[str, ...]:
    """Split a comma-separated list, in which a forgotten quote cannot fuse two entries."""
    return tuple(" ".join(phrase.split()) for phrase in text.split(",") if phrase.strip())
