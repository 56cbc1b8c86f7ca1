"""One evaluation of a labelled file, and its presentation."""

from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from clinrules.api.decisions.assessor import Assessor
from clinrules.api.evaluation.labelled import read_labelled
from clinrules.api.evaluation.scoring import TITLES, Result, Scores, score
from clinrules.audit.report import Explanation, Pages
from clinrules.engine import ClinrulesError


class Evaluation:
    """Labelled cases are not visits, so their decisions stay out of the audit trail."""

    def __init__(self, assessor: Assessor, path: Path) -> None:
        self._path, self._pack = path, assessor.pack
        self._titles = {name: title.format(pack=self._pack) for name, title in TITLES.items()}
        cases = list(read_labelled(path, self._pack))
        if not cases:
            raise ClinrulesError(f"{path} has no cases.")
        self.unused_keys = sorted(set().union(*(each.unused_keys for each in cases)))
        self.results = [
            Result(each, assessor.assess(each.case, "evaluation"), self._pack)
            for each in tqdm(cases, unit=" cases", disable=None, leave=False)
        ]
        groups = {
            "main": [each for each in self.results if not each.labelled.scored_apart],
            "v5_caution": [each for each in self.results if each.labelled.scored_apart],
        }
        self.scores = {name: score(group, self._pack) for name, group in groups.items() if group}

    def text(self) -> str:
        return "\n\n".join(
            "\n".join(_lines(name, each, self._titles)) for name, each in self.scores.items()
        )

    def page(self) -> str:
        misses = [result for result in self.results if result.is_miss]
        misses.sort(key=_harm, reverse=True)
        return Pages("clinrules.api.evaluation").render(
            "evaluation.html",
            file=self._path.name,
            pack=self._pack,
            groups=self.scores,
            titles=self._titles,
            versions=max(
                (each.record.versions for each in self.results), key=lambda v: len(v.models)
            ),
            misses=[(result, Explanation(result.record, self._pack)) for result in misses],
        )


def _harm(result: Result) -> float:
    """Put the worst under-triage first."""
    right, decided = result.pair or (0, 0)
    return float("inf") if decided is None else decided - right


def _lines(group: str, scores: Scores, titles: dict[str, str]) -> Iterator[str]:
    yield f"{scores.cases} cases" + ("" if group == "main" else f" marked {group}, scored apart")
    for name, estimate in scores.measures.items():
        yield f"  {titles[name]:37} {estimate}"
    if scores.confusion:
        longest = max(len(str(level)) for level in scores.levels)
        width, names = max(6, longest + 2), (*scores.levels, "none")
        yield f"\n  {'decided:':{longest + 7}}" + "".join(f"{name:>{width}}" for name in names)
        for level, row in zip(scores.levels, scores.confusion, strict=True):
            yield f"  label {level:>{longest}}:" + "".join(f"{count:{width}}" for count in row)
