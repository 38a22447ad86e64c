from django.urls import path

from . import pages, views

__all__ = ["urlpatterns"]

urlpatterns = [
    path("races/<slug:race_id>/poll/", views.poll, name="race-poll"),
    path("races/", views.index, name="races"),
    path("races/new/", views.new, name="race-new"),
    path("races/<slug:race_id>/", views.race_page, name="race"),
    path("races/<slug:race_id>/join/", views.join, name="race-join"),
    path("races/<slug:race_id>/start/", views.start, name="race-start"),
    path("races/<slug:race_id>/rematch/", views.rematch, name="race-rematch"),
    path("races/<slug:race_id>/seat/", views.seat, name="race-seat"),
    path("races/<slug:race_id>/sit-out/", views.sit_out, name="race-sit-out"),
    path("races/<slug:race_id>/leave/", views.leave, name="race-leave"),
    path("races/<slug:race_id>/remove/", views.remove, name="race-remove"),
    path("races/<slug:race_id>/watch/<int:member_id>/", pages.watch, name="race-watch"),
]
