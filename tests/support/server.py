"""A real `clearfield serve` on a free loopback port."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

from . import head_start

ROOT = Path(__file__).resolve().parents[2]
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(look, seconds=60):
    """The first true thing that `look` returns."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return found


class Server:
    """It is handed what a first start makes, unless it is to start `from_nothing`."""

    def __init__(
        self, data_dir, env=None, workers=1, command=None, cwd=ROOT, options=(), from_nothing=False
    ):
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.data_dir / f"server-{self.port}.log"
        self.command = command or [sys.executable, "-m", "clearfield"]
        self.workers = workers
        self.options = options
        self.cwd = cwd
        self.from_nothing = from_nothing or cwd != ROOT
        self.env = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "clearfield.settings",
            "CLEARFIELD_DATA_DIR": str(self.data_dir),
            "CLEARFIELD_SPEED_LIMIT": "0",
            "DATABASE_URL": "",
            "DJANGO_ALLOW_ASYNC_UNSAFE": "",
            **(env or {}),
        }
        self.process = None

    def launch(self):
        if not self.from_nothing:
            self._give_head_start()
        arguments = ["serve", "--port", str(self.port), "--workers", str(self.workers)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, *arguments, *self.options],
                cwd=self.cwd,
                env=self.env,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def _give_head_start(self):
        database, static = self.data_dir / "clearfield.sqlite3", self.data_dir / "static"
        if not (self.env["DATABASE_URL"] or database.exists()):
            head_start.copy_tables(database)
        if not static.exists():
            head_start.copy_static(static)
        if not (compiled := self.data_dir / "compiled").exists():
            head_start.copy_catalogues(compiled)

    def wait_until_up(self):
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), _direct.open(f"{self.url}/healthz", timeout=10):
                return self
            time.sleep(0.03)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def start(self):
        self.launch()
        return self.wait_until_up()

    def kill(self):
        """SIGKILL for the server and its workers, which share the process group that it leads."""
        if self.process:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def manage(self, *arguments, check=True):
        """Run a management command on this server's data."""
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=self.cwd,
            env=self.env,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert not (check and done.returncode), done.stdout + done.stderr
        return done

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
