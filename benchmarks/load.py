"""Many visitors at once, driven by wrk on loopback; then moves as fast as they are answered."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.support.server import Server

from .rig import Wire, finish, report, site_and_floor

SECONDS = 60
# Role: visitors, and milliseconds between one's requests.
CROWD = {"player": (200, 495), "reader": (20, 2000), "commenter": (4, 3000), "hinter": (10, 1000)}
SATURATING = 16
MEMORY_MOVES = 100_000


def drive(
    server: Server, role: str, visitors: int, pause: int, seconds: int
) -> subprocess.Popen[str]:
    keys = [new_session(server, role) for _ in range(visitors)]
    options = f"-t{visitors} -c{visitors} -d{seconds}s --timeout 5s".split()
    script = Path(__file__).with_suffix(".lua")
    command = ["wrk", *options, "-s", script, server.url, "--", role, str(pause), *keys]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def new_session(server: Server, role: str) -> str:
    from clearfield.sessions import SessionStore

    if role == "floor":
        wire = Wire(server.port)
        wire.send("/")
        return wire.cookies["sessionid"]
    session = SessionStore()
    session.create()
    return session.session_key


def result(run: subprocess.Popen[str]) -> dict[str, float]:
    return json.loads(run.communicate()[0].splitlines()[-1])


def workers(site: Server) -> dict[int, float]:
    """The resident megabytes of each process that the server has started."""
    rows = subprocess.check_output(["ps", "-o", "pid=,rss=", "--ppid", str(site.process.pid)])
    return {int(pid): int(size) / 1024 for pid, size in map(bytes.split, rows.splitlines())}


def cpu_milliseconds(pid: int) -> float:
    with suppress(OSError):  # it may have ended
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) * 1000 / os.sysconf("SC_CLK_TCK")
    return 0


def spent(site: Server) -> dict[tuple[str, str], float]:
    """What the site has used so far, by name and unit."""
    from django.db import connection

    totals = {("Workers' CPU", "ms"): sum(map(cpu_milliseconds, workers(site)))}
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT pid FROM pg_stat_activity")
            totals["PostgreSQL's CPU", "ms"] = sum(cpu_milliseconds(pid) for (pid,) in cursor)
            cursor.execute("SELECT pg_database_size(current_database())")
        else:
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        totals["The database's growth", "bytes"] = cursor.fetchone()[0]
    return totals


def crowd(site: Server, seconds: int) -> None:
    runs = {role: drive(site, role, *pace, seconds) for role, pace in CROWD.items()}
    results = {role: result(run) for role, run in runs.items()}
    players = results["player"]
    report("200 players' requests", players["requests"] / players["seconds"], unit="a second")
    report("Games that they began", players["games"], unit="")
    for role, found in results.items():
        report(f"A {role}'s p50", found["p50"], unit="ms")
        report(f"A {role}'s p99", found["p99"], unit="ms")
    report("Errors", sum(found["errors"] for found in results.values()), 0, "")
    report("Lost moves", sum(found["lost"] for found in results.values()), 0, "")


def saturate(site: Server, floor: Server) -> None:
    bare = result(drive(floor, "floor", SATURATING, 0, 15))
    rounds = [result(drive(site, "player", SATURATING, 0, 15))]
    warm, before = max(workers(site).values()), spent(site)
    while sum(found["moves"] for found in rounds[1:]) < MEMORY_MOVES and len(rounds) < 30:
        rounds.append(result(drive(site, "player", SATURATING, 0, 15)))
    moves, seconds = (sum(found[name] for found in rounds[1:]) for name in ("moves", "seconds"))
    report("The floor at saturation", bare["requests"] / bare["seconds"], unit="a second")
    report("Moves at saturation", moves / seconds, unit="a second")
    report("Errors and lost moves", sum(found["errors"] + found["lost"] for found in rounds), 0, "")
    for (name, unit), total in spent(site).items():
        report(f"{name}, for each move", (total - before[name, unit]) / moves, unit=unit)
    report("A worker, warm", warm, 120, "MB")
    report(f"A worker, {moves:,} moves later", max(workers(site).values()), 120, "MB")


def main() -> None:
    if not shutil.which("wrk"):
        sys.exit("The load benchmark needs wrk on PATH.")
    with site_and_floor() as (site, floor):
        crowd(site, SECONDS)
        saturate(site, floor)


if __name__ == "__main__":
    main()
    finish()
