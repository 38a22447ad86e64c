"""Two games' progress over time, as SVG. It holds no square."""

from django.utils.safestring import SafeString

from games.models import Run
from games.scores import charts

__all__ = ["compare"]


def compare(first: Run, second: Run) -> SafeString:
    return charts.race_chart(_progress(first), _progress(second))


def _progress(run: Run) -> list[tuple[int, int]]:
    """The time at which each new percentage was reached, and the time of the end."""
    game, points = run.board(), [(0, 0)]
    for move, milliseconds in run.log():
        game = game.move(*move)
        if (percent := game.uncovered_count * 100 // game.safe_count) > points[-1][1]:
            points.append((milliseconds, percent))
    return [*points, (run.milliseconds, points[-1][1])]
