"""What holds of a pack in every possible case, according to the z3 solver."""

from clinrules.engine.proofs.dead_conditions import never_true
from clinrules.engine.proofs.properties import safety_faults
from clinrules.engine.proofs.prover import Proof, prove

__all__ = ["Proof", "never_true", "prove", "safety_faults"]
