"""Every benchmark in turn, each in a process of its own. Run it on a quiet machine."""

import os
import subprocess
import sys

from tests.support.postgres import Postgres


def run(name: str, database_url: str = "") -> int:
    print(f"\n{name}{' on PostgreSQL' if database_url else ''}", flush=True)
    env = {**os.environ, "TEST_DATABASE_URL": database_url}
    return subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], env=env).returncode


ALL = [
    "moves",
    "paint",
    "ahead",
    "load",
    "neighbours",
    "memory",
    "comments",
    "scores",
    "puzzles",
    "review",
    "dashboard",
    "search",
    "races",
    "together",
    "importing",
    "storage",
    "solver",
    "routes",
    "hint_bot",
]
codes = [run(name) for name in ALL]
with Postgres(fsync="on") as postgres:
    codes += [
        run(name, postgres.create(name))
        for name in [
            "moves",
            "load",
            "races",
            "together",
            "comments",
            "scores",
            "dashboard",
            "search",
        ]
    ]
sys.exit(any(codes))
