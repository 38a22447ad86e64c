"""Says why a try at a lesson was right or wrong, from what the reader could see."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from django.template.defaultfilters import pluralize
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import Game, Square
from games.markup import Note, Notes, place
from games.play.notation import Move
from games.rounding import percent
from games.solver import probabilities
from games.solver.phrases import a_chance

from .attempts import Attempt, Exercise, Progress, Verdict, invitation, points
from .drawings import CIRCLE, Drawing, Picture

WRONG_FLAG = Note("wrong", "but this square is safe")


@dataclass(frozen=True)
class Lesson(Exercise):
    slug: str  # its anchor on /tips/, where hints link to it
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
            return Verdict("plain", "Nothing moved.", _why_nothing_moved(game, move))
        judge = {"open": self._opened, "chord": self._chorded}.get(move.kind, self._flagged)
        verdict = judge(before, game, move)
        extra = _score_change(attempt) if self.scored else ""
        return verdict._replace(text=verdict.text + extra + self._next_step(attempt.now, verdict))

    def ending(self, progress: Progress) -> Verdict | None:
        if not self._solved(progress.game):
            return None
        if progress.guessed:
            return Verdict("guess", "Not done yet.", "That took a guess. Reset, and do without.")
        if self.needs_chord and not progress.chorded:
            return Verdict("guess", "Not done yet.", "That was the slow way. Reset, and chord.")
        return Verdict("done", "Lesson done.", self.moral)

    def notes(self, game: Game) -> Notes:
        circles = self.drawing.notes(self.drawing.circled, CIRCLE)
        return circles | dict.fromkeys([] if game.finished else _wrong_flags(game), WRONG_FLAG)

    def meters(self, progress: Progress) -> dict[str, int]:
        if self.scored:
            return {"Score": points(progress.game), "Banked": progress.banked}
        return {"Mines left": progress.game.mines_left}

    def describe(self) -> SafeString:
        return format_html(
            '<p><strong>Practice board: {}.</strong> {} You can <a href="#{}">play it on the site'
            "</a>. Here # is a covered square and F a flag.</p><pre>{}</pre>",
            self.title,
            self.text,
            self.name,
            "\n".join(" ".join(row) for row in self.drawing.game.view()),
        )

    def spoils(self, game: Game, move: Move) -> bool:
        return _risk(game, move) > 0 and not self._solved(game)

    def _solved(self, game: Game) -> bool:
        return game.phase == "won" or not self._to_do(game)

    def _to_do(self, game: Game) -> list[str]:
        counts = {
            "lift {} wrong flag": len(_wrong_flags(game)),
            "flag {} mine": (self.drawing.mines & ~game.flags).bit_count(),
            "uncover {} square": (self.drawing.safe & ~game.uncovered).bit_count(),
        }
        return [task.format(count) + pluralize(count) for task, count in counts.items() if count]

    def _next_step(self, progress: Progress, verdict: Verdict) -> str:
        """What the reader should do now."""
        game = progress.game
        if self._solved(game):
            return " Reset to play again." if game.hit else ""
        if game.hit or progress.guessed:
            return " Reset, and start from what is circled."
        if verdict.tone == "guess":
            return " Start from what is circled."
        return f" Still to do: {', '.join(self._to_do(game))}."

    def _opened(self, before: Game, game: Game, move: Move) -> Verdict:
        where, risk = _name(move.square), _risk(before, move)
        if risk == 0:
            slow = self.needs_chord and not self._solved(before)
            tip = " A chord would be quicker." if slow else ""
            return Verdict("right", "Right.", f"{where} is safe. {self._why(before, move)}{tip}")
        if risk == 1:
            return Verdict(
                "wrong", "Wrong.", f"{where} had to be a mine. {self._why(before, move)}"
            )
        text = f"{where} was a guess, with {a_chance(percent(risk))}."
        return (
            Verdict("wrong", "Wrong.", text) if game.hit else Verdict("guess", "Only luck.", text)
        )

    def _flagged(self, before: Game, game: Game, move: Move) -> Verdict:
        where, chance = _name(move.square), _odds(before)[move.square]
        if move.kind == "unflag":
            return Verdict("plain", "Flag lifted.", f"{where} is no longer locked.")
        if chance == 1:
            return Verdict("right", "Right.", f"{where} is a mine. {self._why(before, move)}")
        if chance == 0:
            return Verdict("wrong", "Wrong.", f"{where} is safe. {self._why(before, move)}")
        return Verdict("guess", "Only a guess.", f"{where} has {a_chance(percent(chance))}.")

    def _chorded(self, before: Game, game: Game, move: Move) -> Verdict:
        if game.hit:
            text = "A chord trusts your flags. One was on a safe square, so the chord hit a mine."
            return Verdict("wrong", "Wrong.", text)
        if _risk(before, move):
            return Verdict("guess", "Only luck.", "That chord trusted a flag that was a guess.")
        count = game.uncovered_count - before.uncovered_count
        text = f"{_number(game, move.square)} had all its mines flagged, so one tap uncovered"
        return Verdict("right", "Right.", f"{text} {count} square{pluralize(count)}.")

    def _why(self, game: Game, move: Move) -> str:
        """The reason for a square that is certain: the lesson's own, or what follows from it."""
        grid, bit = game.grid, game.grid.bit(*move.square)
        safe, mines = self.drawing.safe, self.drawing.mines
        if bit & (safe | mines):
            return self.why_safe if bit & safe else self.why_mine
        known = game.uncovered | safe | mines
        while True:
            found = 0
            for number in grid.squares(game.uncovered):
                unknown = grid.spread(grid.bit(*number)) & ~known
                # The number, less the mines around it that are already proved.
                needed = (unknown & game.mines).bit_count()
                if needed in (0, unknown.bit_count()):
                    found |= unknown
                    if unknown & bit:
                        return _reason(game, number, known, needed)
            if not found:
                return "Together, the numbers and the count of mines leave no other way."
            known |= found


