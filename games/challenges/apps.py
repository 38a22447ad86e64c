from django.apps import AppConfig

from clearfield.hooks import data_holders

__all__ = ["ChallengesConfig"]


class ChallengesConfig(AppConfig):
    name = "games.challenges"

    def ready(self) -> None:
        from games import contests
        from games.play.kinds import Origin

        from . import listing, player_data
        from .contest import ChallengeContest

        contests.register(Origin.CHALLENGE, ChallengeContest())
        data_holders.of_the_browser.add(listing.TRIED)
        data_holders.register("challenges", player_data.export, player_data.erase)
        data_holders.register_long("challenges", player_data.export, player_data.erasures)
        data_holders.register_merge("challenges", player_data.merge, player_data.summarise)
