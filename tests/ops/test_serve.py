"""Starting and stopping."""

import os
import signal
import socket
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from importlib.metadata import version
from urllib.parse import urlencode

import pytest

from tests.support.programs import need
from tests.support.server import ROOT, eventually, free_port

from .people import HTMX, THREAD, Person, phase, shell

COUNT = "from django.apps import apps; print(apps.get_model('{}', '{}').objects.count())"


def test_an_empty_folder_becomes_a_site_with_a_private_key_and_no_account(new_server):
    server = new_server(from_nothing=True).start()
    player = Person(server.url)

    assert phase(player.move(player.begin(), "open", (8, 8))) == "playing"
    assert stat.S_IMODE((server.data_dir / "secret_key").stat().st_mode) == 0o600
    assert shell(server, COUNT.format("auth", "User")) == 0
    assert "URLconf" not in player.get("/nowhere/").text
    assert server.log.read_text().startswith(f"Clearfield is at {server.url}/")
    assert "threads" not in server.log.read_text()

    sheet = next(a["href"] for _, a in player.get().html.elements if a.get("rel") == "stylesheet")
    headers = player.get(sheet, {"Accept-Encoding": "gzip"}).headers
    assert "immutable" in headers["Cache-Control"]
    assert headers["Content-Encoding"] == "gzip"
    assert (headers["ETag"], headers["X-Content-Type-Options"]) == (None, "nosniff")
    assert player.get(sheet, {"Accept-Encoding": "gzip, br"}).headers["Content-Encoding"] == "br"
    assert player.get("/static/clearfield/site.css").headers["ETag"]


def test_instances_that_start_together_on_nothing_make_one_site(new_server, database_url):
    servers = [new_server(DATABASE_URL=database_url, from_nothing=True) for _ in range(3)]
    for server in servers:
        server.launch()
    player = Person(servers[0].wait_until_up().url)
    page = player.begin()

    for n, server in enumerate(servers):
        player.at(server.wait_until_up()).move(page, "flag", (0, n))

    assert player.flags() == {(0, 0), (0, 1), (0, 2)}
    shipped = len(list((ROOT / "devlog/articles").glob("*.md")))
    assert shell(servers[0], COUNT.format("devlog", "Article")) == shipped


@pytest.mark.parametrize(
    "command", ["createsuperuser --noinput --username a --email a@example.org", "export_comments"]
)
def test_a_command_on_a_site_with_no_tables_says_what_to_run(new_server, database_url, command):
    done = new_server(DATABASE_URL=database_url).manage(*command.split(), check=False)

    assert done.returncode == 1
    assert "run `clearfield migrate` first" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_port_that_another_site_holds_is_refused(new_server):
    first = new_server().start()

    done = new_server("other").manage("serve", "--port", str(first.port), check=False)

    assert done.returncode == 1
    assert f"Port {first.port} is in use" in done.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("CLEARFIELD_THREADS", "many"),
        ("CLEARFIELD_DEBUG", "perhaps"),
        ("CLEARFIELD_PUBLIC_URL", "mines.example"),
        ("CLEARFIELD_TRUSTED_PROXIES", "nginx"),
        ("CLEARFIELD_EMAIL_URL", "post://owner:hunter2@localhost"),
        ("CLEARFIELD_EMAIL_URL", "smtp://owner:hunter2@localhost"),
        ("CLEARFIELD_OWNER_EMAIL", "owner"),
        ("CLEARFIELD_EMAIL_FROM", "The site"),
        ("CLEARFIELD_DATA_DIR", os.devnull),
        ("DATABASE_URL", "mysql://owner:hunter2@localhost/mines"),
        ("DATABASE_URL", "hunter2"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_without_its_password(new_server, name, value):
    done = new_server(**{name: value}).manage("serve", "--port", str(free_port()), check=False)

    assert done.returncode == 1
    assert done.stderr.startswith(f"{name} must ")
    assert done.stderr.count("\n") == 1
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize("option", [("--port", "70000"), ("--workers", "0")])
def test_a_bad_option_is_named(new_server, option):
    assert f"{option[0]} must be" in new_server().manage("serve", *option, check=False).stderr


def test_a_file_that_is_no_database_is_reported_and_left_alone(new_server):
    server = new_server()
    (file := server.data_dir / "clearfield.sqlite3").write_text("Not a database. " * 20)

    done = server.manage("serve", "--port", str(server.port), check=False)

    assert "file is not a database" in done.stderr
    assert "Traceback" not in done.stderr
    assert file.read_text() == "Not a database. " * 20


def test_a_phone_gets_in_by_number_only_when_the_host_option_says_so(new_server):
    phone = {"Host": "192.168.1.23:8000", "Origin": "http://192.168.1.23:8000"}
    assert Person(new_server().start().url).get("/", phone).status == 400

    # Any --host but the default opens the site; this one keeps the test on loopback.
    server = new_server(options=["--host", "127.1"]).start()
    player = Person(server.url)

    assert player.move(player.get("/", phone), "open", (4, 4), phone | HTMX).status == 200
    stranger = player.get("/", {"Host": "elsewhere.example"})
    assert (stranger.status, "CLEARFIELD_PUBLIC_URL" in stranger.text) == (400, True)


def test_a_body_of_no_stated_length_is_refused_and_not_read_as_empty(new_server):
    server, token = new_server().start(), "t" * 32
    headers = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}

    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/play/new/", iter([b"level=expert"]), headers)
        answer = connection.getresponse()

        assert answer.status == 411
        assert b"A proxy must buffer" in answer.read()


def test_a_client_that_is_still_sending_too_large_a_file_gets_the_form(new_server):
    server = new_server().start()

    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("POST", "/import/replay/", bytes(30 * 2**20))
        answer = connection.getresponse()
        page = answer.read().decode()

    assert answer.status == 413
    assert all(part in page for part in ('id="import-replay"', "the limit is 10 MB"))


