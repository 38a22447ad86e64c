from django.urls import path

from . import views

__all__ = ["urlpatterns"]

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    # A worker serves only the folder that it comes from, so it cannot be a static file.
    path("worker.js", views.worker, name="worker"),
    path("offline/", views.offline, name="offline"),
    path("no-connection/", views.no_connection, name="no-connection"),
]
