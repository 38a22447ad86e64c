from django.urls import URLPattern

app_name = "devlog"
urlpatterns: list[URLPattern] = []
