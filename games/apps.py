from django.apps import AppConfig

from clearfield import figures, threads


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from .bots import chart
        from .learn import practice
        from .scores import personal

        threads.register("game", {1: threads.Page("Minesweeper", "/")}.get)
        figures.register("score-chart", chart.FIGURE)
        practice.register()
        personal.register()
