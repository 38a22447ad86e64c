from django.urls import path

from . import help_views, views

urlpatterns = [
    path("play/move/", views.move, name="move"),
    path("", views.home, name="home"),
    path("play/new/", views.new_game, name="new"),
    path("play/retry/", views.retry, name="retry"),
    path("play/go-back/", views.go_back, name="go-back"),
    path("play/on/", views.play_on, name="play-on"),
    path("play/pause/", views.pause, name="pause"),
    path("play/hint/", help_views.hint, name="hint"),
    path("play/odds/", help_views.odds, name="odds"),
    path("play/mode/", views.flag_mode, name="mode"),
    path("play/size/", views.square_size, name="size"),
]
