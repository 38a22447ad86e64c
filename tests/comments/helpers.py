"""A reader who uses the site's own forms, and a reader's view of HTML."""

import re
from html import unescape

from django.contrib.auth.models import User
from django.db import transaction
from django.test import Client

from comments import bookkeeping, markup
from comments.models import Comment
from tests.support.web import Html

KEY = "game:1"
URL = f"/comments/{KEY}/"
HTMX = {"HX-Request": "true"}


def text_of(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def box(response):
    """What a browser would show in the comment form's box."""
    form = response.text.partition('id="comment-form"')[2]
    return unescape(re.search(r"<textarea[^>]*>\n(.*?)</textarea>", form, re.DOTALL)[1])


def shown(response):
    """The ids of the comments on a page."""
    elements = Html(response.text).elements
    return [int(attrs["id"].split("-")[1]) for tag, attrs in elements if tag == "article"]


class Reader(Client):
    def __init__(self, address="192.0.2.1", **defaults):
        super().__init__(enforce_csrf_checks=True, REMOTE_ADDR=address, **defaults)

    def form(self, url=URL):
        return Html(self.get(url).text).forms["comment-form"]

    def send(self, body, name="Ada", form=None, headers=None, **fields):
        action, hidden = form or self.form()
        return self.post(action, hidden | {"name": name, "body": body} | fields, headers=headers)

    def say(self, body="Hello", to=None, url=URL, **fields):
        response = self.send(body, form=self.form(f"{url}?reply={to.pk}" if to else url), **fields)
        assert response.status_code == 302, text_of(response.text)
        return Comment.objects.get(pk=response.url.rpartition("-")[2])

    def act(self, path, headers=None, **fields):
        token = {"csrfmiddlewaretoken": self.token()}
        return self.post(path, token | fields, headers=headers)

    def do(self, verb, comment, **fields):
        return self.act(f"/comments/{comment.pk}/{verb}/", **fields)

    def token(self):
        if "csrftoken" not in self.cookies:
            self.get(URL)
        return self.cookies["csrftoken"].value


def sign_in(reader, user=None):
    user = user or User.objects.create_superuser("owner")
    reader.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return reader


@transaction.atomic
def fill(count, key=KEY, body="Comment number {}", **fields):
    """Many comments at once, without the requests."""
    thread = bookkeeping.lock(key)
    texts = [body.format(n) for n in range(1, count + 1)]
    fields = {"name": "Ada", "listed": True} | fields
    made = Comment.objects.bulk_create(
        Comment(thread=thread, body=text, html=markup.render(text).html, **fields) for text in texts
    )
    for comment in made:
        comment.root = comment.parent.root if comment.parent else comment.pk
    Comment.objects.bulk_update(made, ["root"])
    bookkeeping.settle(thread, [])
    return made
