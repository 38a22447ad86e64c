"""Keeps an uploaded replay as a run."""

from django.utils import timezone

from clearfield.identity import keys, players
from games.engine import LEVELS, Game, Level, score
from games.models import Origin, Outcome, Run
from games.play.notation import write_bits

from .recording import Recording

__all__ = ["keep"]


def keep(recording: Recording, player: str) -> Run:
    """The same game sent twice by one player is one run."""
    game = recording.game
    level, layout, now = _level(game), write_bits(game.mines), timezone.now()
    content = f"{player} {game.rows} {game.cols} {layout} {recording.log}"
    fields = {
        "player": player,
        "level": level.name,
        "rows": game.rows,
        "cols": game.cols,
        "mine_count": game.mine_count,
        "origin": Origin.UPLOAD,
        "outcome": game.phase if game.finished else Outcome.GAVE_UP,
        "score": score(game, level, recording.milliseconds).total,
        "uncovered": game.uncovered_count,
        "started": now,
        "ended": now,
        "milliseconds": recording.milliseconds,
        "clicks": recording.clicks,
        "bbbv": game.bbbv(),
        "bbbv_done": recording.bbbv_done,
        "layout": layout,
        "moves": recording.log,
    }
    ids = [digest[:20] for digest in keys.hashes("games.upload", content)]
    with players.locked(player):
        return Run.objects.filter(id__in=ids).first() or Run.objects.create(id=ids[0], **fields)


def _level(game: Game) -> Level:
    size = game.rows, game.cols, game.mine_count
    named = (level for level in LEVELS.values() if (level.rows, level.cols, level.mines) == size)
    return next(named, Level.custom(*size))
