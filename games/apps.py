from django.apps import AppConfig
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from clearfield.hooks import chores, figures, threads, translated_pages


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from clearfield.hooks import accounts

        from . import player_data
        from .board import current_game
        from .bots import chart
        from .daily import boards
        from .learn import practice
        from .play import machine_time
        from .player_data import abandoned
        from .scores import names

        machine_time.date_and_time = lambda: timezone.now()
        threads.register("game", _game_page)
        threads.register("daily", boards.thread_page)
        translated_pages.register(_translated_pages)
        figures.register("score-chart", chart.FIGURE)
        practice.register()
        player_data.register()
        chores.register(abandoned.clear)
        accounts.register_names(lambda player: names.shown([player])[player])
        accounts.register_leaving(current_game.give_up)


def _game_page(number: int) -> threads.Page | None:
    return threads.Page(gettext("Minesweeper"), reverse("games:home")) if number == 1 else None


def _translated_pages() -> list[str]:
    from .learn.course import STEPS
    from .learn.fast import LESSONS

    pages = ("home", "how_to_play", "tips", "learn", "puzzles")
    lessons = [reverse("games:lesson", args=[key]) for key in (*STEPS, *LESSONS)]
    return [reverse(f"games:{page}") for page in pages] + lessons
