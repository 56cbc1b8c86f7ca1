"""Running trained networks: ONNX Runtime on a processor, and torch on CUDA or as the reference."""

import os

# ONNX Runtime reports to Microsoft unless this is set before it starts.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
