from django.urls import path

from . import exercise, views
from .speed import views as speed

__all__ = ["urlpatterns"]

urlpatterns = [
    path("runs/<slug:run_id>/review/", views.review, name="review"),
    path("runs/<slug:run_id>/review/try/", views.try_moment, name="review-try"),
    path("runs/<slug:run_id>/review/try/<slug:anchor>/", exercise.page, name="review-exercise"),
    path("runs/<slug:run_id>/review/clicks/", speed.clicks, name="review-clicks"),
    path("runs/<slug:run_id>/route/", speed.route, name="route"),
    path("runs/<slug:run_id>/route/changes.json", speed.changes),
    path("runs/<slug:run_id>/route/watch/", speed.watch),
    path("runs/<slug:run_id>/route/watch/times.css", speed.watch_times),
]
