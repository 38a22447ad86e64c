from django.apps import AppConfig

from clearfield.hooks import chores, data_holders

__all__ = ["RacesConfig"]


class RacesConfig(AppConfig):
    name = "games.races"

    def ready(self) -> None:
        from games import contests
        from games.play.kinds import Origin

        from . import player_data
        from .contest import RaceContest

        contests.register(Origin.RACE, RaceContest())
        data_holders.register("races", player_data.export, player_data.erase)
        data_holders.register_merge("races", player_data.merge, player_data.summarise)
        chores.register(player_data.forget_unraced)
