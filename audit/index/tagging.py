"""What a decision is tagged with: first from its record, then from what is said of it later."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from enum import StrEnum

from clinrules.audit.index.listing import NONE, YES, Listing, flag, key_at
from clinrules.audit.index.terms import stems
from clinrules.audit.trail.addenda import (
    BAD_ENDINGS,
    Addendum,
    Detail,
    Override,
    Redaction,
    Visit,
    need_of,
)
from clinrules.audit.trail.reviews import Reviews
from clinrules.audit.trail.rows import Row, contents
from clinrules.engine import Pack
from clinrules.engine.pack.pack import digest_of

GROUP = "group."
SPELLED = "spelled."
"""Before a group's facet: its value as written. The facet itself ignores letter case."""
VERSION_LENGTH = 12
REVIEW_STATES = ("open", "agreed", "disagreed")


class Sign(StrEnum):
    """Why a decision may hide under-triage, the strongest reason first."""

    BAD_ENDING = "ending"
    CLINICIAN_MORE_URGENT = "clinician"
    UNDECIDED = "undecided"
    MODEL_MORE_URGENT = "model"
    NURSE_LESS_URGENT = "nurse"
    NO_SIGN = "no"


def listing_of(row: Row, pack: Pack) -> Listing:
    body, text = contents(row, lambda _: pack)
    verdict, request = body["verdict"], text["request"] if text else {}
    values = {name: fact["value"] for name, fact in body["stated"].items()}
    values |= dict.fromkeys(body["implied"], True)
    tags = {
        "pack": [pack.header.name],
        "triage": flag(body["is_triage"]),
        "version": [row["pack"][:VERSION_LENGTH]],
        "models": [_short_digest(body["versions"]["models"])],
        "actor": [row["actor"]],
        "encounter": _tag_of(row["subject"]),
        "outcome": _tag_of(verdict["outcome"]) or [NONE],
        "nurse": _tag_of(body["reference"]),
        "model": _tag_of(values.get(f"predicted_{pack.header.outcome}")),
        "flagged": flag(verdict["concerns"]),
        "concern": sorted({concern["kind"] for concern in verdict["concerns"]}),
        "alert": [alert["name"] for alert in verdict.get("alerts", ())],
        "rule": [reason["rule"] for reason in verdict["reasons"]],
        "finding": [name for name, value in values.items() if value is True],
        "complaint": pack.complaints(values),
        "missing": [
            name for name, spec in pack.facts.items() if spec.expected and name not in values
        ],
        **{
            GROUP + name: [group.of(values[group.fact])]
            for name, group in pack.header.compare_by.items()
            if group.fact in values
        },
    }
    key = key_at(datetime.fromisoformat(row["occurred_at"]), row["position"])
    return Listing(
        key, row["id"], tags, stems(request.get(each, "") for each in body["text_fields"])
    )


def brought_up_to_date(listing: Listing, later: Sequence[Addendum[Detail]], pack: Pack) -> Listing:
    """Apply everything said of a decision, oldest first. Applying it twice changes nothing."""
    tags: dict[str, list[str]] = listing.tags | {"ending": []}
    words = listing.words
    own_groups = [GROUP + name for name in pack.header.compare_by]
    tags |= {
        name: [] for name in tags if name.startswith((GROUP, SPELLED)) and name not in own_groups
    }
    [caller] = tags["actor"]
    details, resources = [each.detail for each in later], None
    has_own_visit = any(isinstance(each, Visit) and each.caller == caller for each in details)
    for detail in details:
        match detail:
            case Override(accepted=accepted):
                given = _tag_of(
                    detail.chosen(None if tags["outcome"] == [NONE] else tags["outcome"][0])
                )
                tags["nurse"] = given or tags.get("nurse", [])
                tags["overridden"] = flag(given != tags["outcome"] and not accepted)
            case Visit() if has_own_visit and detail.caller not in (None, caller):
                continue  # Another caller never overrules what this one said of its visit.
            case Visit(ending=ending, groups=groups):
                tags["ending"] = _tag_of(ending) or tags.get("ending", [])
                resources = resources if detail.resources is None else detail.resources
                tags["need"] = _tag_of(need_of(next(iter(tags["ending"]), None), resources))
                named = {
                    name: value
                    for name, value in groups.items()
                    if name not in pack.header.compare_by
                }
                tags |= {GROUP + name: [value.casefold()] for name, value in named.items()}
                tags |= {SPELLED + GROUP + name: [value] for name, value in named.items()}
            case Redaction():
                tags["redacted"], words = [YES], []
    tags |= _review_tags(Reviews(later, pack), tags["outcome"])
    tags |= _comparisons(tags, pack)
    return replace(
        listing, tags={name: values for name, values in tags.items() if values}, words=words
    )


def _review_tags(reviews: Reviews, suggested: list[str]) -> dict[str, list[str]]:
    if not (standing := reviews.standing):
        return {"review": ["open"]}
    said, sampled = standing.detail, reviews.sampled
    return {
        "review": ["agreed" if _tag_of(said.outcome) == suggested else "disagreed"],
        "reviewer": _tag_of(said.outcome),
        "cause": _tag_of(said.cause),
        "corrected": flag(said.corrections),
        "sampled": _tag_of(sampled and sampled.detail.outcome),
        "reviewed_by": sorted(reviews.own),
        "reviewers": _tag_of(reviews.between),
    }


def _comparisons(tags: Mapping[str, list[str]], pack: Pack) -> dict[str, list[str]]:
    outcomes = pack.header.outcomes
    ranks = {str(outcome.value): rank for rank, outcome in enumerate(outcomes)}
    said = {
        who: ranks[tags[who][0]]
        for who in ("outcome", "nurse", "model", "reviewer", "sampled")
        if tags.get(who) and tags[who][0] in ranks
    }
    ours = said.pop("outcome", len(outcomes))
    against = {
        who: "under" if ours > rank else "over" if ours < rank else "same"
        for who, rank in said.items()
    }
    high_risk = list(map(pack.rank, pack.high_risk))
    nurse_gave_low = "nurse" in said and said["nurse"] not in high_risk
    ended_badly = not set(BAD_ENDINGS).isdisjoint(tags.get("ending", ()))
    signs = {
        Sign.BAD_ENDING: ended_badly and (ours not in high_risk or nurse_gave_low),
        Sign.CLINICIAN_MORE_URGENT: "under" in (against.get("nurse"), against.get("reviewer")),
        Sign.UNDECIDED: ours == len(outcomes),
        Sign.MODEL_MORE_URGENT: against.get("model") == "under",
        Sign.NURSE_LESS_URGENT: ours in high_risk and nurse_gave_low,
        Sign.NO_SIGN: True,
    }
    is_disputed = against.get("nurse", against.get("reviewer", "same")) != "same"
    return {
        **{f"against.{who}": [result] for who, result in against.items()},
        "sign": [next(sign.value for sign, shown in signs.items() if shown)],
        "disputed": flag(is_disputed),
    }


def _short_digest(models: dict[str, str]) -> str:
    return digest_of(models)[:VERSION_LENGTH] if models else NONE


def _tag_of(value: object) -> list[str]:
    return [] if value is None else [str(value)]
