"""What a pack asks the note model to read."""

from clinrules.engine import Frozen, Pack

RESOURCE_PREFIX = "needs_"


class Vocabulary(Frozen):
    findings: tuple[str, ...]
    arrivals: tuple[str, ...]
    resources: tuple[str, ...]
    resource_weights: tuple[int, ...]

    @classmethod
    def of(cls, pack: Pack) -> "Vocabulary":
        arrivals = [choice for spec in pack.read_by("arrival").values() for choice in spec.choices]
        resources = [name.removeprefix(RESOURCE_PREFIX) for name in pack.read_by("resources")]
        weights = {name: n for count in pack.counts.values() for name, n in count.of.items()}
        return cls(
            findings=tuple(pack.read_by("findings")),
            arrivals=tuple(choice.replace("-", "_") for choice in arrivals),
            resources=tuple(resources),
            resource_weights=tuple(weights.get(f"counts_{name}", 1) for name in resources),
        )

    @property
    def labels(self) -> tuple[str, ...]:
        """Everything that can be marked in text."""
        return self.findings + self.arrivals
