"""An OpenID Connect provider on loopback, which shares no code with the client under test."""

import json
import time
from base64 import b64decode, urlsafe_b64encode
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from secrets import token_hex
from urllib.parse import parse_qsl, unquote_plus, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa


class IdentityProvider(ThreadingHTTPServer):
    """Whoever presses its button is the person that `claims` describes."""

    def __init__(self, client_id, secret):
        super().__init__(("localhost", 0), _Endpoints)
        self.issuer = f"http://localhost:{self.server_port}"
        self.credentials = f"{client_id}:{secret}"
        key, to_jwk = rsa.generate_private_key(65537, 2048), jwt.algorithms.RSAAlgorithm.to_jwk
        self.key = jwt.PyJWK(to_jwk(key, as_dict=True))
        self.public_key = to_jwk(key.public_key(), as_dict=True) | {"kid": "only"}
        self.claims, self.asked_by_code = {}, {}


class _Endpoints(BaseHTTPRequestHandler):
    def do_GET(self):
        issuer, path = self.server.issuer, urlsplit(self.path).path
        if path == "/.well-known/openid-configuration":
            ends = {f"{it}_endpoint": f"{issuer}/{it}" for it in ("authorization", "token")}
            self._send_json({"issuer": issuer, "jwks_uri": f"{issuer}/keys", **ends})
        elif path == "/keys":
            self._send_json({"keys": [self.server.public_key]})
        else:
            form = '<form method="post"><button>Log in</button></form>'
            self._send(200, {"Content-Type": "text/html"}, form)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if self.path == "/token":
            return self._exchange(dict(parse_qsl(body)))
        code, asked = token_hex(), dict(parse_qsl(urlsplit(self.path).query))
        self.server.asked_by_code[code] = asked
        answer = urlencode({"code": code, "state": asked["state"]})
        return self._send(303, {"Location": f"{asked['redirect_uri']}?{answer}"})

    def _exchange(self, sent):
        server, now = self.server, int(time.time())
        asked = server.asked_by_code.pop(sent["code"])
        challenge = urlsafe_b64encode(sha256(sent["code_verifier"].encode()).digest())
        assert challenge.rstrip(b"=").decode() == asked["code_challenge"]
        assert sent["redirect_uri"] == asked["redirect_uri"]
        basic = b64decode(self.headers["Authorization"].removeprefix("Basic ")).decode()
        assert unquote_plus(basic) == server.credentials
        claims = {"iss": server.issuer, "aud": asked["client_id"], "nonce": asked["nonce"]}
        claims |= {"iat": now, "exp": now + 300} | server.claims
        signed = jwt.encode(claims, server.key, "RS256", {"kid": "only"})
        self._send_json({"access_token": token_hex(), "token_type": "Bearer", "id_token": signed})

    def _send_json(self, content):
        self._send(200, {"Content-Type": "application/json"}, json.dumps(content))

    def _send(self, status, headers, body=""):
        self.send_response_only(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body.encode())
