"""Random packs as plain data, and a plain evaluator that shares no code with the engine."""

import json
import operator

from packs import HEADER

OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
NUMBERS = [-3, -0.5, 0, 0.00001, 1, 2, 2.5, 7, 38.05, 100000]
CHOICES = ["a", "b", "é"]
OUTCOMES = ["red", "amber", "green"]


def random_pack(random, size):
    flags = [f"f{n}" for n in range(size)]
    numbers = [f"n{n}" for n in range(size // 3 + 1)]
    facts = {
        name: {
            "label": name,
            "silence": random.choice(["no", "no", "no", "unknown"]),
            "implies": random.sample([*flags, "few"], random.choice([0, 0, 0, 1]))
            + ["most"] * (n % 4 > 0),
        }
        for n, name in enumerate(flags)
    }
    for name in numbers:
        facts[name] = {"label": name, "type": "number", "range": [-3, 100000]}
        facts[name]["expected"] = random.random() < 0.5
        if random.random() < 0.3:
            facts[name]["assume"] = {"value": random.choice(NUMBERS), "because": "assumed"}
    facts["c"] = {"label": "c", "type": "choice", "choices": CHOICES}
    rows = [
        {"from": start, "label": "row", "limit": random.choice(NUMBERS)} for start in (-3, 1, 7)
    ]
    pack = {
        "facts": facts,
        "groups": {"few": "few", "most": "most", "none": "none"},
        "tables": {"t": {"by": "n0", "source": "s", "rows": rows}},
        "derived": {},
        "counts": {},
    }

    def condition(depth):
        kind = random.choice(["all", "any", "not", "leaf"] if depth else ["leaf"])
        if kind == "not":
            return {"not": condition(depth - 1)}
        if kind != "leaf":
            width = random.choice([1, 2, 2, 3, 4] + [size] * (depth == 1))
            return {kind: [condition(depth - 1) for _ in range(width)]}
        sign = random.choice(list(OPERATORS))
        return random.choice(
            [
                random.choice(flags),
                random.choice([*pack["groups"], *pack["derived"]]),
                f"{random.choice(numbers)} {sign} {random.choice(NUMBERS):.5f}",
                f"{random.choice(numbers)} {sign} t.limit",
                f"{random.choice([*pack['counts'], 'n0'])} {sign} {random.randint(0, 4)}",
                f"c {random.choice(['==', '!='])} {random.choice(CHOICES)}",
                f"{random.choice(list(facts))} is stated",
            ]
        )

    for n in range(min(size // 3, 12)):
        pack["derived"][f"d{n}"] = {"label": "d", "when": condition(2)}
        members = random.sample([*flags, *pack["derived"]], 3)
        pack["counts"][f"k{n}"] = {"label": "k", "of": {m: random.randint(0, 2) for m in members}}
    pack["rules"] = [
        {
            "id": f"r{n}",
            "step": random.choice(["danger", "routine"]),
            "when": {"all": [condition(2) for _ in range(1 + size // 20)]},
            "then": {"alarm": random.choice(OUTCOMES)},
            **dict.fromkeys(("title", "because", "source"), "text"),
            "basis": "book",
        }
        for n in range(size)
    ]
    return pack


def as_files(pack):
    return {"pack.yaml": HEADER, "all.yaml": json.dumps(pack, ensure_ascii=False)}


def random_values(random, pack):
    fullness = random.choice([0, 0.1, 0.5, 1])
    options = {"yes/no": [True, False], "number": NUMBERS, "choice": CHOICES}
    return {
        name: random.choice(options[spec.get("type", "yes/no")])
        for name, spec in pack["facts"].items()
        if random.random() < fullness
    }


class Reference:
    """False, unknown and true are 0, 1 and 2, so that all is min and any is max."""

    def __init__(self, pack, values):
        self.pack, self.values = pack, values
        self.flags = dict.fromkeys(pack["groups"], 0)
        yes_no = {name: spec for name, spec in pack["facts"].items() if "silence" in spec}
        for name, spec in yes_no.items():
            self.flags[name] = 2 * values[name] if name in values else int(spec["silence"] != "no")
        before = None
        while before != self.flags:
            before = dict(self.flags)
            for name, spec in yes_no.items():
                for other in spec["implies"]:
                    self.flags[other] = max(self.flags[other], self.flags[name])
        for name, derived in pack["derived"].items():
            self.flags[name] = self.truth(derived["when"])

    def truth(self, condition):
        match condition:
            case {"all": parts}:
                return min(map(self.truth, parts))
            case {"any": parts}:
                return max(map(self.truth, parts))
            case {"not": part}:
                return 2 - self.truth(part)
        match condition.split():
            case [name]:
                return self.flags[name]
            case [name, "is", "stated"]:
                return 2 * (name in self.values)
            case [name, sign, "t.limit"]:
                rows, key = self.pack["tables"]["t"]["rows"], self.value("n0")
                if key is None:
                    return min(1, max(self.compare(name, sign, row["limit"]) for row in rows))
                return self.compare(name, sign, [r for r in rows if r["from"] <= key][-1]["limit"])
            case [name, sign, operand]:
                return self.compare(name, sign, operand if name == "c" else float(operand))

    def value(self, name):
        return self.values.get(name, self.pack["facts"][name].get("assume", {}).get("value"))

    def compare(self, name, sign, limit):
        if name in self.pack["counts"]:
            weights = self.pack["counts"][name]["of"].items()
            low, high = (sum(w for m, w in weights if self.flags[m] >= code) for code in (2, 1))
            answers = {OPERATORS[sign](total, limit) for total in range(low, high + 1)}
            return 1 if len(answers) > 1 else 2 * answers.pop()
        value = self.value(name)
        return 1 if value is None else 2 * OPERATORS[sign](value, limit)

    def outcome(self):
        fired = {
            rule["then"]["alarm"] for rule in self.pack["rules"] if self.truth(rule["when"]) == 2
        }
        return next((outcome for outcome in OUTCOMES if outcome in fired), None)
