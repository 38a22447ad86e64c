import gc
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from multiprocessing import parent_process
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from clearfield.cli import DEFAULT_HOST
from clearfield.server import lanes, running
from clearfield.server.bodies import received_first
from clearfield.server.gate import gated
from clearfield.server.memory import cleared_after, keep_heap_small

FIRST_CHORES_SECONDS = 5
CHORES_SECONDS = 60 * 60
# How long SIGTERM waits for requests in flight.
STOP_SECONDS = 20
# Read before Granian sets handlers of its own.
_UNDER_NOHUP = sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN


class _Server(Granian):  # type: ignore[misc, valid-type]
    def signal_handler_reload(self, *args: Any, **kwargs: Any) -> None:
        """Stop on SIGHUP. Granian would serve on, and hold the port, with its terminal closed."""
        if not _UNDER_NOHUP:
            self.signal_handler_interrupt()


class Command(BaseCommand):
    help = "Bring the database and static files up to date, then serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default=DEFAULT_HOST, help="0.0.0.0 lets other devices in (%(default)s)"
        )
        parser.add_argument("--port", type=int, default=8000, help="(%(default)s)")
        parser.add_argument("--workers", type=int, default=2, help="processes (%(default)s)")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if not 1 <= port <= 65535:
            raise CommandError("--port must be from 1 to 65535.")
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        with running.site_runs():
            self._serve(host, port, workers)

    def _serve(self, host: str, port: int, workers: int) -> None:
        # Not at the top: a spawned worker imports this module before Django is set up.
        from clearfield.server import startup

        keep_heap_small()
        address = startup.free_address(host.strip("[]"), port)
        startup.prepare()
        server = _Server(
            "clearfield.wsgi:application",
            address=address,
            port=port,
            interface=Interfaces.WSGI,
            workers=workers,
            blocking_threads=settings.THREADS + lanes.SPARE_THREADS,
            websockets=False,
            respawn_failed_workers=True,
            workers_kill_timeout=STOP_SECONDS,
            log_level=LogLevels.warning,
            log_dictconfig=settings.LOGGING,
        )
        logging.getLogger("_granian").addFilter(_is_for_the_owner)
        self.stdout.write(_greeting(address, port))
        self.stdout.flush()
        threading.Thread(target=_run_chores_hourly, daemon=True).start()
        threading.Thread(target=_repeat_sigterm, args=[server], daemon=True).start()
        server.serve(target_loader=_start_worker, wrap_loader=False)


def _is_for_the_owner(record: logging.LogRecord) -> bool:
    """Granian warns that we have many threads. Most only wait in a queue, and none is a setting."""
    return not str(record.msg).startswith("Configuration allows spawning up to")


def _greeting(address: str, port: int) -> str:
    if address in ("0.0.0.0", "::"):
        place = f"http://localhost:{port}/, and at this machine's address for other devices"
    else:
        place = f"http://{f'[{address}]' if ':' in address else address}:{port}/"
    if settings.PUBLIC_URL:
        return f"{settings.SITE_NAME} is at {settings.PUBLIC_URL}/, served from {place}"
    return f"{settings.SITE_NAME} is at {place}"


def _run_chores_hourly() -> None:
    """Chores get a process of their own: this one forks, so it must hold no connection."""
    _block_terminal_signals()
    launcher = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
    time.sleep(FIRST_CHORES_SECONDS)
    while True:
        subprocess.run([sys.executable, *launcher, "chores"], check=False)
        time.sleep(CHORES_SECONDS)


def _repeat_sigterm(server: _Server) -> None:
    """Granian sends one SIGTERM, which a worker that is still starting swallows."""
    _block_terminal_signals()
    while True:
        time.sleep(0.5)
        for worker in list(server.wrks) if server.interrupt_signal else []:
            worker.terminate()


def _start_worker() -> WSGIApplication:
    from clearfield.wsgi import application

    # Walking all that is loaded by now made each full collection a pause of 50 ms or more.
    gc.freeze()
    _block_terminal_signals()
    site = cleared_after(received_first(gated(application, settings.THREADS)))
    has_served = False

    def serve(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        nonlocal has_served
        has_served = True
        return site(environ, start)

    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})
        threading.Thread(target=_stop_once, args=[lambda: has_served], daemon=True).start()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    return serve


def _stop_once(has_served: Callable[[], bool]) -> None:
    """Hand Granian the first SIGTERM only, and only once it is serving.

    It sets its handler a moment before it can act on it. A signal in that moment stops nothing,
    and the next one then hangs the worker inside the handler.
    """
    signal.sigwait({signal.SIGTERM})
    handler = signal.getsignal(signal.SIGTERM)
    if not (has_served() and callable(handler)):
        os._exit(0)
    handler(signal.SIGTERM, None)


def _block_terminal_signals() -> None:
    """Block Ctrl-C and hang-up in this thread and in all that it starts.

    Ctrl-C or a hang-up reaches every process, and the server then sends its workers SIGTERM. Two
    signals at once can both land on one of Granian's own threads, and the worker never stops.
    """
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGHUP})


def _exit_with_parent() -> None:
    """A worker left behind by a killed server would hold the port against the next one."""
    if parent := parent_process():
        while os.getppid() == parent.pid:
            time.sleep(0.5)
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(STOP_SECONDS)
        os._exit(1)
