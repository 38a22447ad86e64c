"""The memory of the whole server, with default settings, under the costliest things it is sent.

It adds up the proportional set size (PSS) of all the site's processes fifty times a second, so it
needs Linux, and can miss a shorter peak. With `--cgroup FOLDER`, the server also runs under each
row's target as a cap, in a cgroup that it makes in that one.
The server is never restarted, so each row also holds what the earlier ones left behind.
"""

import argparse
import io
import re
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path

from games.engine import Game, Level
from tests.support.server import Server

from . import crowds
from .cap import Cap, cap_in
from .rig import finish, report, site_and_floor

VISITORS_MB, OWNER_MB = 600, 1000
SECONDS = 8
MB = 2**20
Work = Callable[[], Counter[int]]  # gives how each request was answered


def megabytes(pid: int) -> float:
    """Of a process and all its descendants."""
    total = 0.0
    with suppress(OSError, IndexError):  # it has just ended
        rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
        total += int(re.findall(r"^Pss:\s+(\d+)", rollup, re.MULTILINE)[0]) / 1024
    with suppress(OSError):
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            with suppress(OSError):
                total += sum(megabytes(int(child)) for child in children.read_text().split())
    return total


_commands: list[int] = []  # the owner's, which run beside the server


def measure(site: Server, name: str, work: Work, most: int, cap: Cap | None) -> None:
    peak = 0.0
    if cap:
        cap.set(most * MB)
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work)
        while not working.done():
            peak = max(peak, sum(map(megabytes, [site.process.pid, *_commands])))
            time.sleep(0.02)
    answers = working.result()
    report(name, peak, most, "MB")
    if cap:
        report("  The kernel's peak so far, with cached files", cap.peak() / MB, None, "MB")
        report("  Processes killed at the cap so far", cap.kills(), 0, "")
    print(f"  Answers: {dict(answers)}")
    report("  Of those, faults of the site", answers[500], 0, "")


def _visit(site: Server, jobs: list[crowds.Job], seconds: float = SECONDS) -> Work:
    return lambda: crowds.run(site.port, jobs, seconds)[0]


def _padded() -> list[crowds.Job]:
    from tests.games.replays import foreign

    board, events = Game.from_mines(4, 4, [(0, 0), (3, 3)]), foreign.clicks("l0,1 l2,0")
    idle = [(0, "mv", 0, 0)]
    text = foreign.rawvf(board, idle * 600_000 + events, "Player: 💣\n").encode()[: 10 * MB]
    files = [text, *(foreign.evf(board, idle * n + events) for n in (1_300_000, 260_000, 150_000))]
    return [partial(crowds.for_ever, [("/import/replay/", "", file)]) for file in files]


def _long_runs() -> list[crowds.Job]:
    address = crowds.run_of(Level.custom(80, 80, 1320), moves=127_000).get_absolute_url()
    pages = ("", "review/", "replay.rawvf", "card.png")
    return [partial(crowds.for_ever, [(address + page,)]) for page in pages]


def replays(site: Server) -> Work:
    """Thirty-two send padded replays of up to 10 MB"""
    return _visit(site, _padded() * 8)


def texts(site: Server) -> Work:
    """Sixteen send 2 MB of text that grows when it is shown"""
    text = '"' * 800_000 + "💣"
    forms = [("/import/", "", {"text": text}), ("/admin/login/", "", {"username": text})]
    return _visit(site, [partial(crowds.for_ever, forms)] * 16)


def everything(site: Server) -> Work:
    """Padded replays, the longest game and the solver at once"""
    return _visit(site, [*_padded() * 2, *_long_runs() * 2, *crowds.odds()[:4]], 2 * SECONDS)


def images(site: Server) -> Work:
    """The owner uploads four of the largest images at once"""
    from django.contrib.auth.models import User
    from django.test import Client
    from PIL import Image

    from devlog.images import MAX_PIXELS, MAX_PIXELS_BY_FORMAT

    (owner := Client()).force_login(User.objects.create_superuser("owner"))
    jobs = []
    for kind in ("PNG", "WEBP", "JPEG", "WEBP"):
        side = int(MAX_PIXELS_BY_FORMAT.get(kind, MAX_PIXELS) ** 0.5)
        image = Image.new("RGB" if kind == "JPEG" else "RGBA", (side, side), "#08808080")
        image.save(file := io.BytesIO(), kind, progressive=True, method=0)
        upload = "/admin/devlog/image/upload/", owner.session.session_key, file.getvalue(), "file"
        jobs.append(partial(crowds.each, [upload]))
    return _visit(site, jobs)


def export(site: Server) -> Work:
    """The owner exports 100,000 comments"""
    from django.db import transaction

    from comments import bookkeeping
    from comments.models import Comment

    for _ in range(100):
        with transaction.atomic():
            thread = bookkeeping.lock("sample:1")
            Comment.objects.bulk_create(
                Comment(thread=thread, body="a " * 500) for _ in range(1000)
            )

    def work() -> Counter[int]:
        command = [*site.command, "export_comments"]
        with subprocess.Popen(command, env=site.env, stdout=subprocess.DEVNULL) as process:
            _commands.append(process.pid)
        _commands.clear()
        return Counter([500 if process.returncode else 200])

    return work


ROWS = {
    **dict.fromkeys([replays, texts, everything], VISITORS_MB),
    **dict.fromkeys([images, export], OWNER_MB),
}


def main() -> None:
    known = [row.__name__ for row in ROWS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=known, help=", ".join(known))
    parser.add_argument("--cgroup", type=Path, metavar="FOLDER")
    asked = parser.parse_args()
    if set(asked.rows) - set(known):
        parser.error(f"The rows are: {', '.join(known)}.")
    capping = cap_in(asked.cgroup) if asked.cgroup else nullcontext()
    with capping as cap, site_and_floor() as (site, _):
        from clearfield.models import Usage

        if cap:
            site.kill()
            cap.set(VISITORS_MB * MB)
            site.command = cap.around(site.command)
            site.start()
        else:
            print("Only sampled: with no --cgroup there is no cap, and a short peak can be missed.")
        report("At rest", megabytes(site.process.pid), None, "MB")
        for row, most in ROWS.items():
            if row.__name__ in asked.rows:
                Usage.objects.all().delete()  # each row has the limits to itself
                measure(site, str(row.__doc__), row(site), most, cap)


if __name__ == "__main__":
    main()
    finish()
