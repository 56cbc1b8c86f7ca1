"""The fast path: a converted network on ONNX Runtime."""

from pathlib import Path

import onnxruntime

from clinrules.extractors.inference.cores import MOST_CORES_FOR_A_CASE, cores, has_one_core
from clinrules.extractors.inference.network import Array

onnxruntime.disable_telemetry_events()  # For a host program that started it before this package.


class OnnxNetwork:
    def __init__(self, graph: Path, *, int8: bool) -> None:
        self.runtime = f"onnxruntime {'int8' if int8 else 'fp32'}"
        # Threads divide a product's rows and columns, never a sum, so the two agree to the bit.
        threads = min(cores(), MOST_CORES_FOR_A_CASE)
        self._narrow = _session(graph, 1)
        self._wide = _session(graph, threads) if threads > 1 else self._narrow
        self._names = [each.name for each in self._narrow.get_inputs()]

    def __call__(self, *inputs: Array) -> list[Array]:
        session = self._narrow if has_one_core.get() else self._wide
        outputs: list[Array] = session.run(None, dict(zip(self._names, inputs, strict=True)))
        return outputs


def _session(graph: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3  # Errors only.
    # A plan is kept for every shape of input, and would grow with the notes seen.
    options.enable_mem_pattern = False
    # Otherwise one network's idle threads spin on the cores that the next one needs.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    # A thread that spins for longer doubles a case's time whenever the machine is busy.
    options.add_session_config_entry("session.intra_op.spin_duration_us", "50")
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
