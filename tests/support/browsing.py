"""What people do in a browser."""

_AS_SENT = """button => [
    new URL(button.getAttribute("formaction") ?? button.form.getAttribute("action"), location).href,
    new URLSearchParams(new FormData(button.form, button)).toString(),
]"""


def sign_in(page, name, password):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()


def as_sent(button):
    """Return the address and the body that pressing it would send."""
    return button.evaluate(_AS_SENT)


def press_twice(page, name):
    """As in a double click, the form is sent twice, and the browser drops the first answer."""
    button = page.get_by_role("button", name=name)
    address, body = as_sent(button)
    cookies, kind = page.context.cookies(), {"Content-Type": "application/x-www-form-urlencoded"}
    assert page.request.post(address, data=body, headers=kind, max_redirects=0).status < 400
    page.context.add_cookies(cookies)
    with page.expect_navigation():
        button.click()
