"""Moves as fast as they are answered; then at fixed rates, where each wait counts from when the
move was due. Driven by wrk on loopback.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from math import inf
from pathlib import Path

from tests.support.server import Server

from .rig import Wire, finish, report, site_and_floor

SECONDS = 25
PACE = 500  # milliseconds between a player's moves
# Beside the players. Role: visitors, and milliseconds between one's requests.
OTHERS = {"reader": (20, 2000), "commenter": (4, 3000), "hinter": (10, 1000)}
SATURATING = 16
MEMORY_MOVES = 50_000
P50, P99 = 3, 30  # the standard, in idle moves
MIXED_P99 = 40  # beside the others
SHARE = 0.55  # of the floor's rate at saturation


def drive(
    server: Server, role: str, visitors: int, pause: int, seconds: int
) -> subprocess.Popen[str]:
    keys = [new_session(server, role) for _ in range(visitors)]
    options = f"-t{visitors} -c{visitors} -d{seconds}s --timeout 5s".split()
    script = Path(__file__).with_suffix(".lua")
    command = ["wrk", *options, "-s", script, server.url, "--", role, str(pause), *keys]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def new_session(server: Server, role: str) -> str:
    from clearfield.identity.sessions import SessionStore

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


def saturation(site: Server, seconds: int) -> float:
    found = result(drive(site, "player", SATURATING, 0, seconds))
    return found["moves"] / found["seconds"]


def saturate(site: Server) -> float:
    """Moves a second, taking turns with a floor that has the site's workers and threads."""
    from django.conf import settings

    command, threads = [sys.executable, "-m", "benchmarks.floor"], str(settings.THREADS)
    floor = Server(site.data_dir, {}, site.workers, command, options=["--threads", threads])
    saturation(site, 5)
    warm, before, rounds, bare = max(workers(site).values()), spent(site), [], []
    with floor:
        while sum(found["moves"] for found in rounds) < MEMORY_MOVES and len(rounds) < 30:
            rounds.append(result(drive(site, "player", SATURATING, 0, 10)))
            bare.append(result(drive(floor, "floor", SATURATING, 0, 3)))
    moves, seconds = (sum(found[name] for found in rounds) for name in ("moves", "seconds"))
    floor_rate = sum(found["requests"] for found in bare) / sum(found["seconds"] for found in bare)
    report("The floor at saturation, on the same workers", floor_rate, unit="a second")
    report("Moves at saturation", moves / seconds, unit="a second")
    report("Moves at saturation, to that floor", moves / seconds / floor_rate, least=SHARE)
    report("Errors and lost moves", sum(found["errors"] + found["lost"] for found in rounds), 0, "")
    for (name, unit), total in spent(site).items():
        report(f"{name}, for each move", (total - before[name, unit]) / moves, unit=unit)
    report("A worker, warm", warm, 120, "MB")
    report(f"A worker, {moves:,} moves later", max(workers(site).values()), 120, "MB")
    return moves / seconds


def paced(site: Server, players: int, seconds: int, others: bool = False) -> dict[str, float]:
    """The players' waits, and everyone's errors and lost moves as `faults`."""
    roles = {"player": (players, PACE)} | (OTHERS if others else {})
    runs = [drive(site, role, *pace, seconds) for role, pace in roles.items()]
    found = [result(run) for run in runs]
    return found[0] | {"faults": sum(each["errors"] + each["lost"] for each in found)}


def most_players(site: Server, rate: float, idle: float) -> int:
    """A search by halves, to within a sixteenth of saturation."""
    held, failed = 0, round(rate * PACE / 1000)
    for _ in range(4):
        players = (held + failed) // 2
        found = paced(site, players, 15)
        if 0 < found["p50"] <= P50 * idle and found["p99"] <= P99 * idle and not found["faults"]:
            held = players
        else:
            failed = players
    return held


def report_waits(found: dict[str, float], idle: float, p50: int | None, p99: int | None) -> None:
    for name, target in (("p50", p50), ("p99", p99)):
        # A site that fell behind by the whole run would leave no wait to count.
        ratio = found[name] / idle if found[name] > 0 else inf
        report(f"  Their {name}, to an idle move", ratio, target)
    report("  Errors and lost moves", found["faults"], 0, "")


def main() -> None:
    if not shutil.which("wrk"):
        sys.exit("The load benchmark needs wrk on PATH.")
    with site_and_floor() as (site, _):
        rate = saturate(site)
        idle = paced(site, 10, 15)["p50"]
        report("An idle move", idle, unit="ms")
        players = round(rate / 2 * PACE / 1000)
        report("Players at half the saturation rate", players, unit="")
        report_waits(paced(site, players, SECONDS), idle, P50, P99)
        print("The same, with readers, commenters and hints on top")
        report_waits(paced(site, players, SECONDS, others=True), idle, None, MIXED_P99)
        report("The most players at that standard", most_players(site, rate, idle), unit="")


if __name__ == "__main__":
    main()
    finish()
