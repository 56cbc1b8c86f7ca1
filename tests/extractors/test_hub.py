"""A first download, from a stand-in for the hub on loopback."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

FILES = ["config.json", "model.safetensors", "tokenizer.json"]
FETCH = """
from pathlib import Path
from clinrules.extractors.hub import ClinrulesError, fetch_folder
for _ in range(3):
    try:
        print(*sorted(each.name for each in fetch_folder("ward/model").iterdir()))
    except ClinrulesError as error:
        print(repr(str(error)))
"""


class Hub(BaseHTTPRequestHandler):
    """It leaves its first request, and any but one that lists or gives a file, unanswered."""

    def do_GET(self):
        self.server.paths.append(self.path)
        name = self.path.rpartition("/")[2]
        if len(self.server.paths) == 1 or name not in ("model", *FILES):
            self.server.closing.wait()
            return
        listing = {"id": "ward/model", "siblings": [{"rfilename": each} for each in FILES]}
        body = json.dumps(listing).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{name.encode().hex()}"')
        self.send_header("X-Repo-Commit", "a" * 40)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.paths, server.closing = [], threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.closing.set()
        server.shutdown()


def test_a_silent_hub_is_given_up_and_a_later_download_is_kept(hub, tmp_path):
    variables = {name: value for name, value in os.environ.items() if not name.startswith("HF_")}
    variables |= {
        "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
        "HF_HOME": str(tmp_path),
        "HF_HUB_DOWNLOAD_TIMEOUT": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "NO_PROXY": "127.0.0.1",
        "no_proxy": "127.0.0.1",
    }
    command = [sys.executable, "-c", FETCH]
    run = subprocess.run(
        command, env=variables, capture_output=True, text=True, timeout=60, check=True
    )
    failure, *downloads = run.stdout.splitlines()
    assert "timed out" in failure and "clinrules models fetch" in failure
    assert downloads == [" ".join(FILES)] * 2
    assert hub.paths.count("/api/models/ward/model") == 2
