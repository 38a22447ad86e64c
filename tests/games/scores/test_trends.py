import re
from datetime import UTC, datetime, timedelta

import pytest

from games.review import findings
from games.review.models import Review
from games.scores import charts
from tests.games.scores.support import be, finished, words

ME = "a" * 32
MONDAY = datetime(2025, 12, 29, 12, tzinfo=UTC)


@pytest.fixture
def player(client):
    return be(client, ME)


def on(days, *times, **fields):
    for n, milliseconds in enumerate(times):
        ended = MONDAY + timedelta(days=days, minutes=5 * n)
        finished(ME, milliseconds, ended=ended, **{"bbbv": 20, "clicks": 40} | fields)


def rows(player, query=""):
    page = player.client.get(f"/my-games/{query}").text
    table = page.split('id="trend-numbers"')[1].split("<thead>")[1].split("</table>")[0]
    return [words(row) for row in table.split("</tr>")[:-1]]


def test_each_week_has_its_medians_its_win_rate_and_its_personal_bests(player):
    on(0, 20_000, 10_000, None)
    on(6, 90_000)
    on(7, 16_000, 24_000)
    on(21, None)
    on(28, 8000, clicks=25)

    assert rows(player) == [
        "Week from Winning time 3BV a second Efficiency Games won",
        "26 Jan 2026 1 game 8.00 s ★ 8.00 s 2.50 ★ 2.50 80% ★ 80% 100%",
        "19 Jan 2026 1 game – – – 0%",
        "5 Jan 2026 2 games 20.00 s 1.04 50% 100%",
        "29 Dec 2025 4 games 20.00 s ★ 10.00 s 1.00 ★ 2.00 50% ★ 50% 75%",
    ]
    assert rows(player, "?by=month")[1:] == [
        "Jan 2026 5 games 20.00 s ★ 8.00 s 1.04 ★ 2.50 50% ★ 80% 80%",
        "Dec 2025 3 games 15.00 s ★ 10.00 s 1.50 ★ 2.00 50% ★ 50% 67%",
    ]


def test_the_chart_puts_each_dot_at_its_date_and_says_where_it_went(player):
    for week, time in [(0, 40_000), (1, 30_000), (4, 35_000)]:
        on(7 * week, time)

    marks = player.page("/my-games/?by=week").elements
    first, second, last = [float(attrs["cx"]) for tag, attrs in marks if tag == "circle"][:3]
    labels = [attrs["aria-label"] for _, attrs in marks if attrs.get("class") == "progress"]
    assert (second - first) * 4 == pytest.approx(last - first, abs=0.5)
    assert charts.LEFT < first < last < charts.RIGHT
    assert labels[0] == "From 40.00 s (29 Dec 2025) to 35.00 s (26 Jan 2026)."
    # Two for time, two for speed, and the first win's efficiency.
    assert sum(attrs.get("class") == "star" for _, attrs in marks) == 5


def test_a_best_from_before_the_chart_is_still_the_one_to_beat(player):
    on(-400, 5000)
    on(0, 6000)

    assert rows(player, "?by=week")[1:] == ["29 Dec 2025 1 game 6.00 s 3.33 50% 100%"]


def test_trends_count_what_the_record_counts(player):
    on(0, 10_000)
    on(1, 1000, assisted=True)
    on(1, 1000, origin="gone-back")
    on(1, 1000, level="expert")
    on(1, None, restart=True, outcome="gave-up")
    on(2, 9000, pause_milliseconds=4000)

    assert rows(player, "?level=beginner")[1:3] == [
        "31 Dec 2025 1 game – ★ 9.00 s – – 100%",
        "30 Dec 2025 1 game – – – 100%",
    ]


def test_a_player_with_no_win_has_only_a_win_rate(player):
    on(0, None)
    on(1, None)

    assert rows(player) == ["Day Games won", "30 Dec 2025 1 game 0%", "29 Dec 2025 1 game 0%"]


@pytest.mark.parametrize(
    ("days", "view"),
    [
        ([0], "game"),
        ([0, 9], "day"),
        ([0, 7, 14, 21], "week"),
        ([0, 60], "week"),
        ([0, 300], "month"),
    ],
)
def test_the_page_opens_at_the_scale_that_shows_a_trend(player, days, view):
    for day in days:
        on(day, 9000)

    assert player.client.get("/my-games/").context["view"] == view
    assert player.client.get("/my-games/?by=year").status_code == 400


def test_a_slow_pattern_is_named_with_its_lesson_once_there_are_games_enough(player):
    thinking = {"1-2-1": [4, 20_000], "1-1": [6, 6000]}
    for _ in range(5):
        assert 'id="slowest"' not in player.client.get("/my-games/").text
        stored = {"version": findings.VERSION, "speed": {"thinking": thinking}}
        Review.objects.create(run=finished(ME, 30_000), findings=stored)

    section = player.client.get("/my-games/").text.split('id="slowest"')[1].split("</section>")[0]
    (link,) = re.findall('href="(.*?)"', section)
    assert "1-2-1 In your latest wins you took 5.00 s to see this pattern, and 1.00 s" in words(
        section
    )
    assert "1-2-1" in link
    assert player.client.get(link).status_code == 200
