"""The scoring article's chart, drawn from what `play_bots --save` kept.

The SVG has no viewBox: bars are percentages of its width, so its text never shrinks on a phone.
"""

from dataclasses import dataclass, replace
from functools import cache

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, gettext_noop, ngettext

from clearfield.hooks.figures import Figure
from clearfield.words import formats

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
        gettext_noop("Points a move"): [row(tally, tally.moves) for tally in tallies],
        gettext_noop("Points a game"): [row(tally, tally.games) for tally in tallies],
    }


def render() -> SafeString:
    return _figure(get_language())


def describe() -> SafeString:
    return format_html("{}<p>{}</p>", _tables(), _caption())


@cache
def _figure(language: str) -> SafeString:
    return format_html(
        '<figure class="chart card"><ul class="chart-key">'
        '<li><span class="flag-paying"></span>{}</li><li><span class="ours"></span>{}</li></ul>'
        '<div class="chart-panels" dir="ltr">{}</div>'
        "<details><summary>{}</summary>{}</details>"
        '<figcaption class="muted">{}</figcaption></figure>',
        gettext("A made-up score that pays for flags"),
        gettext("Our score"),
        format_html_join("", "{}", zip(_panel(*measure) for measure in _worded().items())),
        gettext("Show as tables"),
        _tables(),
        _caption(),
    )


def _worded() -> dict[str, list[Row]]:
    """The measures, with their titles and the bots' names in the reader's language."""
    return {
        gettext(title): [replace(row, bot=gettext(row.bot)) for row in rows]
        for title, rows in measures().items()
    }


def _caption() -> str:
    return ngettext(
        "Each bot played %(count)s Beginner game, at one move a second. The numbers are averages. "
        "The score that pays for flags is made up for this article.",
        "Each bot played %(count)s Beginner games, at one move a second. The numbers are averages. "
        "The score that pays for flags is made up for this article.",
        trial.GAMES,
    ) % {"count": formats.number(trial.GAMES)}


def _panel(title: str, rows: list[Row]) -> SafeString:
    most = max(max(row.flag_paying, row.ours) for row in rows)
    sentence = gettext("%(bot)s: %(flags)s with the score that pays for flags, %(ours)s with ours.")
    spoken = " ".join(
        sentence
        % {
            "bot": row.bot,
            "flags": formats.number(row.flag_paying),
            "ours": formats.number(row.ours),
        }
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
        points=formats.number(points),
    )


def _tables() -> SafeString:
    head = format_html(
        '<th scope="col">{}</th><th scope="col" class="number">{}</th>'
        '<th scope="col" class="number">{}</th>',
        gettext("Bot"),
        gettext("Score that pays for flags"),
        gettext("Our score"),
    )
    table = (
        '<p class="chart-title"><b>{}</b></p>'
        "<table><thead><tr>{}</tr></thead><tbody>{}</tbody></table>"
    )
    line = '<tr><th scope="row">{}</th><td class="number">{}</td><td class="number">{}</td></tr>'

    def lines(rows: list[Row]) -> SafeString:
        cells = ((row.bot, *map(formats.number, (row.flag_paying, row.ours))) for row in rows)
        return format_html_join("", line, cells)

    tables = ((title, head, lines(rows)) for title, rows in _worded().items())
    return format_html_join("", table, tables)


FIGURE = Figure(render=lambda request: render(), describe=describe, styles=("games/chart.css",))
