"""The only module that calls z3: yes/no variables, formulas over them, and a deadline."""

import math
from collections.abc import Callable, Sequence
from time import monotonic
from typing import Any, TypeAlias

import z3

from clinrules.engine.faults import ClinrulesError

Formula: TypeAlias = z3.BoolRef
Model: TypeAlias = Callable[[Formula], bool]


class OutOfTime(ClinrulesError):
    def __init__(self) -> None:
        super().__init__("The solver ran out of time on this pack. Simplify its conditions.")


class Solver:
    def __init__(self, seconds: float) -> None:
        self._deadline = monotonic() + seconds
        # A context of its own, since threads cannot share z3's default one.
        self._context = z3.Context()
        self._solver = z3.SolverFor("QF_FD", ctx=self._context)
        self.always = z3.BoolVal(True, self._context)
        self.never = z3.BoolVal(False, self._context)
        self._sort = self.always.sort()

    def variable(self) -> Formula:
        return self._made(z3.Z3_mk_fresh_const, "v", self._sort.ast)

    def negate(self, formula: Formula) -> Formula:
        return self._made(z3.Z3_mk_not, formula.ast)

    def all(self, parts: Sequence[Formula]) -> Formula:
        return self._joined(z3.Z3_mk_and, parts) if parts else self.always

    def any(self, parts: Sequence[Formula]) -> Formula:
        return self._joined(z3.Z3_mk_or, parts) if parts else self.never

    def _joined(self, join: Callable[..., Any], parts: Sequence[Formula]) -> Formula:
        terms = (z3.Ast * len(parts))(*(part.ast for part in parts))
        return parts[0] if len(parts) == 1 else self._made(join, len(parts), terms)

    def _made(self, make: Callable[..., Any], *arguments: object) -> Formula:
        self._milliseconds_left()
        # z3.And and its like check each argument's sort, which takes longer than the solving.
        return z3.BoolRef(make(self._context.ref(), *arguments), self._context)

    def weigh(
        self, terms: Sequence[tuple[Formula, int]], limit: float, *, strictly: bool = False
    ) -> Formula:
        """Return when the weights of the true terms reach a limit, or pass it."""
        least = math.floor(limit) + 1 if strictly else math.ceil(limit)
        if least <= 0:
            return self.always
        if least > sum(weight for _, weight in terms):
            return self.never
        return z3.PbGe([term for term in terms if term[1]], least)

    def rewrite(self, formula: Formula, old: Sequence[Formula], new: Sequence[Formula]) -> Formula:
        return z3.substitute(formula, *zip(old, new, strict=True))

    def require(self, formula: Formula) -> None:
        z3.Z3_solver_assert(self._context.ref(), self._solver.solver, formula.ast)

    def example(self, *formulas: Formula) -> Model | None:
        """Return a way to make all the formulas true, or None if there is none."""
        self._solver.push()
        try:
            self.require(self.all(formulas))
            self._solver.set(timeout=self._milliseconds_left())
            if not self._possible(self._solver.check()):
                return None
            model = self._solver.model()
        finally:
            self._solver.pop()
        return lambda formula: bool(z3.is_true(model.eval(formula, model_completion=True)))

    def impossible(self, formulas: Sequence[Formula]) -> list[bool]:
        """Return, for each formula by itself, whether nothing can make it true."""
        switches = {formula.get_id(): formula for formula in formulas}
        for key, formula in switches.items():
            switches[key] = self.variable()
            self.require(self.any([formula, self.negate(switches[key])]))
        self._solver.set(timeout=self._milliseconds_left())
        answer, consequences = self._solver.consequences([], list(switches.values()))
        self._possible(answer)
        # Each consequence reads Implies(True, Not(switch)).
        stuck = {each.arg(1).arg(0).get_id() for each in consequences}
        return [switches[formula.get_id()].get_id() in stuck for formula in formulas]

    def _milliseconds_left(self) -> int:
        if (milliseconds := int(1000 * (self._deadline - monotonic()))) <= 0:
            raise OutOfTime
        return milliseconds

    def _possible(self, answer: z3.CheckSatResult) -> bool:
        if answer == z3.unknown:
            raise OutOfTime
        return bool(answer == z3.sat)
