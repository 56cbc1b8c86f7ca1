"""What stands around a server in a hospital, on loopback: an HTTPS proxy and a sign-on provider."""

import ssl
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from operator import attrgetter
from unittest.mock import patch

import oidc_provider_mock
from authlib.oauth2 import OAuth2Request
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from werkzeug.serving import make_server


@contextmanager
def _serving(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def provider():
    app = oidc_provider_mock.app(require_nonce=True)

    @app.after_request
    def _stay_on_loopback(response):  # Its pages name a stylesheet on another host.
        response.headers["Content-Security-Policy"] = "default-src 'none'"
        return response

    # oidc-provider-mock 0.3.4 reads these where Authlib 1.10 no longer has them. The server under
    # test has a process of its own, and so an unchanged Authlib.
    moved = {name: property(attrgetter(f"payload.{name}")) for name in ("redirect_uri", "data")}
    with (
        patch.multiple(OAuth2Request, create=True, **moved),
        _serving(make_server("localhost", 0, app, threaded=True)) as server,
    ):
        yield f"http://localhost:{server.server_port}"


class _Forwarding(BaseHTTPRequestHandler):
    """As nginx does by default, it replaces the host's name and connects anew for each request."""

    def do_GET(self):
        upstream = HTTPConnection(self.server.upstream.removeprefix("http://"))
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name: value for name, value in self.headers.items() if name != "Host"}
        upstream.request(self.command, self.path, body, headers | {"X-Forwarded-Proto": "https"})
        answer = upstream.getresponse()
        self.send_response_only(answer.status)
        for header in answer.getheaders():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(answer.read())
        upstream.close()

    do_POST = do_GET


def https_proxy(folder):
    """Set its `upstream` before the first request."""
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=proxy")
    now, file = datetime.now(UTC), folder / "proxy.pem"
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=1))
    file.write_bytes(
        key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
        + draft.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM)
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(file)
    server = ThreadingHTTPServer(("127.0.0.1", 0), _Forwarding)
    server.socket = context.wrap_socket(
        server.socket, server_side=True, do_handshake_on_connect=False
    )
    return _serving(server)
