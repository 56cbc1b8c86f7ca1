"""Print every speed target beside what this machine measures, as a Markdown table.

    python benchmarks/run.py [--full] [NAME ...]

A NAME is a script in this folder that has `rows()`; the default is all of them. Each runs in a
process of its own, so that none inherits another's threads or memory.
"""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from baseline import MEASURED, baseline_seconds


def scripts() -> list[str]:
    paths = sorted(Path(__file__).parent.glob("*.py"))
    return [path.stem for path in paths if "\ndef rows(" in path.read_text("utf-8")]


def main(names: list[str], options: list[str]) -> None:
    if unknown := set(names) - set(scripts()):
        sys.exit(f"No benchmark is named {min(unknown)}. There are: {', '.join(scripts())}.")
    os.environ[MEASURED] = str(baseline_seconds())
    print("| What | Target | Measured |\n| --- | --- | --- |", flush=True)
    failed = [
        name
        for name in dict.fromkeys(["baseline", *(names or scripts())])
        if subprocess.call([sys.executable, __file__, name, "--rows", *options])
    ]
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}.")


if __name__ == "__main__":
    options = [each for each in sys.argv[1:] if each.startswith("--")]
    names = [each for each in sys.argv[1:] if each not in options]
    if "--rows" in options:
        for row in import_module(names[0]).rows():
            print("|", " | ".join(row), "|", flush=True)
    else:
        main(names, options)
