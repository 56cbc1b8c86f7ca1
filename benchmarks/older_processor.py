"""Time a decision over REST, and the baseline, with no bfloat16, AVX-512 or VNNI instructions.

    python benchmarks/older_processor.py

It needs a C compiler, and Linux on an x86 processor that can trap CPUID (`cpuid_fault`).
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from baseline import MEASURED

WHAT = "REST on SQLite, one caller, with AVX2 only"
TIMING = """
from numpy._core._multiarray_umath import __cpu_features__ as features
assert features["AVX2"] and not features["AVX512F"]
import rest
with rest.serving(None) as callers:
    print(next(rest.speed_rows(callers, "SQLite", 200))[2])
"""


def rows() -> Iterator[tuple[str, str, str]]:
    here, processor = Path(__file__).parent, Path("/proc/cpuinfo")
    if not (shutil.which("cc") and processor.exists() and "cpuid_fault" in processor.read_text()):
        yield WHAT, "", "not measured: the instructions cannot be hidden on this machine"
        return
    with tempfile.TemporaryDirectory() as folder:
        library = f"{folder}/avx2_only.so"
        subprocess.check_call(["cc", "-shared", "-fPIC", "-o", library, here / "avx2_only.c"])
        variables = os.environ | {"LD_PRELOAD": library, MEASURED: ""}
        measured = subprocess.check_output([sys.executable, "-c", TIMING], cwd=here, env=variables)
    yield WHAT, "12 times the baseline", f"{measured.decode().strip()} on the same terms"


if __name__ == "__main__":
    for row in rows():
        print(*row, sep=" | ")
