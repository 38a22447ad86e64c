"""What a move and a page cost, each request followed by one to the floor."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median

from games.engine import LEVELS, Game, Level, Square, random_mines
from games.play.notation import Move
from tests.support.server import Server

from .rig import Timed, Wire, finish, report, site_and_floor

EXPERT_GAMES = 20
LANGUAGES = ("en", "zh-hans", "ru", "ar")


def as_people_play(game: Game, rng: Random, start: Square = (3, 3)) -> Iterator[Move]:
    """Work along the edge of the cleared area, flagging, chording and tapping, up to the win."""
    grid, moves = game.grid, [Move("open", *start)]
    while moves:
        for move in moves:
            if not game.finished:
                game = game.move(*move)
                yield move
        if game.finished:
            return
        safe = grid.all & ~game.mines & ~game.uncovered
        square = rng.choice(list(grid.squares(safe & grid.spread(game.uncovered) or safe)))
        moves = [Move("open", *square)]
        numbers = list(grid.squares(grid.spread(grid.bit(*square)) & game.uncovered))
        if numbers and rng.random() < 0.5:
            unflagged = grid.spread(grid.bit(*numbers[0])) & game.mines & ~game.flags
            moves = [Move("flag", *mine) for mine in grid.squares(unflagged)]
            moves.append(Move("chord", *numbers[0]))


def page_fields(wire: Wire, game_id: str) -> dict[str, object]:
    """Opens the page, and gives what its script sends with every request."""
    page = wire.send("/").text
    token = re.findall(r'name="csrfmiddlewaretoken" value="(\w+)"', page)[0]
    shape = re.findall(r'data-shape="(\w+)"', page)[0]
    return {
        "csrfmiddlewaretoken": token,
        "game": game_id,
        "mode": "open",
        "tab": "a",
        "shape": shape,
    }


def ending(site: Server, seed: int) -> tuple[int, int]:
    """The bytes of the answers to a loss well into an Expert game, and to the new game after it."""
    from tests.support.games import laid, session_with

    stored = laid("expert", seed, (3, 3))
    wire = Wire(site.port, sessionid=session_with(stored))
    fields = page_fields(wire, stored.id)
    moves = list(as_people_play(stored.game, Random(seed)))[:99]
    flagged = {move.square for move in moves if move.kind == "flag"}
    moves.append(Move("open", *min(set(stored.game.mine_squares()) - flagged)))
    loss = wire.send(
        "/play/move/", fields | {"rev": 0, "seq": 0, "moves": " ".join(map(str, moves))}
    )
    new = wire.send("/play/new/", fields | {"seq": len(moves), "level": "expert"})
    if 'data-phase="lost"' not in loss.text or 'data-phase="ready"' not in new.text:
        raise RuntimeError("The server's game differs from the benchmark's.")
    return len(loss.text.encode()), len(new.text.encode())


def play(
    site: Server, level: Level, seed: int, fidget: int = 0, language: str = "en"
) -> Iterator[tuple[float, Wire, Timed]]:
    """Each move of one game, with the share cleared. `fidget` moves lengthen its log first."""
    from games.play.state import Play
    from tests.support.games import session_with

    rng = Random(seed)
    mines = random_mines(level.rows, level.cols, level.mines, (3, 3), rng)
    game = Game.from_mines(level.rows, level.cols, mines)
    stored = Play(level, game)
    wire = Wire(site.port, sessionid=session_with(stored), language=language)
    fields, sent = page_fields(wire, stored.id), 0

    def send(*moves: Move) -> Timed:
        nonlocal sent
        batch = {"rev": sent, "seq": sent, "moves": " ".join(map(str, moves))}
        sent += len(moves)
        return wire.send("/play/move/", fields | batch)

    for move in as_people_play(game, rng):
        game = game.move(*move)
        answer = send(move)
        yield game.uncovered_count / game.safe_count, wire, answer
        while sent < fidget:
            send(*[Move("flag", *mines[0]), Move("unflag", *mines[0])] * 50)
    if 'data-phase="won"' not in answer.text:
        raise RuntimeError("The server's game differs from the benchmark's.")


def main() -> None:
    times: dict[str, list[float]] = defaultdict(list)
    floors: dict[str, list[float]] = defaultdict(list)
    sizes, huge_sizes = [], []
    with site_and_floor() as (site, floor_server):
        floor = Wire(floor_server.port)
        loss, new = map(
            max, zip(*(ending(site, seed) for seed in range(EXPERT_GAMES)), strict=True)
        )

        def record(answer: Timed, *names: str) -> None:
            beside = floor.send("/").milliseconds
            for name in names:
                times[name].append(answer.milliseconds)
                floors[name].append(beside)

        for seed in range(EXPERT_GAMES):
            for count, (done, wire, answer) in enumerate(play(site, LEVELS["expert"], seed)):
                record(answer, "move", "early" if done < 0.25 else "rest")
                sizes.append(answer.size)
                if count % 10 == 0:
                    record(wire.send("/"), "page")
        for seed in range(EXPERT_GAMES // 2):
            for done, _, answer in play(site, LEVELS["expert"], seed, fidget=8000):
                record(answer, "late" if done > 0.75 else "rest")
        for _, _, answer in play(site, Level.custom(80, 80, 1320), 0):
            record(answer, "huge")
            huge_sizes.append(answer.size)
        # The same game in each language, move by move, so that the machine's drift falls on all.
        by_language: dict[str, list[float]] = defaultdict(list)
        for seed in range(EXPERT_GAMES // 4):
            games = [play(site, LEVELS["expert"], seed, language=each) for each in LANGUAGES]
            for moves in zip(*games, strict=True):
                for language, (_, _, answer) in zip(LANGUAGES, moves, strict=True):
                    by_language[language].append(answer.milliseconds)

    ratio = {name: median(times[name]) / median(floors[name]) for name in times}
    # The floor stays on SQLite, and so spares itself PostgreSQL's round trips.
    most = 2 if os.environ["DATABASE_URL"] else 1.5
    report("The floor", median(floors["move"]), unit="ms")
    report("An Expert move", median(times["move"]), unit="ms")
    report("An Expert move, to the floor", ratio["move"], most)
    report("Its answer, headers included", median(sizes), 1000, "bytes")
    report(
        "Late on Expert, 8,000 moves logged, to early on Expert",
        ratio["late"] / ratio["early"],
        1.5,
    )
    report("A move on 80 × 80, to the floor", ratio["huge"], most)
    report("Its answer on 80 × 80, headers included", median(huge_sizes), 1000, "bytes")
    report("An Expert page, to the floor", ratio["page"], 2.2)
    report("The answer to a loss on Expert, before gzip", loss, 64_000 // 4, "bytes")
    report("The answer to a new Expert game after it, before gzip", new, 59_000 // 4, "bytes")
    for language in LANGUAGES[1:]:
        cost = median(by_language[language]) / median(by_language["en"])
        report(f"A move in {language}, to one in English", cost, 1.1)


if __name__ == "__main__":
    main()
    finish()
