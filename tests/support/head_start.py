"""What every new site begins by making, made once and copied: tables, static files and catalogues.

Each is kept in .pytest_cache/ under a hash of what it is made from, so none is ever stale.
`python -m tests.support.head_start PART` makes one in CLEARFIELD_DATA_DIR.
"""

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
KEPT = ROOT / ".pytest_cache" / "head-start"
SOURCES = {
    "tables": ["[a-z]*/**/migrations/*.py", "clearfield/settings.py"],
    "static": ["[a-z]*/**/static/**/*.*", "clearfield/settings.py", "clearfield/server/assets.py"],
    "compiled": ["locale/*/*/*.po", "clearfield/words/catalogues.py"],
}


def copy_tables(file):
    """A SQLite file with every migration applied, and none of what `migrate` does afterwards."""
    shutil.copy(_made("tables") / "clearfield.sqlite3", file)


def make_tables(database_url, scratch):
    """The same tables in a PostgreSQL database, which others can take as their template."""
    _make_elsewhere("tables", scratch, database_url)


def copy_static(folder):
    shutil.copytree(_made("static") / "static", folder)


def copy_catalogues(folder):
    shutil.copytree(_made("compiled") / "compiled", folder)


@cache
def _made(part):
    folder = KEPT / f"{part}-{_hash(part)}"
    KEPT.mkdir(parents=True, exist_ok=True)
    with (KEPT / f"{part}.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            draft = KEPT / f"{part}.draft"
            shutil.rmtree(draft, ignore_errors=True)
            _make_elsewhere(part, draft)
            draft.rename(folder)
    return folder


def _make_elsewhere(part, folder, database_url=""):
    env = os.environ | {
        "DJANGO_SETTINGS_MODULE": "clearfield.settings",
        "CLEARFIELD_DATA_DIR": str(folder),
        "CLEARFIELD_SERVING": "127.0.0.1",
        "DATABASE_URL": database_url,
    }
    subprocess.run([sys.executable, "-m", __name__, part], cwd=ROOT, env=env, check=True)


def _hash(part):
    installed = sorted(Path(sysconfig.get_path("purelib")).glob("*.dist-info"))
    digest = hashlib.sha256(repr(installed).encode())
    for pattern in SOURCES[part]:
        files = sorted(file for file in ROOT.glob(pattern) if file.is_file())
        assert files, f"Nothing matches {pattern}"
        for file in files:
            digest.update(bytes(file) + file.read_bytes())
    return digest.hexdigest()[:16]


def _make(part):
    import django
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    django.setup()  # which compiles the catalogues
    from clearfield.server import assets

    if part == "static":
        assets.prepare()
    elif part == "tables":
        executor = MigrationExecutor(connection)
        executor.migrate(executor.loader.graph.leaf_nodes())
        connection.close()
        if connection.vendor == "postgresql":
            connection.close_pool()


if __name__ == "__main__":
    _make(sys.argv[1])
