"""The hospital's OpenID Connect provider, and the role that its claims give a person."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from fastapi import Request, Response
from pydantic import HttpUrl, SecretStr

from clinrules.api.decisions.settings import FromEnvironment
from clinrules.audit.access.api_keys import Role
from clinrules.engine import ClinrulesError

CALLBACK = "/sign-in/callback"
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_SECONDS = 10


class ProviderSettings(FromEnvironment):
    public_url: HttpUrl | None = None
    oidc_issuer: HttpUrl | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: SecretStr | None = None
    oidc_scopes: str = "openid profile email"
    oidc_name_claim: str = "name"
    oidc_role_claim: str = "roles"
    oidc_roles: dict[str, Role] = {}
    """What each value of the role claim gives. The first that a person has counts."""

    @classmethod
    def checked(cls) -> Self:
        settings = cls()
        if issuer := settings.oidc_issuer:
            for name in ("public_url", "oidc_client_id", "oidc_roles"):
                if not getattr(settings, name):
                    raise ClinrulesError(
                        f"CLINRULES_OIDC_ISSUER needs CLINRULES_{name.upper()} as well."
                    )
            if issuer.scheme != "https" and issuer.host not in _LOOPBACK:
                raise ClinrulesError("CLINRULES_OIDC_ISSUER needs https.")
            if "openid" not in settings.oidc_scopes.split():
                raise ClinrulesError("CLINRULES_OIDC_SCOPES must include openid.")
        return settings

    def address(self, request: Request, path: str) -> str:
        """Return an address as a browser sees it, whatever a proxy has made of the request's."""
        return str(self.public_url or request.base_url).rstrip("/") + path


class Vouched(NamedTuple):
    identity: str
    name: str
    role: Role | None


class Provider:
    """The authorization code flow with PKCE. Authlib checks the state and the ID token."""

    def __init__(self, settings: ProviderSettings) -> None:
        from authlib.integrations.starlette_client import OAuth

        self._settings, self._issuer = settings, str(settings.oidc_issuer).rstrip("/")
        secret = settings.oidc_client_secret
        self._client: Any = OAuth().register(
            "provider",
            client_id=settings.oidc_client_id,
            client_secret=secret and secret.get_secret_value(),
            server_metadata_url=f"{self._issuer}/.well-known/openid-configuration",
            client_kwargs={
                "scope": settings.oidc_scopes,
                "code_challenge_method": "S256",
                "timeout": _SECONDS,
            },
        )

    async def send_there(self, request: Request, *, asks_again: bool) -> Response:
        prompt = {"prompt": "login"} if asks_again else {}
        back = self._settings.address(request, CALLBACK)
        response: Response = await self._client.authorize_redirect(request, back, **prompt)
        return response

    async def vouch(self, request: Request) -> Vouched:
        settings, token = self._settings, await self._client.authorize_access_token(request)
        if not (claims := token.get("userinfo")) or claims["iss"].rstrip("/") != self._issuer:
            raise ValueError("it gave no ID token from the issuer that is set")
        has_user_info = "userinfo_endpoint" in self._client.server_metadata
        if has_user_info and not _values(claims, settings.oidc_role_claim):
            claims = {**await self._client.userinfo(token=token), **claims}
        held = _values(claims, settings.oidc_role_claim)
        names = (settings.oidc_name_claim, "preferred_username", "email", "sub")
        return Vouched(
            f"{self._issuer} {claims['sub']}",
            next((name for claim in names for name in _values(claims, claim) if name), ""),
            next((role for value, role in settings.oidc_roles.items() if value in held), None),
        )


def _values(claims: Mapping[str, Any], name: str) -> list[str]:
    """A claim holds one value or a list. Its name can be a path, as `realm_access.roles`."""
    outer, _, inner = name.partition(".")
    if name not in claims and isinstance(claims.get(outer), Mapping):
        return _values(claims[outer], inner)
    found = claims.get(name)
    return [
        each for each in (found if isinstance(found, list) else [found]) if isinstance(each, str)
    ]
