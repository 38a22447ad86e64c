"""Says why a try at a lesson was right or wrong, from what the reader could see."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from games import coach, solver
from games.engine import Game, Square
from games.markup import Notes
from games.play.notation import Move

from .attempts import Attempt, Exercise, Progress, Steps, Verdict, invitation, points
from .drawings import Drawing, Picture


@dataclass(frozen=True)
class Lesson(Exercise):
    """Its words are English, and translated where they are shown."""

    slug: str  # its anchor on /tips/
    title: str
    text: str
    task: str
    drawing: Drawing
    why_safe: str
    why_mine: str
    moral: str
    picture: Picture | None = None
    needs_chord: bool = False
    scored: bool = False
    gist: str = ""  # the tip in one sentence, for the home page

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", f"practice-{self.slug}")

    def verdict(self, attempt: Attempt) -> Verdict:
        before, game, move = attempt.before.game, attempt.now.game, attempt.last
        if not move:
            return invitation(attempt.flag_mode)
        if game == before:
            return Verdict("plain", gettext("Nothing changed."), _why_nothing_moved(game, move))
        judge = {"open": self._opened, "chord": self._chorded}.get(move.kind, self._flagged)
        verdict = judge(before, game, move)
        score = _score_change(attempt) if self.scored else ()
        said = [verdict.text, *score, *self._next_step(attempt.now, verdict)]
        return verdict._replace(text=_joined(*said))

    def steps(self, attempt: Attempt) -> Steps | None:
        before, move = attempt.before.game, attempt.last
        if not move or move.kind not in ("open", "flag") or attempt.now.game == before:
            return None
        if _odds(before)[move.square] not in (0, 1):
            return None
        return Steps(before.view(), _explanation(before, move.square), move.square)

    def ending(self, progress: Progress) -> Verdict | None:
        if not self._solved(progress.game):
            return None
        if progress.guessed:
            text = gettext("You had to guess. Press Reset, and try with no guess.")
        elif self.needs_chord and not progress.chorded:
            text = gettext("That was the slow way. Press Reset, and use a chord.")
        else:
            return Verdict("done", gettext("Lesson done."), gettext(self.moral))
        return Verdict("guess", gettext("Not done yet."), text)

    def notes(self, game: Game) -> Notes:
        circles = self.drawing.notes(self.drawing.circled, coach.note("number"))
        wrong = [] if game.finished else _wrong_flags(game)
        return circles | dict.fromkeys(wrong, coach.note("wrong"))

    def meters(self, progress: Progress) -> dict[str, int]:
        if self.scored:
            # Translators: The part of the score that is saved so far.
            saved = gettext("Saved")
            return {gettext("Score"): points(progress.game), saved: progress.banked}
        return {gettext("Mines left"): progress.game.mines_left}

    def describe(self) -> SafeString:
        return format_html(
            '<p><strong>{}</strong> {} <a href="#{}">{}</a> {}</p><pre>{}</pre>',
            gettext("Practice board: %(title)s.") % {"title": gettext(self.title)},
            gettext(self.text),
            self.name,
            gettext("You can play this board on the site."),
            gettext("Here # is a covered square, and F is a flag."),
            "\n".join(" ".join(row) for row in self.drawing.game.view()),
        )

    def spoils(self, game: Game, move: Move) -> bool:
        return _risk(game, move) > 0 and not self._solved(game)

    def _solved(self, game: Game) -> bool:
        return game.phase == "won" or not any(self._to_do(game))

    def _to_do(self, game: Game) -> Iterator[str]:
        if count := len(_wrong_flags(game)):
            yield ngettext(
                "You have %(count)s wrong flag to remove.",
                "You have %(count)s wrong flags to remove.",
                count,
            ) % {"count": count}
        if count := (self.drawing.mines & ~game.flags).bit_count():
            yield ngettext(
                "You still have %(count)s mine to flag.",
                "You still have %(count)s mines to flag.",
                count,
            ) % {"count": count}
        if count := (self.drawing.safe & ~game.uncovered).bit_count():
            yield ngettext(
                "You still have %(count)s square to uncover.",
                "You still have %(count)s squares to uncover.",
                count,
            ) % {"count": count}

    def _next_step(self, progress: Progress, verdict: Verdict) -> list[str]:
        """What the reader should do now."""
        game = progress.game
        if self._solved(game):
            return [gettext("Press Reset to play again.")] if game.hit else []
        if game.hit or progress.guessed:
            return [gettext("Press Reset, and start from what is circled.")]
        if verdict.tone == "guess":
            return [gettext("Start from what is circled.")]
        return list(self._to_do(game))

    def _opened(self, before: Game, game: Game, move: Move) -> Verdict:
        risk = _risk(before, move)
        if risk == 0:
            slow = self.needs_chord and not self._solved(before)
            tip = gettext("A chord would be quicker.") if slow else ""
            return Verdict("right", gettext("Right."), _joined(self._certain(before, move), tip))
        if risk == 1:
            return Verdict("wrong", gettext("Wrong."), self._certain(before, move))
        text = gettext("That square was a guess. Its chance of a mine was %(chance)s.")
        text %= {"chance": coach.percent(risk)}
        if game.hit:
            return Verdict("wrong", gettext("Wrong."), text)
        return Verdict("guess", gettext("That was only luck."), text)

    def _flagged(self, before: Game, game: Game, move: Move) -> Verdict:
        chance = _odds(before)[move.square]
        if move.kind == "unflag":
            text = gettext("That square can be uncovered again.")
            return Verdict("plain", gettext("You removed a flag."), text)
        if chance == 1:
            return Verdict("right", gettext("Right."), self._certain(before, move))
        if chance == 0:
            return Verdict("wrong", gettext("Wrong."), self._certain(before, move))
        text = gettext("The chance of a mine on that square is %(chance)s.")
        text %= {"chance": coach.percent(chance)}
        return Verdict("guess", gettext("That flag is only a guess."), text)

    def _chorded(self, before: Game, game: Game, move: Move) -> Verdict:
        if game.hit:
            text = gettext("A chord trusts your flags. One was wrong, so the chord hit a mine.")
            return Verdict("wrong", gettext("Wrong."), text)
        if _risk(before, move):
            text = gettext("That chord trusted a flag that was a guess.")
            return Verdict("guess", gettext("That was only luck."), text)
        count = game.uncovered_count - before.uncovered_count
        text = ngettext(
            "That number had all its flags, so one tap uncovered %(count)s square.",
            "That number had all its flags, so one tap uncovered %(count)s squares.",
            count,
        )
        return Verdict("right", gettext("Right."), text % {"count": count})

    def _certain(self, game: Game, move: Move) -> str:
        """What a square must be, and the lesson's short reason if it has one for that square."""
        bit = game.grid.bit(*move.square)
        if bit & game.mines:
            fact, why = gettext("That square must be a mine."), self.why_mine
        else:
            fact, why = gettext("That square is safe."), self.why_safe
        taught = bit & (self.drawing.safe | self.drawing.mines)
        return _joined(fact, gettext(why) if taught else "")


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _odds(game: Game) -> Mapping[Square, float]:
    return _odds_of(replace(game, flags=0, hit=0))


