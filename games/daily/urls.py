from django.urls import path, re_path

from . import views

_DAY = r"^daily/(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})/"

urlpatterns = [
    path("daily/", views.daily, name="daily"),
    path("daily/start/", views.start, name="daily-start"),
    re_path(_DAY + "$", views.daily, name="daily-day"),
    re_path(_DAY + "play/$", views.play_past, name="daily-past"),
]
