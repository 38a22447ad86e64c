"""Firefox and WebKit as Debian ships them, behind Selenium. Nothing is downloaded."""

import json
import os
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

from selenium import webdriver
from selenium.common import InvalidSessionIdException
from selenium.webdriver.common.options import ArgOptions
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from . import crashes
from .programs import need
from .server import eventually, free_port

__all__ = ["firefox", "webkit"]


@contextmanager
def _running(command, folder, env=None, **options):
    """A program in a process group of its own, with `folder` for its home."""
    with (folder / "engine.log").open("a") as log:
        process = subprocess.Popen(
            command,
            env={**os.environ, "HOME": str(folder), **(env or {})},
            start_new_session=True,
            **{"stdout": log, "stderr": log, **options},
        )
    with process:
        try:
            yield process
        finally:
            if process.poll() is not None:
                crashes.note(f"{command[0]} crashed")
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _connect(port):
    def attempt():
        with suppress(OSError):
            return socket.create_connection(("127.0.0.1", port), timeout=120)

    return eventually(attempt, 120)


class _Marionette:
    """Stands in for geckodriver, which Debian lacks: Firefox's own protocol has WebDriver's
    commands under other names, as JSON with its length in front."""

    NAMES = {
        "newSession": "NewSession",
        "get": "Navigate",
        "addCookie": "AddCookie",
        "findElement": "FindElement",
        "w3cExecuteScript": "ExecuteScript",
        "actions": "PerformActions",
        "sendKeysToElement": "ElementSendKeys",
    }

    def __init__(self, link):
        self.stream = link.makefile("rwb")
        self._read()  # its greeting

    def execute(self, command, parameters):
        message = json.dumps([0, 1, f"WebDriver:{self.NAMES[command]}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._read()
        if error:
            raise RuntimeError(f"{command}: {error['error']}: {error['message']}")
        return {"value": result} if command == "newSession" else result

    def _read(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)))


@contextmanager
def firefox(folder):
    port = free_port()
    (folder / "user.js").write_text(f'user_pref("marionette.port", {port});\n')
    command = [need("firefox-esr", "firefox"), "--headless", "--marionette", "--no-remote"]
    with ExitStack() as stack:
        with crashes.starting("Firefox"):
            stack.enter_context(_running([*command, "--profile", folder], folder))
            link = stack.enter_context(_connect(port))
            browser = webdriver.Remote(_Marionette(link), options=ArgOptions())
        yield browser


@contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode, so it gets a display of its own."""
    port, driver = free_port(), need("WebKitWebDriver")
    screen = [need("Xvfb"), "-displayfd", "1"]
    with ExitStack() as stack:
        with crashes.starting("WebKit"):
            xvfb = stack.enter_context(_running(screen, folder, stdout=subprocess.PIPE))
            display = {"DISPLAY": f":{int(xvfb.stdout.readline())}"}
            stack.enter_context(_running([driver, f"--port={port}"], folder, display))
            _connect(port).close()
            config = ClientConfig(f"http://127.0.0.1:{port}", timeout=120)
            link = RemoteConnection(client_config=config)
            browser = stack.enter_context(webdriver.Remote(link, options=ArgOptions()))
        try:
            yield browser
        except InvalidSessionIdException:  # how the driver says that its page has crashed
            crashes.note("WebKit crashed")
            raise
