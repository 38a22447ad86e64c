"""The scoring article's chart, drawn from what `play_bots --save` kept.

The SVG has no viewBox: bars are percentages of its width, so its text never shrinks on a phone.
"""

from dataclasses import dataclass
from functools import cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from clearfield.hooks.figures import Figure

from . import trial

GROUP_HEIGHT = 74
BAR_HEIGHT = 18
LONGEST_BAR = 80  # percent; the rest is room for its number


@dataclass(frozen=True)
class Row:
    bot: str
    flag_paying: int
    ours: int


def measures() -> dict[str, list[Row]]:
    def row(tally: trial.Tally, count: int) -> Row:
        return Row(tally.bot, round(tally.flag_paying / count), round(tally.ours / count))

    tallies = trial.load()
    return {
        "Points a move": [row(tally, tally.moves) for tally in tallies],
        "Points a game": [row(tally, tally.games) for tally in tallies],
    }


@cache
def render() -> SafeString:
    return format_html(
        '<figure class="chart card"><ul class="chart-key">'
        '<li><span class="flag-paying"></span>Flag-paying score (an illustration)</li>'
        '<li><span class="ours"></span>Our score</li></ul>'
        '<div class="chart-panels">{}</div>'
        "<details><summary>Show as tables</summary>{}</details>"
        '<figcaption class="muted">{}</figcaption></figure>',
        format_html_join("", "{}", zip(_panel(*measure) for measure in measures().items())),
        _tables(),
        _caption(),
    )


@cache
def describe() -> SafeString:
    return format_html("{}<p>{}</p>", _tables(), _caption())


def _caption() -> str:
    return (
        f"Averages over {trial.GAMES:,} seeded {trial.LEVEL.title} games for each bot, at one "
        "move a second. The flag-paying score is made up for this article."
    )


def _panel(title: str, rows: list[Row]) -> SafeString:
    most = max(max(row.flag_paying, row.ours) for row in rows)
    spoken = " ".join(
        f"{row.bot}: {row.flag_paying:,} under the flag-paying score, {row.ours:,} under ours."
        for row in rows
    )
    groups = (
        (
            number * GROUP_HEIGHT,
            row.bot,
            _bar("flag-paying", 22, row.flag_paying, most),
            _bar("ours", 25 + BAR_HEIGHT, row.ours, most),
        )
        for number, row in enumerate(rows)
    )
    return format_html(
        '<div><p class="chart-title">{0}</p>'
        '<svg width="100%" height="{1}" role="img"><title>{0}</title><desc>{2}</desc>{3}</svg>'
        "</div>",
        title,
        len(rows) * GROUP_HEIGHT,
        spoken,
        format_html_join(
            "", '<g transform="translate(1 {})"><text y="15">{}</text>{}{}</g>', groups
        ),
    )


def _bar(kind: str, top: int, points: int, most: int) -> SafeString:
    return format_html(
        '<rect class="{kind}" y="{top}" width="{width}%" height="{height}" rx="3"></rect>'
        '<text class="chart-value" x="{width}%" dx="6" y="{baseline}">{points}</text>',
        kind=kind,
        top=top,
        width=f"{points / most * LONGEST_BAR:.1f}",
        height=BAR_HEIGHT,
        baseline=top + BAR_HEIGHT - 4,
        points=f"{points:,}",
    )


def _tables() -> SafeString:
    table = (
        '<p class="chart-title"><b>{}</b></p><table><thead><tr><th scope="col">Bot</th>'
        '<th scope="col" class="number">Flag-paying</th>'
        '<th scope="col" class="number">Ours</th></tr></thead><tbody>{}</tbody></table>'
    )
    line = '<tr><th scope="row">{}</th><td class="number">{}</td><td class="number">{}</td></tr>'

    def lines(rows: list[Row]) -> SafeString:
        cells = ((row.bot, f"{row.flag_paying:,}", f"{row.ours:,}") for row in rows)
        return format_html_join("", line, cells)

    return format_html_join("", table, ((title, lines(rows)) for title, rows in measures().items()))


FIGURE = Figure(render=lambda request: render(), describe=describe, styles=("games/chart.css",))
