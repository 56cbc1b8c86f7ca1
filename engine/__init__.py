"""A rule engine that knows no medicine: a pack and facts go in, a traced verdict comes out."""

from clinrules.engine.deciding.decider import Engine
from clinrules.engine.deciding.facts import Claim, Evidence, Fact
from clinrules.engine.deciding.settling import Ruling, settle
from clinrules.engine.deciding.trace import Trace
from clinrules.engine.deciding.verdict import Alert, Concern, Reason, Remark, Verdict
from clinrules.engine.faults import ClinrulesError, PackError, suggestion
from clinrules.engine.frozen import Frozen
from clinrules.engine.loading.loader import load_pack, parse_pack
from clinrules.engine.pack.pack import Pack
from clinrules.engine.pack.schema import FactSpec, OutcomeValue, Rule, Value
from clinrules.engine.pack.wording import in_sentence, listed, show_value

__all__ = [
    "Alert",
    "Claim",
    "ClinrulesError",
    "Concern",
    "Engine",
    "Evidence",
    "Fact",
    "FactSpec",
    "Frozen",
    "OutcomeValue",
    "Pack",
    "PackError",
    "Reason",
    "Remark",
    "Rule",
    "Ruling",
    "Trace",
    "Value",
    "Verdict",
    "in_sentence",
    "listed",
    "load_pack",
    "parse_pack",
    "settle",
    "show_value",
    "suggestion",
]
