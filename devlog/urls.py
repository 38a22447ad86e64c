from django.urls import path

from . import crawlers, feeds, views
from .finding import views as lists

app_name = "devlog"
# An article may have any slug but models.RESERVED_SLUGS, so a new address needs a second part.
urlpatterns = [
    path("devlog/", lists.index, name="index"),
    path("devlog/feed/", feeds.feed, name="feed"),
    path("devlog/images/<str:name>", views.image, name="image"),
    path("devlog/tags/<str:slug>/", lists.tag, name="tag"),
    path("devlog/tags/<str:slug>/feed/", feeds.tag_feed, name="tag_feed"),
    path("devlog/archive/<int:year>/", lists.year, name="year"),
    path("devlog/<str:slug>/", views.article, name="article"),
    path("devlog/<str:slug>/card.png", views.card, name="card"),
    path("sitemap.xml", crawlers.sitemap, name="sitemap"),
    path("robots.txt", crawlers.robots, name="robots"),
]
