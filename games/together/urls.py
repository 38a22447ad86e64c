from django.urls import path

from . import views

urlpatterns = [path("play/together/", views.poll, name="together-poll")]
