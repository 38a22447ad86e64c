"""Turns the environment into the values that settings.py needs."""

import os
import secrets
import tempfile
from pathlib import Path
from typing import Any

import environ


def secret_key(data_dir: Path) -> str:
    path = data_dir / "secret_key"
    if not path.exists():
        # A link appears whole or not at all, so processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=data_dir) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            try:  # noqa: SIM105
                os.link(draft.name, path)
            except FileExistsError:
                pass
    return path.read_text().strip()


def database(url: str, data_dir: Path, threads: int) -> dict[str, Any]:
    config: dict[str, Any] = (
        environ.Env.db_url_config(url)
        if url
        else {"ENGINE": "django.db.backends.sqlite3", "NAME": str(data_dir / "clearfield.sqlite3")}
    )
    options = config.setdefault("OPTIONS", {})
    if config["ENGINE"].endswith("sqlite3"):
        # IMMEDIATE takes the write lock before the first read, so no move reads a stale game.
        options["transaction_mode"] = "IMMEDIATE"
        options["init_command"] = "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL"
        options.setdefault("timeout", 5)
        config["CONN_MAX_AGE"] = None
    else:
        options["pool"] = {"min_size": 1, "max_size": threads + 2, "timeout": 5}
        config["CONN_HEALTH_CHECKS"] = True
    return config
