"""A rule engine that knows no medicine: a pack and facts go in, a traced verdict comes out."""

from clinrules.engine.decider import Engine
from clinrules.engine.facts import Claim, Evidence, Fact
from clinrules.engine.faults import ClinrulesError, PackError
from clinrules.engine.frozen import Frozen
from clinrules.engine.loading import load_pack, parse_pack
from clinrules.engine.pack import Pack
from clinrules.engine.schema import Value
from clinrules.engine.settling import Ruling, settle
from clinrules.engine.verdict import Reason, Verdict

__all__ = [
    "Claim",
    "ClinrulesError",
    "Engine",
    "Evidence",
    "Fact",
    "Frozen",
    "Pack",
    "PackError",
    "Reason",
    "Ruling",
    "Value",
    "Verdict",
    "load_pack",
    "parse_pack",
    "settle",
]
