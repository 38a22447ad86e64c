from django.apps import AppConfig

from clearfield.hooks import chores, data_holders

__all__ = ["RacesConfig"]


class RacesConfig(AppConfig):
    name = "games.races"

    def ready(self) -> None:
        from games import contests
        from games.play.kinds import Origin

        from . import modes, player_data
        from .contest import RaceContest, RaceMode
        from .outlook import RoomHost

        contests.register(Origin.RACE, RaceContest())
        contests.host = RoomHost()
        modes.register("race", RaceMode())
        data_holders.register("rooms", player_data.export_rooms, player_data.leave_rooms)
        data_holders.register("races", player_data.export, player_data.erase)
        data_holders.register_long("rooms", player_data.export_rooms, player_data.room_erasures)
        data_holders.register_long("races", player_data.export, player_data.erasures)
        data_holders.register_merge("races", player_data.merge, player_data.summarise)
        chores.register(player_data.forget_unraced)
        chores.register(player_data.forget_unused_rooms)
