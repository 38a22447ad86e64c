from django.urls import path

from . import views

__all__: list[str] = []

urlpatterns = [
    path("offline/player/", views.player, name="offline-player"),
    path("offline/boards/", views.boards, name="offline-boards"),
    path("offline/games/", views.game, name="offline-game"),
]
