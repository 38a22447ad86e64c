from django.apps import AppConfig

from clearfield import threads


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        threads.register("game", {1: threads.Page("Minesweeper", "/")}.get)
