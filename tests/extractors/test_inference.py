"""The fast path against the reference path, on the real models."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch

from clinrules import Case, ClinrulesError, Settings
from clinrules.api.decisions.assessor import Assessor
from clinrules.api.decisions.models import SHIPPED_ACUITY_MODEL, SHIPPED_NOTE_MODEL, load_note_model
from clinrules.extractors.inference import cores, graphs, onnx_runtime
from clinrules.extractors.inference.conversion import convert
from clinrules.extractors.inference.loading import load_network
from clinrules.extractors.inference.network import Blueprint, Built
from clinrules.extractors.notes.marked import parse_marked, plain_text

LINES = (Path(__file__).parents[2] / "benchmarks/data/everyday-dev.jsonl").read_text("utf-8")
NOTES = [plain_text(parse_marked(json.loads(line)["marked"])) for line in LINES.splitlines()[:12]]
CASES = [Case(note=note) for note in (*NOTES, " ".join(NOTES))]
on_a_processor = pytest.mark.skipif(torch.cuda.is_available(), reason="CUDA runs in torch")


@on_a_processor
def test_the_fast_path_decides_as_the_reference_does_and_the_record_names_each(triager):
    reference = Assessor(Settings(inference="reference"))
    for case in CASES:
        fast, slow = triager.assessor.assess(case, "test"), reference.assess(case, "test")
        assert fast.verdict.outcome == slow.verdict.outcome
        assert fast.facts.keys() == slow.facts.keys()
        for name in fast.facts.keys() - {"predicted_level"}:
            assert fast.facts[name].value == pytest.approx(slow.facts[name].value, abs=0.03)
            assert fast.facts[name].evidence == slow.facts[name].evidence
    assert fast.versions.models["notes_runtime"] == "onnxruntime fp32"
    assert fast.versions.models["acuity_encoder"] == "all-mpnet-base-v2 (onnxruntime int8)"
    assert slow.versions.models["notes_runtime"] == "torch cpu fp32"


def test_a_case_reads_the_same_alone_on_several_cores_and_in_a_batch_on_one(monkeypatch):
    for module in (cores, onnx_runtime):
        monkeypatch.setattr(module, "cores", lambda: 3)
    assessor = Assessor(Settings())
    invalid = Case(note="cough", facts={"no_such_fact": True})
    *together, refused = assessor.assess_many([(case, "test") for case in (*CASES, invalid)])
    assert "no such fact" in str(refused)
    for case, record in zip(CASES, together, strict=True):
        alone = assessor.assess(case, "test")
        assert (alone.facts, alone.verdict) == (record.facts, record.verdict)


@on_a_processor
def test_deciding_imports_no_torch(triager):
    triager.assessor.models()
    script = "import clinrules, sys; clinrules.triage('cough'); sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


class SizeBound(torch.nn.Module):
    def forward(self, values):
        return (values / len(values),)  # A trace takes `len` for a constant.


@pytest.mark.filterwarnings("ignore")
def test_a_conversion_that_is_right_for_one_size_only_is_refused(tmp_path, monkeypatch):
    built = Built(SizeBound(), [(torch.ones(2),), (torch.ones(5),)])
    monkeypatch.setattr(Blueprint, "build", lambda _: built)
    with pytest.raises(ValueError, match="differs from the original's by 150"):
        convert(Blueprint("", tmp_path), tmp_path / "network.onnx")


@on_a_processor
def test_a_model_that_cannot_be_kept_converted_runs_as_the_reference(tmp_path, monkeypatch, caplog):
    blueprint = Blueprint("clinrules.extractors.acuity.network", SHIPPED_ACUITY_MODEL)
    fast = load_network(blueprint, "fast")
    (tmp_path / "file").touch()
    monkeypatch.setattr(graphs, "HF_ASSETS_CACHE", tmp_path / "file")
    monkeypatch.setattr(graphs, "user_cache_path", lambda _: tmp_path / "file")
    slow = load_network(blueprint, "fast")
    assert slow.runtime == "torch cpu fp32" and "slower reference path" in caplog.text
    inputs = [each.numpy() for each in blueprint.build().examples[1]]
    np.testing.assert_allclose(fast(*inputs)[0], slow(*inputs)[0], atol=1e-5)


def test_a_damaged_copy_is_made_again(tmp_path, monkeypatch):
    blueprint = Blueprint("clinrules.extractors.acuity.network", SHIPPED_ACUITY_MODEL)
    made = graphs.find_graph(blueprint).parent
    weights = shutil.copytree(made, tmp_path / "clinrules" / made.name) / "weights"
    weights.write_bytes(bytes(weights.stat().st_size))
    monkeypatch.setattr(graphs, "HF_ASSETS_CACHE", tmp_path)
    monkeypatch.setattr(graphs, "user_cache_path", lambda _: tmp_path / "unused")
    graphs.find_graph(blueprint)
    assert weights.read_bytes() == (made / "weights").read_bytes()


@pytest.mark.parametrize("damaged", ["tokenizer.json", "note_model.json", "note_model.safetensors"])
def test_a_damaged_model_is_an_error_that_names_it(tmp_path, damaged):
    for file in SHIPPED_NOTE_MODEL.iterdir():
        if file.name != damaged:
            (tmp_path / file.name).symlink_to(file)
    (tmp_path / damaged).write_text("{")
    with pytest.raises(ClinrulesError, match=f"note model in {tmp_path} did not load"):
        load_note_model(str(tmp_path), "reference")