def _odds(game: Game) -> Mapping[Square, float]:
    return _odds_of(replace(game, flags=0, hit=0))


@lru_cache(maxsize=256)
def _odds_of(game: Game) -> Mapping[Square, float]:
    return probabilities(game.view(), game.mine_count)


def _risk(game: Game, move: Move) -> float:
    """The worst chance of a mine among the squares that a move uncovers."""
    bit = game.grid.bit(*move.square)
    reach = {"open": bit, "chord": game.grid.spread(bit)}.get(move.kind, 0)
    squares = game.grid.squares(reach & ~game.uncovered & ~game.flags)
    return max((_odds(game)[square] for square in squares), default=0)


def _wrong_flags(game: Game) -> list[Square]:
    """The flags on squares that the numbers prove safe."""
    return [square for square in game.grid.squares(game.flags) if _odds(game)[square] == 0]


def _name(square: Square) -> str:
    return place(*square).capitalize()


def _number(game: Game, square: Square) -> str:
    return f"The {game.shows(*square).replace('0', 'blank')} at {place(*square)}"


def _reason(game: Game, number: Square, known: int, needed: int) -> str:
    """How a number settles its other neighbours, once the `known` ones are proved."""
    proved = game.grid.spread(game.grid.bit(*number)) & known & ~game.uncovered
    if needed:
        squares, claim = proved & ~game.mines, "has no other place for a mine"
        fact = "{} must be safe"
    else:
        squares, claim = proved & game.mines, "needs no more mines"
        fact = "it has one at {}"
    facts = " and ".join(fact.format(place(*square)) for square in game.grid.squares(squares))
    return f"{_number(game, number)} {claim}{facts and f', since {facts}'}."


def _why_nothing_moved(game: Game, move: Move) -> str:
    bit = game.grid.bit(*move.square)
    if not bit & game.uncovered:
        state = "is locked by its flag" if bit & game.flags else "is still covered"
        return f"{_name(move.square)} {state}."
    near = game.grid.spread(bit)
    if move.kind != "chord" or not near & ~game.uncovered & ~game.flags:
        return f"{_number(game, move.square)} has nothing more to uncover."
    flags = (near & game.flags).bit_count()
    return (
        f"{_number(game, move.square)} touches {flags} flag{pluralize(flags)}. "
        "A chord needs as many flags as the number."
    )


def _score_change(attempt: Attempt) -> str:
    was, now = attempt.before, attempt.now
    total, gain = points(now.game), points(now.game) - points(was.game)
    if now.game.hit:
        return f" You keep all {total} points."
    if not gain:
        return f" The score stays at {total}."
    bonus = ", with the clear bonus" if now.game.finished else ""
    return f" That earned {gain} points{bonus}{', now banked' if now.banked > was.banked else ''}."
