"""A visitor without a browser: keeps cookies and posts forms to a real server."""

import urllib.error
import urllib.parse
import urllib.request
from dataclasses import dataclass
from email.message import Message
from functools import cached_property
from html.parser import HTMLParser
from http.cookiejar import CookieJar


class Html(HTMLParser):
    """Just enough of a page to fill in its forms and read its attributes."""

    def __init__(self, text):
        super().__init__()
        self.elements, self.forms, self._form = [], {}, None
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.elements.append((tag, attrs))
        if tag == "form":
            self._form = self.forms[attrs.get("id")] = (attrs.get("action"), {})
        elif tag == "input" and attrs.get("type") == "hidden" and self._form:
            self._form[1][attrs["name"]] = attrs.get("value") or ""

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None

    def by_id(self, name):
        return next((attrs for _, attrs in self.elements if attrs.get("id") == name), None)

    def squares(self):
        """{(row, col): data-state} for each square's button."""
        return {
            tuple(map(int, attrs["value"].split(","))): attrs["data-state"]
            for _, attrs in self.elements
            if attrs.get("name") == "square"
        }


@dataclass
class Answer:
    status: int
    text: str
    headers: Message
    url: str

    @cached_property
    def html(self):
        return Html(self.text)


class Visitor:
    def __init__(self, url, cookies=None):
        self.url = url
        self.cookies = CookieJar() if cookies is None else cookies
        self.opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor(self.cookies)
        )

    def request(self, path, fields=None, headers=None):
        body = None if fields is None else urllib.parse.urlencode(fields).encode()
        request = urllib.request.Request(self.url + path, body, headers or {})
        try:
            response = self.opener.open(request, timeout=30)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            text = response.read().decode(errors="replace")
            return Answer(response.status, text, response.headers, response.url)

    def get(self, path="/", headers=None):
        return self.request(path, headers=headers)

    def submit(self, page, form, headers=None, **fields):
        """Post a form's hidden fields, and these, to its action."""
        action, hidden = page.html.forms[form]
        return self.request(action.split("#")[0], hidden | fields, headers)