@lru_cache(maxsize=256)
def _odds_of(game: Game) -> Mapping[Square, float]:
    return solver.probabilities(game.view(), game.mine_count)


@lru_cache(maxsize=256)
def _explanation(game: Game, square: Square) -> solver.Explanation:
    return solver.reason(game.view(), game.mine_count, square).explanation


def _risk(game: Game, move: Move) -> float:
    """The worst chance of a mine among the squares that a move uncovers."""
    bit = game.grid.bit(*move.square)
    reach = {"open": bit, "chord": game.grid.spread(bit)}.get(move.kind, 0)
    squares = game.grid.squares(reach & ~game.uncovered & ~game.flags)
    return max((_odds(game)[square] for square in squares), default=0)


def _wrong_flags(game: Game) -> list[Square]:
    """The flags on squares that the numbers prove safe."""
    return [square for square in game.grid.squares(game.flags) if _odds(game)[square] == 0]


def _why_nothing_moved(game: Game, move: Move) -> str:
    bit = game.grid.bit(*move.square)
    if bit & game.flags:
        return gettext("That square has a flag. Remove the flag to uncover it.")
    if not bit & game.uncovered:
        return gettext("That square is still covered.")
    near = game.grid.spread(bit)
    if move.kind != "chord" or not near & ~game.uncovered & ~game.flags:
        return gettext("There is nothing more to uncover there.")
    flags = (near & game.flags).bit_count()
    touches = ngettext(
        "That number touches %(count)s flag.", "That number touches %(count)s flags.", flags
    )
    rule = gettext("A tap on a number works only if it touches as many flags as it shows.")
    return _joined(touches % {"count": flags}, rule)


def _score_change(attempt: Attempt) -> Iterator[str]:
    was, now = attempt.before, attempt.now
    total, gain = points(now.game), points(now.game) - points(was.game)
    if now.game.hit:
        yield gettext("You keep your whole score of %(score)s.") % {"score": total}
    elif not gain:
        yield gettext("Your score stays at %(score)s.") % {"score": total}
    else:
        text = ngettext("You earned %(count)s point.", "You earned %(count)s points.", gain)
        yield text % {"count": gain}
        if now.game.finished:
            yield gettext("That includes the bonus for clearing the board.")
        if now.banked > was.banked:
            yield gettext("Your score is saved.")
