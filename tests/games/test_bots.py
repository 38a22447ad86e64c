import re
from dataclasses import replace
from io import StringIO
from random import Random
from xml.etree import ElementTree

import pytest
from django.conf import settings
from django.core.management import CommandError, call_command

from games.bots import POINTS_A_FLAG, chart, flag_paying_score, players, trial
from games.engine import Game, score
from games.engine.score import POINTS_A_SQUARE

ARTICLE = settings.BASE_DIR / "devlog/articles/when-losing-was-the-best-strategy.md"


def command(*arguments):
    call_command("play_bots", *arguments, stdout=(output := StringIO()))
    return output.getvalue()


def test_the_illustration_pays_for_wrong_flags_and_our_score_does_not():
    game = Game.from_mines(4, 4, [(1, 1)]).open(0, 0)
    flagged = game.flag(3, 3).flag(3, 2)

    assert (flag_paying_score(game), flag_paying_score(flagged)) == (10, 110)
    assert flag_paying_score(flagged.open(1, 1)) == 110
    assert score(flagged, trial.LEVEL, 0).total == 10


def test_flag_and_die_does_as_it_says():
    game, _ = trial.play(players.flag_and_die, Random(0))

    assert (game.phase, game.flags.bit_count()) == ("lost", 30)


def test_the_careful_player_never_plants_a_wrong_flag():
    games = [trial.play(players.careful, Random(seed))[0] for seed in range(40)]

    assert all(game.flags and not game.flags & ~game.mines for game in games if game.phase == "won")
    assert not any("!" in "".join(game.view()) for game in games)


def test_the_careful_player_reads_two_numbers_together():
    assert players.careful(["###", "121"], Random(0)) == ("flag", (0, 2))


def test_the_chart_is_drawn_from_what_the_command_plays(monkeypatch, tmp_path):
    kept = trial.RESULTS.read_text()
    monkeypatch.setattr(trial, "RESULTS", tmp_path / "results.json")

    printed = command("--save")

    assert trial.RESULTS.read_text() == kept, "Run `clearfield play_bots --save`."
    rates = [[float(cell) for cell in line.split()[-4:]] for line in printed.splitlines()[-3:]]
    panels = ElementTree.fromstring(chart.render()).findall(".//svg")
    for panel, columns in zip(panels, (slice(0, 2), slice(2, 4)), strict=True):
        expected = [rate for line in rates for rate in line[columns]]
        labels = [int(text.text.replace(",", "")) for text in panel.findall(".//text[@class]")]
        widths = [float(bar.get("width").rstrip("%")) for bar in panel.findall(".//rect")]
        assert labels == pytest.approx(expected, abs=0.55)
        scale = max(widths) / max(expected)
        assert widths == pytest.approx([rate * scale for rate in expected], abs=0.5)


def test_the_article_quotes_the_bots_and_the_engine_rightly():
    text = " ".join(ARTICLE.read_text(encoding="utf-8").replace("’", "'").replace("*", "").split())
    (die, random, careful), (die_game, random_game, careful_game) = chart.measures().values()
    *losers, winner = trial.load()
    mines = [(8, col) for col in range(9)] + [(7, 0)]
    won = Game.from_mines(9, 9, mines).open(0, 8)
    at_par = score(won, trial.LEVEL, 30_000)

    assert [tally.wins for tally in losers] == [0, 0]
    for claim in (
        f"earns {die.flag_paying} points a move to the careful player's {careful.flag_paying},",
        f"and {die_game.flag_paying:,} a game to {careful_game.flag_paying:,}.",
        f"drops to {die.ours} a move",
        f"Random taps earns {random.ours},",
        f"averages {careful_game.ours:,} to random's {random_game.ours}.",
        f"wins {winner.wins / winner.games:.0%} of its games",
        f"{at_par.squares} for the squares, {at_par.clear_bonus} for clearing them",
        f"{at_par.speed_bonus} for speed: {at_par.total:,}.",
        f"one square short, is {at_par.squares - POINTS_A_SQUARE}.",
        f"{POINTS_A_SQUARE} points for each square you uncover, and {POINTS_A_FLAG} for each flag",
        f"Thirty flags are worth {30 * POINTS_A_FLAG:,} made-up",
        f"is worth {flag_paying_score(replace(won, flags=won.mines)):,} of them",
        f"slowest possible win is {score(won, trial.LEVEL, 10**12).total:,}.",
    ):
        assert claim in text


def test_a_feed_gets_the_same_numbers_as_tables():
    cells = re.findall(r">([\d,]+)</td>", chart.FIGURE.describe())

    assert len(cells) == 12
    assert cells == re.findall(r">([\d,]+)</text>", chart.render())


def test_another_seed_plays_other_games():
    def table(seed):
        return command("--games=3", f"--seed={seed}").splitlines()[-3:]

    assert table(2) == table(2) != table(3)


@pytest.mark.parametrize("arguments", [["--games=0"], ["--games=5", "--save"]])
def test_the_command_refuses_what_would_mislead(arguments):
    with pytest.raises(CommandError):
        command(*arguments)
