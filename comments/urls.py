from django.urls import re_path

from clearfield.hooks.threads import KEY_PATTERN

from . import reply_views, views
from .feeds import thread_feed

THREAD = rf"^(?P<key>{KEY_PATTERN})/"
COMMENT = r"^(?P<pk>[1-9][0-9]{0,17})/"
KEY = r"(?P<key>[0-9a-f]{32})/$"

app_name = "comments"
urlpatterns = [
    re_path(THREAD + "$", views.thread, name="thread"),
    re_path(THREAD + "list/$", views.page_of, name="list"),
    re_path(THREAD + "reply/$", views.reply, name="reply"),
    re_path(THREAD + "feed/$", thread_feed, name="feed"),
    re_path(THREAD + "(?P<verb>close|open)/$", views.switch, name="switch"),
    re_path(COMMENT + "$", views.find, name="find"),
    re_path(COMMENT + "edit/$", views.edit, name="edit"),
    re_path(COMMENT + "delete/$", views.delete, name="delete"),
    re_path(COMMENT + "report/$", views.report, name="report"),
    re_path(COMMENT + "(?P<verb>approve|hide)/$", views.moderate, name="moderate"),
    re_path("^replies/$", reply_views.inbox, name="replies"),
    re_path("^replies/start/$", reply_views.start_mine, name="start-mine"),
    re_path("^replies/stop/$", reply_views.stop_mine, name="stop-mine"),
    re_path("^confirm/" + KEY, reply_views.confirm, name="confirm"),
    re_path("^unsubscribe/" + KEY, reply_views.unsubscribe, name="unsubscribe"),
]