def test_the_version_is_clearfields_own(new_server):
    said = new_server().manage("--version").stdout

    assert said.startswith(f"Clearfield {version('clearfield')} on Django ")


def test_sigterm_finishes_a_request_in_flight_and_drops_idle_connections(new_server):
    server = new_server(workers=2).start()
    player = Person(server.url)
    action, hidden = player.begin().html.forms["board"]
    body = urlencode(hidden | {"move": "flag", "square": "1,1"}).encode()
    idle, slow = (HTTPConnection("127.0.0.1", server.port, timeout=60) for _ in range(2))
    idle.request("GET", "/healthz")
    idle.getresponse().read()
    headers = HTMX | {
        "Cookie": "; ".join(f"{cookie.name}={cookie.value}" for cookie in player.cookies),
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": len(body),
        "Expect": "100-continue",
    }
    slow.request("POST", action, headers=headers)
    assert slow.sock.recv(100).startswith(b"HTTP/1.1 100")

    server.process.terminate()
    assert idle.sock.recv(1) == b""
    slow.send(body)

    assert slow.getresponse().status == 200
    assert server.process.wait(60) == 0
    assert "refused to gracefully stop" not in server.log.read_text()
    server.start()
    assert player.flags() == {(1, 1)}


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGHUP])
def test_ctrl_c_or_a_closed_terminal_stops_every_worker_without_force(new_server, request, sent):
    # The tests themselves may be running under nohup.
    usual = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, usual))
    server = new_server(workers=2)
    for _ in range(4):
        player = Person(server.start().url)
        assert {player.get("/healthz").status for _ in range(20)} == {200}

        os.killpg(server.process.pid, sent)

        assert server.process.wait(60) == 0
    assert "refused to gracefully stop" not in server.log.read_text()


def test_under_nohup_a_closed_terminal_stops_nothing(new_server):
    server = new_server(command=["nohup", sys.executable, "-m", "clearfield"]).start()

    os.killpg(server.process.pid, signal.SIGHUP)

    with pytest.raises(subprocess.TimeoutExpired):
        server.process.wait(2)
    assert Person(server.url).get("/healthz").status == 200


def test_a_worker_that_is_still_starting_stops_without_force(new_server):
    server = new_server(workers=4)
    server.launch()
    eventually(lambda: "is at" in server.log.read_text())
    children = [need("pgrep"), "-P", str(server.process.pid)]
    while subprocess.run(children, capture_output=True).returncode:
        assert server.process.poll() is None

    server.process.terminate()

    server.process.wait(60)
    assert "refused to gracefully stop" not in server.log.read_text()


def test_workers_do_not_outlive_a_killed_server(new_server):
    server = new_server(workers=2).start()

    server.process.send_signal(signal.SIGKILL)

    def port_is_free():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) != 0

    assert eventually(port_is_free)


def test_old_rows_are_cleared_soon_after_a_start_and_runs_outlive_them(new_server):
    server = new_server().start()
    player = Person(server.url)
    player.move(player.begin(), "open", (8, 8))
    player.sign_in("wrong")
    server.kill()
    with closing(sqlite3.connect(server.data_dir / "clearfield.sqlite3")) as database:

        def counts():
            tables = ["django_session", "clearfield_usage", "axes_accessattempt", "games_run"]
            return [database.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in tables]

        database.executescript("""
            UPDATE django_session SET expire_date = '2001-01-01';
            UPDATE clearfield_usage SET ends = 1;
            UPDATE axes_accessattempt SET attempt_time = '2001-01-01';
        """)
        assert all(counts())

        server.start()

        assert eventually(lambda: counts() == [0, 0, 0, 1])


def test_a_crash_is_logged_without_the_session_key_or_the_comment(new_server, database_url):
    server = new_server(DATABASE_URL=database_url).start()
    player = Person(server.url)
    player.say("The first")
    # PostgreSQL's error then quotes the text of a second comment like the first.
    index = "CREATE UNIQUE INDEX fault ON comments_comment (body)"
    shell(server, f"from django.db import connection; connection.cursor().execute('{index}')")

    answer = player.say("The first", player.get(THREAD))

    assert (answer.status, "Something went wrong" in answer.text) == (500, True)
    log = server.log.read_text()
    assert "IntegrityError" in log
    assert "comments/writing.py" in log
    assert "The first" not in log
    assert player.session_key not in log


def test_an_https_site_passes_the_deployment_checks(new_server):
    server = new_server(CLEARFIELD_PUBLIC_URL="https://mines.example")

    assert "no issues" in server.manage("check", "--deploy", "--fail-level", "WARNING").stdout


def test_the_migrations_match_the_models(new_server):
    assert "No changes" in new_server().manage("makemigrations", "--check", "--dry-run").stdout


def test_a_worker_stops_if_asked_just_as_granian_has_set_its_handler(new_server, tmp_path):
    (script := tmp_path / "slow_start.py").write_text(
        "import time\n"
        "from granian import _signals\n"
        "from clearfield.cli import main\n"
        "usual = _signals.set_sync_signals\n"
        "def linger():\n"
        "    stop = usual()\n"
        "    print('The handler is set.', flush=True)\n"
        "    time.sleep(2)\n"
        "    return stop\n"
        "_signals.set_sync_signals = linger\n"
        "if __name__ == '__main__':\n"
        "    main()\n"
    )
    server = new_server(command=[sys.executable, str(script)], PYTHONPATH=str(ROOT))
    server.launch()
    eventually(lambda: "The handler is set." in server.log.read_text())

    server.process.terminate()

    assert server.process.wait(60) == 0
    assert "refused to gracefully stop" not in server.log.read_text()
