"""A cap on the memory of some processes together, which the kernel holds: a cgroup, version 2."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support.server import eventually


@dataclass
class Cap:
    folder: Path

    def around(self, command: list[str]) -> list[str]:
        """The same command, which joins the group before it takes any memory."""
        return ["sh", "-c", 'echo $$ > "$0/cgroup.procs" && exec "$@"', str(self.folder), *command]

    def set(self, size: int) -> None:
        (self.folder / "memory.max").write_text(str(size))
        if (swap := self.folder / "memory.swap.max").exists():
            swap.write_text("0")

    def peak(self) -> int:
        """Bytes, since the group was made. They include cached files, which the kernel can drop."""
        return int((self.folder / "memory.peak").read_text())

    def count(self, file: str, name: str) -> int:
        lines = (self.folder / file).read_text().splitlines()
        return int(dict(line.split() for line in lines)[name])

    def kills(self) -> int:
        return self.count("memory.events", "oom_kill")


@contextmanager
def cap_in(parent: Path) -> Iterator[Cap]:
    """End its processes before the block ends."""
    cap = Cap(parent / f"clearfield-bench-{os.getpid()}")
    try:
        cap.folder.mkdir()
    except OSError as error:
        sys.exit(f"No cgroup can be made in {parent}: {error.strerror}.")
    if not (cap.folder / "memory.peak").exists():
        cap.folder.rmdir()
        sys.exit(f"{parent} must be a cgroup v2 that hands down `memory`, on Linux 5.19 or later.")
    try:
        yield cap
    finally:
        eventually(lambda: not cap.count("cgroup.events", "populated"))
        cap.folder.rmdir()
