"""The rows of a list of decisions, as one person may see them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from clinrules.api.web.visitor import Visitor
from clinrules.audit.index import Listing
from clinrules.audit.index.excerpts import Excerpt, excerpts
from clinrules.audit.review.progress import blind_samples_of, open_with_others
from clinrules.audit.trail.addenda import Addendum, Browse

CATCH_UP_SECONDS = 1


class Row(NamedTuple):
    listing: Listing
    address: str
    excerpt: Excerpt
    is_hidden: bool
    open_with: str | None


def rows_of(
    visitor: Visitor,
    listings: Sequence[Listing],
    address: Callable[[Listing], str],
    *,
    words: str = "",
    hides: Callable[[str], bool] = lambda _: False,
) -> list[Row]:
    """Return the rows, once the trail shows whose words they quote."""
    trail, actor = visitor.site.trail, visitor.actor
    quoted = excerpts(trail, [each.id for each in listings], words)
    if listings:
        trail.add(Addendum(Browse(keys=tuple(it.key for it in listings if it.id in quoted)), actor))
    blind = list(blind_samples_of(visitor.site.index, actor, [each.key for each in listings]))
    taken = open_with_others(trail, actor)
    return [
        Row(
            each,
            address(each),
            quoted.get(each.id, Excerpt()),
            hides(each.id) or any(sample.awaits(each.id, actor) for sample in blind),
            taken.get(each.id),
        )
        for each in listings
    ]
