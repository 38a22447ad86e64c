from django.apps import AppConfig

__all__ = ["PuzzlesConfig"]


class PuzzlesConfig(AppConfig):
    name = "games.puzzles"

    def ready(self) -> None:
        from . import player_data

        player_data.register()
