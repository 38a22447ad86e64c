from django.urls import path

from . import views

urlpatterns = [
    path("how-to-play/", views.how_to_play, name="how_to_play"),
    path("tips/", views.tips, name="tips"),
    path("practice/<slug:name>/", views.practise, name="practise"),
]
