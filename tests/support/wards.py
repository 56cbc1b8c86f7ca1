"""Events from a ward's own sensors, told as stories."""

from datetime import UTC, datetime, timedelta

EIGHT = datetime(2026, 3, 2, 8, tzinfo=UTC)
PLACES = {"entry": "door", "exit": "door", "use": "dispenser", "possible_use": "dispenser"}


def events(story, start=EIGHT, track=None, door="7"):
    """A story is pairs of seconds and an action."""
    words = story.split()
    return [
        {"time": (start + timedelta(seconds=float(at))).isoformat(), "track": track or story}
        | {"action": action}
        | ({PLACES[action]: door} if action in PLACES else {})
        for at, action in zip(words[::2], words[1::2], strict=True)
    ]
