"""From the variables to a real mail server, with TLS and a login."""

import gc
import ssl
from io import StringIO

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.management import CommandError, call_command

from clearfield import config
from tests.support.certificates import make_certificate
from tests.support.server import free_port

# aiosmtpd warns of its own login attribute, and does not count a TLS socket as TLS.
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
LOGIN = "me%40example.org:p%40ss%2F$1"


class Inbox(list):
    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody@"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        encrypted = bool(server.transport.get_extra_info("ssl_object"))
        self.append((envelope.mail_from, *envelope.rcpt_tos, encrypted))
        return "250 OK"


def check_login(server, session, envelope, mechanism, given):
    return AuthResult(success=tuple(given) == (b"me@example.org", b"p@ss/$1"), handled=False)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    make_certificate(folder := tmp_path_factory.mktemp("mail"))
    return folder


@pytest.fixture
def mail_server(certificate, monkeypatch, request):
    """Starts a server that wants a login, with TLS from the first byte or after STARTTLS."""
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate / "fullchain.pem"))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate / "fullchain.pem", certificate / "privkey.pem")

    def start(starttls):
        kind = {"tls_context": tls} if starttls else {"ssl_context": tls, "auth_require_tls": False}
        login = {"authenticator": check_login, "auth_required": True}
        server = Controller(Inbox(), "127.0.0.1", free_port(), ready_timeout=60, **kind, **login)
        server.start()
        request.addfinalizer(server.stop)
        # After a failed login only the collector closes Django's socket, which `stop` waits for.
        request.addfinalizer(gc.collect)
        return server

    return start


@pytest.fixture
def configure(settings, monkeypatch):
    def use(url, owner="owner@example.org"):
        monkeypatch.setenv("URL", url)
        monkeypatch.setenv("OWNER", owner)
        settings.OWNER_EMAIL = config.mailboxes("OWNER")
        settings.DEFAULT_FROM_EMAIL = config.mailbox("UNSET", settings.OWNER_EMAIL)
        settings.SENDS_MAIL = True
        for name, value in config.mail("URL", settings.OWNER_EMAIL).items():
            setattr(settings, name, value)

    return use


@pytest.mark.parametrize("scheme", ["smtps", "smtp+ssl", "smtp+tls"])
def test_mail_reaches_each_owner_over_tls_with_a_login(mail_server, configure, scheme):
    server, said = mail_server(starttls=scheme == "smtp+tls"), StringIO()
    configure(f"{scheme}://{LOGIN}@localhost:{server.port}", "Zoë <a@example.org>, b@example.org")

    call_command("sendtestemail", stdout=said)

    assert server.handler == [
        ("a@example.org", "a@example.org", True),
        ("a@example.org", "b@example.org", True),
    ]
    assert said.getvalue() == "A test mail went to a@example.org, b@example.org.\n"


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("smtp+tls://me:hunter2@localhost:{port}", r"refused the user name or password\. \(535"),
        ("smtp+tls://me:hunter2é@localhost:{port}", "only ASCII"),
        ("smtp+tls://localhost:{port}", r"refused the sender.*\(530"),
        ("smtp+tls://{login}@localhost:{port}", r"nobody@.*\(550 No such user\)"),
        ("smtp+tls://{login}@127.0.0.1:{port}", "certificate is not trusted, or is for another"),
        ("smtps://{login}@localhost:{port}", "No encrypted connection.*smtp.tls:// for port 587"),
        ("smtp://{login}@localhost:{port}", "does not offer"),
    ],
)
def test_a_failure_gives_its_reason_and_never_the_password(mail_server, configure, url, reason):
    port = mail_server(starttls=True).port
    configure(url.format(login=LOGIN, port=port), "a@example.org; nobody@example.org")

    with pytest.raises(CommandError, match=reason) as failure:
        call_command("sendtestemail")

    assert "hunter2" not in str(failure.value)
    assert f"port {port}." in str(failure.value)


def test_the_owner_sends_a_test_from_the_admin(mail_server, configure, admin_client, client):
    assert "sends no mail" in admin_client.post("/admin/mail/", follow=True).text
    server = mail_server(starttls=False)
    configure(f"smtps://me:wrong@localhost:{server.port}")
    assert "refused the user name" in admin_client.post("/admin/mail/", follow=True).text

    configure(f"smtps://{LOGIN}@localhost:{server.port}")

    assert client.post("/admin/mail/").url.startswith("/admin/login/")
    assert "A test mail went to" in admin_client.post("/admin/mail/", follow=True).text
    assert len(server.handler) == 1
