"""Running the installed command as a user does."""

import os
import subprocess
import sys
from pathlib import Path

COMMAND = Path(sys.executable).with_name("clinrules")


def environment(home, **more):
    return {**os.environ, "CLINRULES_HOME": str(home), **more}


def clinrules(home, *arguments, stdin=None, **variables):
    return subprocess.run(
        [COMMAND, *map(str, arguments)],
        env=environment(home, **variables),
        input=stdin,
        capture_output=True,
        text=True,
        check=False,
    )
