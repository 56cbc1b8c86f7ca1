"""What an OperationOutcome says of a search."""

from typing import Any

# Issue types which mean that results were left out, whatever the severity.
_LACKING = (
    *("incomplete", "too-costly", "suppressed", "forbidden", "security", "login", "expired"),
    *("unknown", "transient", "timeout", "throttled", "exception", "lock-error", "no-store"),
)


def has_failed(outcome: dict[str, Any]) -> bool:
    return any(each.get("severity") not in ("information", "warning") for each in _issues(outcome))


def may_lack_data(outcome: dict[str, Any]) -> bool:
    return has_failed(outcome) or any(each.get("code") in _LACKING for each in _issues(outcome))


def _issues(outcome: dict[str, Any]) -> list[dict[str, Any]]:
    """One that cannot be read counts as an error."""
    issues = outcome.get("issue")
    if not (issues and isinstance(issues, list)):
        return [{}]
    return [each if isinstance(each, dict) else {} for each in issues]
