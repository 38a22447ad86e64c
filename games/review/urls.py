from django.urls import path

from . import exercise, views

__all__ = ["urlpatterns"]

urlpatterns = [
    path("runs/<slug:run_id>/review/", views.review, name="review"),
    path("runs/<slug:run_id>/review/try/", views.try_moment, name="review-try"),
    path("runs/<slug:run_id>/review/try/<slug:anchor>/", exercise.page, name="review-exercise"),
]
