from django.urls import path

from . import my_games, views

urlpatterns = [
    path("scores/", views.scores, name="scores"),
    path("my-games/", my_games.my_games, name="my-games"),
    path("my-games/name/", my_games.rename, name="rename"),
    path("my-games/download/", my_games.download, name="download"),
    path("my-games/delete/", my_games.delete, name="delete"),
]
