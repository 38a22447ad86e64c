from django.urls import path, re_path

from . import cards, my_data, my_games, profiles, scores, settings, spreadsheet

__all__ = ["urlpatterns"]

urlpatterns = [
    path("scores/", scores.scores, name="scores"),
    path("my-games/", my_games.my_games, name="my-games"),
    path("my-games/name/", my_games.rename, name="rename"),
    path("my-games/download/", my_data.download, name="download"),
    path("my-games/games.csv", spreadsheet.games_csv, name="games-csv"),
    path("my-games/delete/", my_data.delete, name="delete"),
    path("card.png", cards.home, name="card"),
    path("daily/card.png", cards.daily, name="daily-card"),
    path("runs/<slug:run_id>/card.png", cards.run, name="run-card"),
    path("settings/", settings.settings, name="settings"),
    re_path(r"^players/(?P<public_id>[0-9a-f]{16})/$", profiles.profile, name="profile"),
]
