"""What a decision is tagged with: first from its record, then from what is said of it later."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from clinrules.audit.index.listing import NONE, YES, Listing, flag, key_at
from clinrules.audit.index.terms import stems
from clinrules.audit.trail.addenda import BAD_ENDINGS, Detail, Override, Redaction, Review, Visit
from clinrules.audit.trail.rows import Row, body_of, request_of
from clinrules.engine import Pack
from clinrules.engine.pack.pack import digest_of

GROUP = "group."
VERSION_LENGTH = 12
OWN_GROUPS = ("age", "sex")  # They come from the decision.
AGE_BANDS = {0: "under 1", 1: "1 to 17", 18: "18 to 64", 65: "65 and over"}


class Concern(StrEnum):
    """Why a decision may hide under-triage, the strongest reason first."""

    BAD_ENDING = "ending"
    CLINICIAN_MORE_URGENT = "clinician"
    UNDECIDED = "undecided"
    MODEL_MORE_URGENT = "model"
    NURSE_LESS_URGENT = "nurse"
    NO_SIGN = "no"


def listing_of(row: Row, pack: Pack) -> Listing:
    body = body_of(row)
    verdict, request = body["verdict"], request_of(row)
    values = {name: fact["value"] for name, fact in body["facts"].items()}
    tags = {
        "pack": [pack.header.name],
        "version": [row["pack"][:VERSION_LENGTH]],
        "models": [_short_digest(body["versions"]["models"])],
        "actor": [row["actor"]],
        "encounter": _any(row["subject"]),
        "outcome": _any(verdict["outcome"]) or [NONE],
        "nurse": _any(body["reference"]),
        "model": _any(values.get(f"predicted_{pack.header.outcome}")),
        "flagged": flag(verdict["review_reasons"]),
        "rule": [reason["rule"] for reason in verdict["reasons"]],
        "finding": [name for name, value in values.items() if value is True],
        "missing": [
            name for name, spec in pack.facts.items() if spec.expected and name not in values
        ],
        **dict(_stated_groups(values)),
    }
    key = key_at(datetime.fromisoformat(row["occurred_at"]), row["position"])
    return Listing(
        key, row["id"], tags, stems(request.get(each, "") for each in body["text_fields"])
    )


def brought_up_to_date(listing: Listing, later: Iterable[Detail], pack: Pack) -> Listing:
    """Apply everything said of a decision, oldest first. Applying it twice changes nothing."""
    tags, words = listing.tags | {"review": ["open"], "sampled": []}, listing.words
    was_blind = False
    for detail in later:
        match detail:
            case Override(accepted=accepted):
                given = _any(
                    detail.chosen(None if tags["outcome"] == [NONE] else tags["outcome"][0])
                )
                tags["nurse"] = given or tags.get("nurse", [])
                tags["overridden"] = flag(given != tags["outcome"] and not accepted)
            case Review(outcome=outcome):
                tags["reviewer"], tags["cause"] = _any(outcome), _any(detail.cause)
                tags["review"] = ["agreed" if tags["reviewer"] == tags["outcome"] else "disagreed"]
                tags["corrected"] = flag(detail.corrections)
                # What a reviewer said blind stands in the rates, whatever they said on seeing ours.
                if not was_blind and (detail.is_random or tags.get("sampled")):
                    tags["sampled"], was_blind = _any(outcome), detail.blind
            case Visit(ending=ending, groups=groups):
                tags["ending"] = _any(ending) or tags.get("ending", [])
                named = {name: value for name, value in groups.items() if name not in OWN_GROUPS}
                tags |= {GROUP + name: [value.casefold()] for name, value in named.items()}
            case Redaction():
                tags["redacted"], words = [YES], []
    tags |= _comparisons(tags, pack)
    return replace(
        listing, tags={name: values for name, values in tags.items() if values}, words=words
    )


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
    high_risk = [rank for rank, outcome in enumerate(outcomes) if outcome.final]
    nurse_gave_low = "nurse" in said and said["nurse"] not in high_risk
    ended_badly = not set(BAD_ENDINGS).isdisjoint(tags.get("ending", ()))
    signs = {
        Concern.BAD_ENDING: ended_badly and (ours not in high_risk or nurse_gave_low),
        Concern.CLINICIAN_MORE_URGENT: "under" in (against.get("nurse"), against.get("reviewer")),
        Concern.UNDECIDED: ours == len(outcomes),
        Concern.MODEL_MORE_URGENT: against.get("model") == "under",
        Concern.NURSE_LESS_URGENT: ours in high_risk and nurse_gave_low,
        Concern.NO_SIGN: True,
    }
    is_disputed = bool(tags.get("overridden")) or tags["review"] == ["disagreed"]
    return {
        **{f"against.{who}": [result] for who, result in against.items()},
        "concern": [next(concern.value for concern, shown in signs.items() if shown)],
        "disputed": flag(is_disputed),
    }


def _stated_groups(values: Mapping[str, Any]) -> Iterator[tuple[str, list[str]]]:
    if "age_years" in values:
        band = bisect_right(list(AGE_BANDS), values["age_years"]) - 1
        yield f"{GROUP}age", [list(AGE_BANDS.values())[band]]
    if "sex" in values:
        yield f"{GROUP}sex", [values["sex"]]


def _short_digest(models: dict[str, str]) -> str:
    return digest_of(models)[:VERSION_LENGTH] if models else NONE


def _any(value: object) -> list[str]:
    return [] if value is None else [str(value)]
