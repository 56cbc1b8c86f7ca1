"""Finding the conditions that no case can make true."""

from clinrules.engine.pack.conditions import Holds, KeyPath, walk
from clinrules.engine.pack.pack import Pack
from clinrules.engine.proofs.formulas import OpenCase
from clinrules.engine.proofs.solver import Solver


def never_true(pack: Pack, seconds: float = 20) -> list[tuple[str, KeyPath]]:
    """Return each such condition as its owner ("rule ID", or a derived fact) and its path.

    Only the cause is named: not the conditions around a dead one, nor uses of a dead derived fact.
    """
    roots = pack.conditions()
    case = OpenCase(pack, Solver(seconds))
    parts = {part: (owner, path) for owner, root in roots.items() for path, part in walk(root)}
    answers = case.solver.impossible([case.holds(part) for part in parts])
    dead = {part: parts[part] for part, is_dead in zip(parts, answers, strict=True) if is_dead}
    return [
        place
        for part, place in dead.items()
        if not any(inner in dead for path, inner in walk(part) if path)
        and not (isinstance(part, Holds) and part.name in pack.derived)
    ]
