from django.urls import path

from . import crawlers, feeds, views

app_name = "devlog"
# A new address under /devlog/ also belongs in models.RESERVED_SLUGS.
urlpatterns = [
    path("devlog/", views.index, name="index"),
    path("devlog/feed/", feeds.feed, name="feed"),
    path("devlog/images/<str:name>", views.image, name="image"),
    path("devlog/<slug:slug>/", views.article, name="article"),
    path("sitemap.xml", crawlers.sitemap, name="sitemap"),
    path("robots.txt", crawlers.robots),
]
