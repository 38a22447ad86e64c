"""Turns the environment into the values that settings.py needs, through django-environ.

An empty variable counts as unset. A bad one ends the process with a sentence, not a traceback.
"""

import email.policy
import math
import os
import re
import secrets
import socket
import sys
import tempfile
import warnings
from contextlib import suppress
from email.errors import ObsoleteHeaderDefect
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

KEY_FILE = "secret_key"
OLD_KEY_FILE = "old_secret_keys"
DATABASE_FILE = "clearfield.sqlite3"
CUSTOM_FOLDER = "custom"
# How long a request waits for a lock or a connection before its visitor is told to try again.
WAIT_SECONDS = 5
# What Django accepts in a Host header. With any other name, every request would be refused.
_HOST = re.compile(r"[a-z0-9.-]*[a-z0-9]|[a-f0-9]*:[a-f0-9.:]+")
_TLS_PORT = 465
_STARTTLS_PORTS = (25, 587, 2525)


def _refuse(name: str, problem: str) -> NoReturn:
    sys.exit(f"{name} {problem}.")


def _environment() -> environ.Env:
    env = environ.Env()
    # Unescaped, a key or a name that starts with "$" would be read as another variable's name.
    env.escape_proxy = True
    given = {name: value.strip().replace("$", r"\$") for name, value in os.environ.items()}
    env.ENVIRON = {name: value for name, value in given.items() if value}
    return env


def text(name: str, default: str = "") -> str:
    return str(_environment().str(name, default))


def flag(name: str, default: bool = False) -> bool:
    # django-environ takes every word that it does not know for "no".
    known = (*environ.Env.BOOLEAN_TRUE_STRINGS, "0", "false", "no", "off")
    if text(name, "0").lower() not in known:
        _refuse(name, f"must be 1 or 0, not {text(name)!r}")
    return bool(_environment().bool(name, default))


def count(name: str, default: int) -> int:
    with suppress(ValueError):
        if 1 <= (value := int(_environment().int(name, default))) <= 999:
            return value
    _refuse(name, f"must be a whole number from 1 to 999, not {text(name)!r}")


def number(name: str, default: float) -> float:
    with suppress(ValueError):
        # Not django-environ's own cast, which drops every character that is no digit.
        if 0 <= (value := float(text(name, str(default)))) < math.inf:
            return value
    _refuse(name, f"must be a number, 0 or more, not {text(name)!r}")


def networks(name: str, default: str) -> list[IPv4Network | IPv6Network]:
    try:
        entries = _environment().list(name, default=default.split(","))
        return [ip_network(word, strict=False) for entry in entries for word in entry.split()]
    except ValueError as error:
        _refuse(name, f"must list addresses or networks, such as 10.0.0.0/8: {error}")


def origin(name: str) -> str:
    """The address as a browser names it in `Origin`: lower case, ASCII, no default port."""
    return _origin(name, value) if (value := text(name)) else ""


def origins(name: str) -> list[str]:
    """From a list of hosts. One with no scheme is taken to be https."""
    listed = text(name).replace(",", " ").split()
    return [_origin(name, each if "://" in each else f"https://{each}") for each in listed]


def _origin(name: str, value: str) -> str:
    with suppress(ValueError):
        url = urlsplit(value)
        usual = {"http": 80, "https": 443}.get(url.scheme)
        extras = url.path.strip("/") or url.query or url.fragment or url.username
        host = (url.hostname or "").encode("idna").decode()
        if usual and _HOST.fullmatch(host) and not extras:
            port = "" if url.port in (None, usual) else f":{url.port}"
            return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    _refuse(name, f"must be an address with no path, such as https://example.org, not {value!r}")


def hosts(public_url: str, listening: str) -> list[str]:
    names = ["localhost", "127.0.0.1", "[::1]"]
    if listening and listening not in [*names, "::1"]:
        machine = socket.gethostname().lower()
        # The star stands for any IP address: `front.FrontMiddleware` refuses other names.
        names += [listening.lower(), machine, machine.partition(".")[0] + ".local", "*"]
    if public := urlsplit(public_url).hostname:
        names.append(f"[{public}]" if ":" in public else public)
    return names


