"""What a pack asks the note model to read."""

from clinrules.engine import Frozen, Pack

RESOURCE_PREFIX = "needs_"

# What every model learns of a text, whatever the pack's findings are.
ASIDE = "aside"
COMPLAINT = "sounds_like_complaint"
HIGH_RISK = "sounds_high_risk"
STORY = (ASIDE, COMPLAINT, HIGH_RISK)


class Vocabulary(Frozen):
    findings: tuple[str, ...]
    arrivals: tuple[str, ...]
    resources: tuple[str, ...]
    resource_weights: tuple[int, ...]
    story: tuple[str, ...] = ()
    broader: dict[str, str] = {}
    """For a finding, the one to report to a pack that lacks it."""

    @classmethod
    def of(cls, pack: Pack) -> "Vocabulary":
        findings = pack.read_by("findings")
        arrivals = [choice for spec in pack.read_by("arrival").values() for choice in spec.choices]
        resources = [name.removeprefix(RESOURCE_PREFIX) for name in pack.read_by("resources")]
        weights = {name: n for count in pack.counts.values() for name, n in count.of.items()}
        return cls(
            findings=tuple(findings),
            arrivals=tuple(choice.replace("-", "_") for choice in arrivals),
            resources=tuple(resources),
            resource_weights=tuple(weights.get(f"counts_{name}", 1) for name in resources),
            story=STORY,
            broader={name: spec.narrows for name, spec in findings.items() if spec.narrows},
        )

    @property
    def markable(self) -> tuple[str, ...]:
        return self.findings + self.arrivals

    @property
    def labels(self) -> tuple[str, ...]:
        """Everything that the network scores each token for."""
        return self.markable + self.story
