from django.apps import AppConfig

from clearfield.hooks import chores, data_holders

__all__: list[str] = []


class TogetherConfig(AppConfig):
    name = "games.together"

    def ready(self) -> None:
        from games import contests
        from games.play.kinds import Origin
        from games.races import modes

        from . import player_data, results
        from .contest import TogetherContest
        from .mode import TogetherMode

        contests.register(Origin.TOGETHER, TogetherContest())
        modes.register("together", TogetherMode())
        data_holders.register("shared_boards", player_data.export, player_data.erase)
        chores.register(results.record_all)
