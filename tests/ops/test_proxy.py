"""deploy/nginx.conf, run by a real nginx. Only ports, the name and the certificate are changed."""

import socket
import ssl
import subprocess
import urllib.request
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPSConnection
from types import SimpleNamespace

import pytest
from django.contrib.sessions.models import Session

from tests.support.certificates import make_certificate
from tests.support.programs import need
from tests.support.server import ROOT, Server, eventually, free_port
from tests.support.web import Visitor

from .people import HTMX, Person, make_owner, phase

FRAME = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{ worker_connections 768; }}
http {{
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    {}
}}
"""


@pytest.fixture(scope="module")
def proxy(tmp_path_factory):
    folder, plain, secure = tmp_path_factory.mktemp("nginx"), free_port(), free_port()
    url = f"https://localhost:{secure}"
    program = need("nginx")
    make_certificate(folder)
    with Server(folder / "data", {"CLEARFIELD_PUBLIC_URL": url}) as server:
        site = (ROOT / "deploy/nginx.conf").read_text()
        for real, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            "listen 80;": f"listen 127.0.0.1:{plain};",
            "listen 443 ": f"listen 127.0.0.1:{secure} ",
            # Not every test machine has IPv6.
            "listen [::]:80;": "",
            "listen [::]:443 ssl http2;": "",
            "/etc/letsencrypt/live/mines.example.org": str(folder),
            "mines.example.org": "localhost",
        }.items():
            assert real in site
            site = site.replace(real, ours)
        assert site.count("listen ") == site.count("listen 127.0.0.1:")
        (folder / "nginx.conf").write_text(FRAME.format(site))
        nginx = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
        try:
            eventually(lambda: (folder / "nginx.pid").exists() or nginx.poll() is not None)
            assert nginx.poll() is None, (folder / "error.log").read_text()
            tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
            yield SimpleNamespace(url=url, plain=plain, secure=secure, tls=tls, server=server)
        finally:
            nginx.terminate()
            nginx.wait()


def browser(proxy, address="127.0.0.1"):
    class Handler(urllib.request.HTTPSHandler):
        handler_order = 400

        def https_open(self, request):
            options = {"context": proxy.tls, "source_address": (address, 0)}
            return self.do_open(HTTPSConnection, request, **options)

    person = Person(proxy.url)
    person.opener.add_handler(Handler())
    person.opener.addheaders.append(("Origin", proxy.url))
    return person


def test_the_site_plays_over_tls_with_secure_cookies(proxy):
    player = browser(proxy)

    page = player.move(player.begin(), "open", (8, 8))

    assert phase(page) == "playing"
    assert {"sessionid", "csrftoken"} <= {cookie.name for cookie in player.cookies}
    assert all(cookie.secure for cookie in player.cookies)
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000"
    assert f"{proxy.url}/devlog/" in player.get("/devlog/feed/").text


def test_the_proxy_gives_a_length_to_a_body_that_came_without_one(proxy):
    token = "t" * 32
    headers = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token, "Origin": proxy.url}

    with closing(HTTPSConnection("localhost", proxy.secure, context=proxy.tls)) as connection:
        connection.request("POST", "/play/new/", iter([b"level=expert"]), headers)

        assert connection.getresponse().status == 302


@pytest.mark.parametrize(
    ("size", "limit"), [(50 * 2**20 + 1, "nothing over 50 MB"), (40 * 2**20, "limit is 256 KB")]
)
def test_an_oversized_request_gets_a_sentence_from_the_proxy_or_the_site(proxy, size, limit):
    with closing(HTTPSConnection("localhost", proxy.secure, context=proxy.tls)) as connection:
        connection.request("POST", "/play/new/", bytes(size), HTMX)
        answer = connection.getresponse()

        assert (answer.status, answer.headers.get_content_type()) == (413, "text/plain")
        assert limit in answer.read().decode()


@pytest.mark.parametrize(
    ("path", "megabytes", "status"),
    [("/play/new/", 40, 413), ("/nowhere/", 40, 404), ("/import/replay/", 9, 403)],
)
def test_the_site_reads_a_large_request_to_its_end_before_it_refuses(
    proxy, path, megabytes, status
):
    """Straight to the site, where a hang-up always shows. Through nginx it is a race for a 502."""
    headers = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1", "Host": "localhost"}
    headers["Content-Type"] = "multipart/form-data; boundary=x"

    with closing(HTTPConnection("127.0.0.1", proxy.server.port)) as connection:
        connection.request("POST", path, bytes(megabytes * 2**20), headers)

        assert connection.getresponse().status == status


def test_plain_http_leads_to_https(proxy):
    connection = HTTPConnection("localhost", proxy.plain)
    connection.request("GET", "/tips/")

    assert connection.getresponse().headers["Location"] == "https://localhost/tips/"


def test_a_guesser_is_locked_out_whatever_address_it_claims_and_the_owner_is_not(proxy):
    make_owner(proxy.server)
    # On loopback too, but not among the trusted proxies.
    guesser, owner = browser(proxy, "127.0.0.2"), browser(proxy, "127.0.0.3")

    answers = [guesser.sign_in("guess", {"X-Forwarded-For": f"192.0.2.{n}"}) for n in range(5)]

    assert [answer.status for answer in answers] == [200, 200, 200, 200, 429]
    assert owner.sign_in().url == f"{proxy.url}/admin/"


def test_stalled_connections_do_not_starve_play(proxy):
    player = browser(proxy)
    page = player.begin()
    cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in player.cookies)
    half_sent = (
        f"POST /play/move/ HTTP/1.1\r\nHost: localhost\r\nOrigin: {proxy.url}\r\n"
        f"Cookie: {cookies}\r\nContent-Type: application/x-www-form-urlencoded\r\n"
        "Content-Length: 500\r\n\r\nsquare="
    ).encode()

    with ExitStack() as stack:
        stalled = []
        for _ in range(200):
            raw = socket.create_connection(("127.0.0.1", proxy.secure))
            stalled.append(
                stack.enter_context(proxy.tls.wrap_socket(raw, server_hostname="localhost"))
            )
            stalled[-1].sendall(half_sent)

        assert {player.move(page, "flag", (0, n), HTMX).status for n in range(10)} == {200}

        # The moves did not get through by waiting for the stalled requests to time out.
        stalled[-1].setblocking(False)
        with pytest.raises(ssl.SSLWantReadError):
            stalled[-1].recv(1)


@pytest.mark.parametrize(
    ("path", "kind", "length"),
    [
        ("/play/move/", "application/x-www-form-urlencoded", 500),
        ("/import/", "multipart/form-data; boundary=x", 500_000),
    ],
)
def test_without_the_proxy_stalled_requests_hold_up_no_other(site, path, kind, length):
    headers = {
        "Cookie": f"csrftoken={'t' * 32}",
        "Content-Type": kind,
        "Content-Length": length,
        "Expect": "100-continue",
    }

    with ExitStack() as stack:
        for _ in range(8):
            stalled = HTTPConnection("127.0.0.1", site.port, timeout=30)
            stack.enter_context(closing(stalled)).request("POST", path, headers=headers)
            assert stalled.sock.recv(100).startswith(b"HTTP/1.1 100")
        assert Visitor(site.url).get("/healthz").status == 200


def test_half_a_form_is_not_acted_on(site):
    form = f"csrfmiddlewaretoken={'t' * 32}&level=expert".encode()
    head = (
        f"POST /play/new/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: csrftoken={'t' * 32}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\nExpect: 100-continue\r\n"
        "Content-Length: %d\r\n\r\n"
    ).encode()

    for missing in (9, 9, 9, 0):
        with socket.create_connection(("127.0.0.1", site.port), timeout=30) as link:
            link.sendall(head % (len(form) + missing))
            assert link.recv(100).startswith(b"HTTP/1.1 100")
            link.sendall(form)
            if missing:
                link.shutdown(socket.SHUT_WR)
            answer = link.recv(100)

    assert answer.startswith(b"HTTP/1.1 302")
    assert Session.objects.count() == 1


def test_an_upload_that_is_cut_off_is_not_taken_as_a_form_with_no_file(site):
    part = '--x\r\nContent-Disposition: form-data; name="{}"{}\r\n\r\n{}\r\n'.format
    form = part("text", "", "*...\n....\n....\n....") + part("board", '; filename="a"', "." * 2**19)
    headers = {
        "Cookie": f"csrftoken={'t' * 32}",
        "X-CSRFToken": "t" * 32,
        "Content-Type": "multipart/form-data; boundary=x",
        "Content-Length": len(form) + 9,
    }

    with closing(HTTPConnection("127.0.0.1", site.port, timeout=30)) as link:
        link.request("POST", "/import/", form, headers)
        link.sock.shutdown(socket.SHUT_WR)
        with suppress(ConnectionError):
            link.getresponse()

    assert Visitor(site.url).get("/healthz").status == 200
    assert not Session.objects.exists()
