"""A game's clock: an immutable value that is handed the time, in milliseconds since 1970.

Its reading is the game's time, which counts pauses. Only the clock on the screen leaves them out.
"""

from dataclasses import dataclass, replace

__all__ = ["Clock"]

# Machines' clocks differ a little. Past this, time that runs backwards has been set back.
TOLERANCE = 500


@dataclass(frozen=True, slots=True)
class Clock:
    started: int = 0  # 0 until it starts
    milliseconds: int = 0  # its reading at the last move
    stopped: int = 0  # when the present pause began; 0 while it runs
    left_off: int = 0  # the length of the pauses that were not counted; such a game never ranks
    mistimed: bool = False  # the machine's time was set back, so this clock may show too little
    counted: int = 0  # the length of the pauses that its reading includes

    def start(self, now: int, milliseconds: int = 0) -> "Clock":
        """A running clock that shows `milliseconds` now."""
        return Clock(now - milliseconds, milliseconds)

    def reading(self, now: int) -> int:
        """The game's time at this moment. It is never less than at the last move."""
        if not self.started:
            return 0
        return max(self.milliseconds, self._elapsed(self.stopped or now))

    def mark(self, now: int) -> "Clock":
        """Note the time of a move."""
        set_back = self._elapsed(now) < self.milliseconds - TOLERANCE
        return replace(self, milliseconds=self.reading(now), mistimed=self.mistimed or set_back)

    def stop(self, now: int) -> "Clock":
        return self if self.stopped else replace(self.mark(now), stopped=now)

    def resume(self, now: int, *, count_pause: bool = False) -> "Clock":
        if not self.stopped:
            return self
        if count_pause:
            running = replace(self, stopped=0).mark(now)
            pause = running.milliseconds - self.milliseconds
            return replace(running, counted=self.counted + pause)
        # At least 1, because a `left_off` above 0 is what marks the run as paused.
        pause = max(1, now - self.stopped)
        return replace(self, stopped=0, left_off=self.left_off + pause).mark(now)

    def _elapsed(self, now: int) -> int:
        return now - self.started - self.left_off
