"""A hospital's site: single sign-on, behind an HTTPS proxy, on PostgreSQL, with two workers."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from zoneinfo import ZoneInfo

import httpx
import pytest
from browsing import as_sent
from hospital import https_proxy, provider
from playwright.sync_api import expect
from servers import Server

from clinrules import Settings
from clinrules.api.decisions.storage import open_trail
from clinrules.api.web.provider import ProviderSettings
from clinrules.audit.access.accounts import Accounts
from clinrules.audit.access.api_keys import Role
from clinrules.audit.access.checking import access_faults
from clinrules.engine import ClinrulesError

ZONE = "Asia/Kathmandu"


def test_a_nurse_signs_on_and_a_held_form_is_recorded_once(tmp_path, postgres, browser):
    database_url = postgres.new_database_url()
    with provider("clinrules", "a secret") as identities, https_proxy(tmp_path) as proxy:
        url = f"https://127.0.0.1:{proxy.server_port}"
        settings = {
            "DATABASE_URL": database_url,
            "PUBLIC_URL": url,
            "TIME_ZONE": ZONE,
            "OIDC_ISSUER": identities.issuer,
            "OIDC_CLIENT_ID": "clinrules",
            "OIDC_CLIENT_SECRET": "a secret",
            "OIDC_ROLE_CLAIM": "realm.groups",
            "OIDC_ROLES": json.dumps({"ED leads": "admin", "ED nurses": "nurse"}),
        }
        variables = {f"CLINRULES_{name}": value for name, value in settings.items()}
        with (
            Server(tmp_path, "--workers", "2", "--no-preload", **variables) as server,
            browser.new_context(base_url=url, ignore_https_errors=True) as context,
        ):
            page, proxy.upstream = context.new_page(), server.url
            trail = open_trail(Settings(home=tmp_path, database_url=database_url))
            Accounts(trail).invite("smith, jane", Role.REVIEWER, "test")

            def sign_on(*groups, **more):
                person = {"sub": "u7", "name": "Smith, Jane", "realm": {"groups": groups}}
                identities.claims = person | more
                page.get_by_role("link", name="Use single sign-on").click()
                asked = page.url
                page.get_by_role("button", name="Log in").click()
                return asked

            page.goto("/triage")
            assert "code_challenge_method=S256" in sign_on("admin")
            expect(page.get_by_role("alert")).to_contain_text("You have no role")
            page.goto("/sign-in/callback?code=stale&state=stale")
            expect(page.get_by_role("alert")).to_contain_text("did not succeed")
            for wrong in ({"aud": "another client"}, {"nonce": "another sign-in"}, {"exp": 1}):
                sign_on("ED nurses", **wrong)
                expect(page.get_by_role("alert")).to_contain_text("did not succeed")
            sign_on("ED nurses")
            expect(page.locator("header.top")).to_contain_text("Smith, Jane (2), nurse")
            [cookie] = context.cookies(url)
            assert cookie["secure"]

            page.get_by_label("Heart rate").fill("88")
            address, body = as_sent(page.get_by_role("button", name="Suggest"))
            headers = {
                "Cookie": f"{cookie['name']}={cookie['value']}",
                "Content-Type": "application/x-www-form-urlencoded",
            }
            with httpx.Client(verify=False, trust_env=False, headers=headers) as client:
                presses = ThreadPoolExecutor(4).map(
                    lambda _: client.post(address, content=body).headers["location"], range(4)
                )
                assert len(set(presses)) == len(trail.latest(9)) == 1

            page.get_by_label("Heart rate").fill("99")
            context.request.post(
                "/sign-out", form={"csrf": page.input_value("[name=csrf] >> nth=0")}
            )
            page.get_by_role("button", name="Suggest").click()
            assert "prompt=login" in sign_on("ED nurses", "ED leads")
            expect(page.get_by_label("Heart rate")).to_have_value("99")
            latest, _ = trail.latest(9)
            local = latest.recorded_at.astimezone(ZoneInfo(ZONE))
            expect(page.locator(".timeline")).to_contain_text(f"{local:%H:%M}")

            page.get_by_role("link", name="People").click()
            page.get_by_label("Name").fill("Night auditor")
            page.get_by_role("button", name="Invite").click()
            expect(page.locator("#link")).to_have_text(re.compile(f"^{url}/join"))
            assert Accounts(trail).check_password("Smith, Jane (2)", "", "") is None
            assert list(access_faults(trail)) == []


@pytest.mark.parametrize(
    ("slip", "named"),
    [({"OIDC_ROLES": ""}, "OIDC_ROLES"), ({"OIDC_ISSUER": "http://sso.invalid"}, "https")],
)
def test_a_slip_in_the_settings_is_named(monkeypatch, slip, named):
    sound = {
        "OIDC_ISSUER": "https://sso.invalid",
        "OIDC_CLIENT_ID": "clinrules",
        "OIDC_ROLES": '{"ED": "nurse"}',
        "PUBLIC_URL": "https://triage.invalid",
    }
    for name, value in (sound | slip).items():
        monkeypatch.setenv(f"CLINRULES_{name}", value)
    with pytest.raises(ClinrulesError, match=named):
        ProviderSettings.checked()
