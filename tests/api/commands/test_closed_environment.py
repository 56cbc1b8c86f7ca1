"""Commands in an empty network namespace, whose counters show every attempt to call out."""

import json
import os
import shutil
import subprocess

import pytest
from command import COMMAND, clinrules
from huggingface_hub.constants import HF_ASSETS_CACHE

ISOLATED = ["unshare", "--map-root-user", "--net"]
THEN_COUNTERS = '"$@"; status=$?; cat /proc/net/snmp /proc/net/snmp6 > counters; exit $status'


@pytest.fixture(scope="module")
def gathered(tmp_path_factory):
    if not shutil.which("unshare") or subprocess.run([*ISOLATED, "true"], check=False).returncode:
        pytest.skip("this machine allows no network namespace")
    folder = tmp_path_factory.mktemp("models")
    result = clinrules(folder, "models", "fetch", folder / "fetched")
    assert "Gathered sentence-transformers/all-mpnet-base-v2" in result.stdout, result.stderr
    yield (folder / "fetched").rename(folder / "carried")
    shutil.rmtree(folder)


def run_isolated(folder, models, *arguments, **variables):
    """Return the finished command, and how many packets it tried to send."""
    (folder / "user").mkdir(exist_ok=True)
    inherited = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    own = {"HOME": folder / "user", "CLINRULES_HOME": folder / "data", "HF_HOME": models}
    result = subprocess.run(
        [*ISOLATED, "sh", "-c", THEN_COUNTERS, "sh", COMMAND, *arguments],
        env=inherited | own | variables,
        cwd=folder,
        capture_output=True,
        text=True,
        check=False,
    )
    names, values, *rest = map(str.split, (folder / "counters").read_text().splitlines())
    counts = dict(zip(names, values, strict=True)) | dict(each for each in rest if len(each) == 2)
    return result, int(counts["OutNoRoutes"]) + int(counts.get("Ip6OutNoRoutes", 0))


def test_triage_needs_only_the_folder_and_calls_nobody(gathered, tmp_path):
    result, attempts = run_isolated(tmp_path, gathered, "triage", "58M chest pain", "--json")
    decision = json.loads(result.stdout)
    assert (decision["level"], attempts) == (2, 0)
    assert decision["versions"]["models"]["acuity_runtime"] != "torch cpu fp32"
    assert "Preparing" not in result.stderr
    # ONNX Runtime's telemetry would leave an identifier here, to upload later.
    assert not list((tmp_path / "user").iterdir())


def test_training_and_evaluation_call_nobody(gathered, tmp_path):
    line = {"marked": "has a {cough|cough}", "resources": [], "level": 5}
    (tmp_path / "notes.jsonl").write_text(f"{json.dumps(line)}\n" * 5)
    for command in ("evaluate notes.jsonl", "train notes --data notes.jsonl --epochs 1"):
        result, attempts = run_isolated(tmp_path, gathered, *command.split())
        assert (result.returncode, attempts) == (0, 0), result.stderr


@pytest.mark.usefixtures("gathered")
def test_without_the_folder_the_attempt_shows_and_the_error_says_what_to_do(tmp_path):
    result, attempts = run_isolated(
        tmp_path,
        tmp_path / "nothing",
        "triage",
        "58M chest pain",
        HF_ASSETS_CACHE=HF_ASSETS_CACHE,
        HF_ENDPOINT="http://127.0.0.1:9",
    )
    assert result.returncode == 1 and attempts > 0
    assert "clinrules models fetch DIR" in result.stderr and "Traceback" not in result.stderr
