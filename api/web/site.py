"""What the pages of one worker share."""

from fastapi import Request

from clinrules.api.http.dependencies import Services
from clinrules.api.web.provider import Provider, ProviderSettings
from clinrules.audit.access.accounts import Accounts
from clinrules.audit.access.tokens import Tokens


class Site:
    def __init__(self, shared: Services) -> None:
        self.triager, self.trail, self.index = shared.triager, shared.triager.trail, shared.index
        self.accounts = Accounts(self.trail)
        self.held_forms = Tokens(self.trail.database, "form")
        self.answers = Tokens(self.trail.database, "answer")
        self.sign_on = ProviderSettings.checked()
        self.provider = Provider(self.sign_on) if self.sign_on.oidc_issuer else None


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site
