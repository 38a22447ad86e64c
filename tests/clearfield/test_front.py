from ipaddress import ip_network

import pytest

from clearfield import config
from clearfield.server import front

PROXIED = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}


@pytest.fixture
def https(settings, db):
    settings.PUBLIC_URL = "https://testserver"
    settings.SECURE_SSL_REDIRECT = True
    settings.SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    settings.SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.1")]


@pytest.mark.parametrize("host", ["elsewhere.example", "192.168.1.5", "*", "", "a b", "[::"])
def test_a_wrong_host_is_told_what_to_set(client, host):
    response = client.get("/", headers={"Host": host})

    assert response.status_code == 400
    assert "Set CLEARFIELD_PUBLIC_URL" in response.text


def test_a_proxy_that_hides_the_scheme_is_told_so_instead_of_looping(client, https):
    response = client.get("/")

    assert response.status_code == 400
    assert "X-Forwarded-Proto" in response.text
    assert client.get("/healthz").status_code == 200
    assert client.get("/", headers=PROXIED).status_code == 200
    assert client.get("/", headers={"X-Forwarded-Proto": "http"}).status_code == 301


def test_a_proxy_that_is_not_trusted_is_named(client, https):
    response = client.get("/", headers=PROXIED, REMOTE_ADDR="10.0.0.9")

    assert response.status_code == 400
    assert "10.0.0.9, which CLEARFIELD_TRUSTED_PROXIES must list" in response.text


def test_a_proxy_that_hides_senders_is_logged_once(client, https, caplog):
    front._warn_once.cache_clear()

    for _ in range(2):
        assert client.get("/", headers={"X-Forwarded-Proto": "https"}).status_code == 200

    assert caplog.text.count("must set X-Forwarded-For") == 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" HTTPS://Mines.Example/ ", "https://mines.example"),
        ("https://mines.example:443", "https://mines.example"),
        ("http://[::1]:8000/", "http://[::1]:8000"),
        ("https://démineur.example", "https://xn--dmineur-bya.example"),
    ],
)
def test_the_public_address_is_read_as_browsers_will_send_it(monkeypatch, typed, meant):
    monkeypatch.setenv("ADDRESS", typed)

    assert config.origin("ADDRESS") == meant


@pytest.mark.parametrize(
    "typed",
    [
        "https://a.example/mines",
        "https://a.example:x",
        "https://",
        "https://*.example",
        "https://a_b.example",
        "https://a.example,b.example",
        "https://a.example.",
    ],
)
def test_a_public_address_that_cannot_work_is_refused(monkeypatch, typed):
    monkeypatch.setenv("ADDRESS", typed)

    with pytest.raises(SystemExit, match="ADDRESS must be an address with no path"):
        config.origin("ADDRESS")


def test_a_proxy_that_sends_its_own_host_is_told_so(client, https, caplog):
    response = client.get("/", headers=PROXIED | {"Host": "upstream"})

    assert all(
        "'upstream'" in said and "Host header" in said for said in (response.text, caplog.text)
    )