def data_dir(name: str, default: Path) -> Path:
    path = Path(text(name) or default).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        (path / "static").mkdir(exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        _refuse(name, f"must be a folder that this user can write to: {path}: {error.strerror}")
    return path


def secret_key(name: str, data_dir: Path) -> str:
    if key := text(name):
        return key
    path = data_dir / KEY_FILE
    if not path.exists():
        # Making a hard link is atomic, so processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    with suppress(OSError, UnicodeError):
        key = path.read_text().strip()
    return key or _refuse(name, f"is not set, and {path} is empty or cannot be read")


def old_secret_keys(name: str, data_dir: Path, present: str) -> list[str]:
    """The generated key is among them once a setting has taken its place."""
    found = [text(name)]
    for path in (data_dir / KEY_FILE, data_dir / OLD_KEY_FILE):
        try:
            found += [line.strip() for line in path.read_text().splitlines()]
        except FileNotFoundError:
            pass
        except (OSError, UnicodeError):
            _refuse(str(path), "cannot be read")
    return [key for key in dict.fromkeys(found) if key and key != present]


def database(name: str, data_dir: Path, threads: int) -> dict[str, Any]:
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(data_dir / DATABASE_FILE)}
    if text(name):
        config = {}
        with suppress(ValueError), warnings.catch_warnings(action="ignore"):
            config = _environment().db_url(name)
    engine = config.get("ENGINE", "").removeprefix("django.db.backends.")
    if engine not in ("sqlite3", "postgresql") or config.get("NAME") in (None, "", ":memory:"):
        # The value is not repeated: it holds a password.
        _refuse(name, "must look like postgres://USER:PASSWORD@HOST:5432/DATABASE")
    if engine == "sqlite3":
        return _sqlite(config)
    if not find_spec("psycopg_pool"):
        _refuse(name, 'names PostgreSQL, which needs the postgres extra: pip install ".[postgres]"')
    return _postgres(config, threads)


def is_sqlite(name: str) -> bool:
    return not text(name) or text(name).startswith("sqlite")


def _sqlite(config: dict[str, Any]) -> dict[str, Any]:
    options = {
        "timeout": WAIT_SECONDS,
        **config.get("OPTIONS", {}),
        # IMMEDIATE takes the write lock before the first read, so no move reads a stale game.
        "transaction_mode": "IMMEDIATE",
        # Without secure_delete, some builds leave a deleted comment's text in the file.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;"
        "PRAGMA secure_delete=ON",
    }
    return config | {"ENGINE": "clearfield.sqlite", "OPTIONS": options, "CONN_MAX_AGE": None}


def _postgres(config: dict[str, Any], threads: int) -> dict[str, Any]:
    given = config.get("OPTIONS", {})
    timeouts = f"-c lock_timeout={WAIT_SECONDS}s -c idle_in_transaction_session_timeout=30s"
    options = {
        "connect_timeout": WAIT_SECONDS,
        # A machine that vanishes closes nothing. Left to TCP, the site would wait many minutes for
        # a lost database, and the database would keep a lost instance's locks for hours.
        "keepalives_idle": WAIT_SECONDS,
        "keepalives_interval": 1,
        "tcp_user_timeout": WAIT_SECONDS * 1000,
        **given,
        # The owner's come last, so they win where they name one of these timeouts.
        "options": f"{timeouts} {given.get('options', '')}".strip(),
        "pool": {
            "min_size": 1,
            "max_size": threads + 2,  # one more for each side lane
            "timeout": WAIT_SECONDS,
            # Left to itself, the pool backs off for minutes. This way each request tries afresh.
            "reconnect_timeout": 2,
        },
    }
    return config | {"OPTIONS": options, "CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True}


def _mailboxes(name: str, default: str) -> list[str]:
    """Each entry of a list that is written as in a To header, or with semicolons or spaces."""
    value = text(name, default)
    listed = value.replace(";", ",").strip(", ")
    if all("@" in word for word in listed.split()):
        listed = ",".join(word.strip(",") for word in listed.split())
    try:
        header = email.policy.default.header_factory("To", listed)
        entries = [str(it) for it in header.addresses if it.username and it.domain]
        # A full stop in a name, as in "J. Smith", is obsolete syntax that all servers take.
        faults = [it for it in header.defects if not isinstance(it, ObsoleteHeaderDefect)]
        if not faults and len(entries) == len(header.addresses) and bool(entries) == bool(value):
            return entries
    except (AttributeError, IndexError, ValueError):  # the parser's ways to fail on junk
        pass
    _refuse(name, f"must be a mail address, such as owner@example.org, not {value!r}")


def mailboxes(name: str) -> str:
    """Any number of addresses, parted by commas."""
    return ", ".join(_mailboxes(name, ""))


def mailbox(name: str, default: str = "") -> str:
    """One address. Where `default` lists several, it gives the first."""
    first, *others = _mailboxes(name, default) or [""]
    if others and text(name):
        _refuse(name, f"must be one mail address, not {text(name)!r}")
    return first


def mail(name: str, recipient: str) -> dict[str, Any]:
    if not text(name):
        return {}
    config: dict[str, Any] = {}
    with suppress(ImproperlyConfigured, ValueError):
        config = _environment().email_url(name)
    scheme = text(name).partition(":")[0].lower()
    if not config or (scheme.startswith("smtp") and not config["EMAIL_HOST"]):
        _refuse(name, "must look like smtp+tls://USER:PASSWORD@HOST:587")
    if not recipient:
        _refuse(name, "must come with CLEARFIELD_OWNER_EMAIL")
    # django-environ takes smtps for STARTTLS, where client and server would wait for each other.
    port = config["EMAIL_PORT"]
    if port == _TLS_PORT or (scheme == "smtps" and port not in _STARTTLS_PORTS):
        config |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False, "EMAIL_PORT": port or _TLS_PORT}
    return config
