"""Fetching the notes that a call gives only as URLs. Nothing else in the service calls out."""

import asyncio
import re
from base64 import b64decode
from collections.abc import Sequence
from functools import cache
from ssl import SSLContext

import httpx2

from clinrules.api.decisions.case import MAX_TEXT_LENGTH, InvalidCase, parse_json
from clinrules.api.standards.charsets import decoded
from clinrules.api.standards.fhir.documents import LinkedNote, Unfetched, is_readable

MAX_NOTES = 10
MAX_NOTE_BYTES = 200_000
MAX_TOTAL_LENGTH = MAX_TEXT_LENGTH // 2  # The rest of a case's text is left for what was sent.
_BINARY = re.compile(r"Binary/[A-Za-z0-9][\w.-]{0,255}", re.ASCII)
_NO_TEXT = Unfetched("the FHIR server's answer is no text that can be read")


async def fetch_notes(
    links: Sequence[LinkedNote], server: str, token: str, seconds: float
) -> dict[str, str | Unfetched]:
    """`server` is one that the operator named. Return what each URL gave."""
    wanted = list({each.url: each for each in links}.values())
    headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "identity"}
    tls = await asyncio.to_thread(_tls)
    # No redirect is followed and no proxy is used, so the token reaches that server alone.
    async with httpx2.AsyncClient(
        headers=headers, verify=tls, trust_env=False, follow_redirects=False, timeout=None
    ) as client:
        texts = await asyncio.gather(
            *(_fetch(client, server, each, seconds) for each in wanted[:MAX_NOTES])
        )
    too_much = Unfetched("the visit has more notes than are fetched")
    fetched: dict[str, str | Unfetched] = dict.fromkeys((each.url for each in wanted), too_much)
    room = MAX_TOTAL_LENGTH
    for link, text in zip(wanted, texts, strict=False):
        if (length := len(text) if isinstance(text, str) else 0) <= room:
            fetched[link.url], room = text, room - length
    return fetched


@cache
def _tls() -> SSLContext:
    return httpx2.create_ssl_context()  # It heeds SSL_CERT_FILE, for a hospital's own authority.


async def _fetch(
    client: httpx2.AsyncClient, server: str, link: LinkedNote, seconds: float
) -> str | Unfetched:
    # The address is built from the server's own, and never taken as it was sent.
    if not _BINARY.fullmatch(path := link.url.removeprefix(f"{server}/")):
        return Unfetched("its URL is no Binary of the issuer's FHIR server")
    media_type = link.content_type.partition(";")[0].strip()
    accept = {"Accept": f"{media_type}, application/fhir+json;q=0.5"}
    body = bytearray()
    try:
        async with (
            asyncio.timeout(seconds),
            client.stream("GET", f"{server}/{path}", headers=accept) as response,
        ):
            if response.status_code != 200:
                return Unfetched(f"the FHIR server answered {response.status_code}")
            if response.headers.get("content-encoding", "identity") != "identity":
                return _NO_TEXT
            async for chunk in response.aiter_raw():
                body += chunk
                if len(body) > MAX_NOTE_BYTES:
                    return Unfetched(f"it has more than {MAX_NOTE_BYTES:,} bytes")
    except TimeoutError:
        return Unfetched(f"the FHIR server did not answer within {seconds:g} seconds")
    except httpx2.HTTPError:
        return Unfetched("the FHIR server could not be reached")
    return _text(bytes(body), response.headers.get("content-type", ""), link) or _NO_TEXT


def _text(body: bytes, content_type: str, link: LinkedNote) -> str | None:
    """A server answers with the note itself, or with a Binary resource that holds it."""
    if "json" in content_type:
        try:
            binary = parse_json(body)
            if not isinstance(binary, dict) or binary.get("resourceType") != "Binary":
                return None
            body, content_type = b64decode(binary["data"]), str(binary["contentType"])
        except (InvalidCase, KeyError, TypeError, ValueError):
            return None
    if not is_readable(content_type):
        return None
    text = decoded(body, content_type if "charset" in content_type.lower() else link.content_type)
    return text if text and text.strip() else None
