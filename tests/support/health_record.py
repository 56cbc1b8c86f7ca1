"""A FHIR server on loopback, whose Binaries are named for how they behave."""

import json
import time
from base64 import b64encode
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class HealthRecord(ThreadingHTTPServer):
    NOTE = "Found unresponsive, 35 °C."
    request_queue_size = 32

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Binaries)
        self.base = f"http://127.0.0.1:{self.server_port}/r4"
        self.requests = []

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Binaries(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers["Authorization"]))
        name, note = self.path.rpartition("/")[2].partition(".")[0], HealthRecord.NOTE
        if name == "broken":
            return
        binary = {"resourceType": "Binary", "contentType": "text/plain"}
        binary["data"] = b64encode(note.encode()).decode()
        content_type, body = {
            "resource": ("application/fhir+json", json.dumps(binary).encode()),
            "scan": ("application/pdf", b"%PDF"),
        }.get(name, ("text/plain; charset=ISO-8859-1", note.encode("latin-1")))
        self.send_response({"missing": 404, "moved": 302}.get(name, 200))
        self.send_header("Content-Type", content_type)
        self.send_header("Location", "/r4/Binary/text")
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body)
            while name in ("endless", "slow"):
                self.wfile.write(b" " * (65_536 if name == "endless" else 1))
                time.sleep(0.01)

    def log_message(self, *_):
        pass
