from django.urls import re_path

from clearfield.threads import KEY_PATTERN

from . import views
from .feeds import thread_feed

THREAD = rf"^(?P<key>{KEY_PATTERN})/"
COMMENT = r"^(?P<pk>[1-9][0-9]{0,17})/"

app_name = "comments"
urlpatterns = [
    re_path(THREAD + "$", views.thread),
    re_path(THREAD + "list/$", views.page_of),
    re_path(THREAD + "reply/$", views.reply),
    re_path(THREAD + "feed/$", thread_feed),
    re_path(THREAD + "(?P<verb>close|open)/$", views.switch),
    re_path(COMMENT + "$", views.find),
    re_path(COMMENT + "edit/$", views.edit),
    re_path(COMMENT + "delete/$", views.delete),
    re_path(COMMENT + "report/$", views.report),
    re_path(COMMENT + "(?P<verb>approve|hide)/$", views.moderate),
]
