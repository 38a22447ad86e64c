"""A temporary PostgreSQL from the system's binaries.

`python -m tests.support.postgres COMMAND...` runs a command with TEST_DATABASE_URL set to one.
As a pytest plugin (`-p tests.support.postgres`), this keeps only the tests that use the database.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from .programs import go_without
from .server import free_port


def find_binaries():
    places = [Path(found).resolve() for found in [shutil.which("initdb")] if found]
    places += sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    return places[0].parent if places else None


class Postgres:
    def __init__(self, fsync="off"):
        self.fsync = fsync
        self.binaries = find_binaries() or go_without("PostgreSQL")
        self.folder = Path(tempfile.mkdtemp(prefix="clearfield-postgres-"))
        self.port = free_port()
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)

    def url(self, database="postgres"):
        return f"postgres://clearfield@127.0.0.1:{self.port}/{database}"

    def run(self, program, *arguments):
        command = [self.binaries / program, *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, capture_output=True)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync={self.fsync}"
        self.run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode="fast"):
        self.run("pg_ctl", "stop", "-w", "-D", "data", "-m", mode)

    def create(self, database, like="template1"):
        server = ["-h", "127.0.0.1", "-p", str(self.port), "-U", "clearfield"]
        self.run("createdb", *server, "--template", like, database)
        return self.url(database)

    def __enter__(self):
        self.run("initdb", "-D", "data", "-U", "clearfield", "-A", "trust", "-E", "UTF8", "-N")
        self.start()
        return self

    def __exit__(self, *error):
        with suppress(subprocess.CalledProcessError):  # a test may have left it stopped
            self.stop("immediate")
        shutil.rmtree(self.folder)


def pytest_collection_modifyitems(items):
    fixtures = {"db", "transactional_db", "django_db_setup"}
    items[:] = [
        item
        for item in items
        if item.get_closest_marker("django_db") or fixtures & set(item.fixturenames)
    ]


if __name__ == "__main__":
    if not find_binaries():
        print("PostgreSQL is not installed, so the tests on it are left out.")
        sys.exit(1 if os.environ.get("CI") else 0)
    with Postgres() as postgres:
        env = {**os.environ, "TEST_DATABASE_URL": postgres.url()}
        sys.exit(subprocess.run(sys.argv[1:], env=env).returncode)
