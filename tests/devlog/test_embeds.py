"""What the page says of a video or game. Nothing here fetches one."""

import re
from html import unescape

import feedparser
import pytest

from .test_admin import ARTICLES, FORM

pytestmark = pytest.mark.usefixtures("write")

VIDEO = "abcDEF123_-"
YOUTUBE = f"https://www.youtube-nocookie.com/embed/{VIDEO}?autoplay=1"
PEERTUBE = "kkGMgK9ZtnKfYAgnEtQxbv"


def frames(response):
    return [unescape(each) for each in re.findall('data-frame="(.*?)"', response.text)]


@pytest.mark.parametrize(
    ("line", "frame"),
    [
        (f"::embed https://www.youtube.com/watch?list=a&v={VIDEO} A <b>title</b>", YOUTUBE),
        (f"::embed https://youtu.be/{VIDEO}?si=track&t=1m30s", f"{YOUTUBE}&start=90"),
        (f"::Embed <https://youtube.com/shorts/{VIDEO}> مرحبا", YOUTUBE),
        (f'<iframe width="560" src="//www.youtube.com/embed/{VIDEO}"></iframe>', YOUTUBE),
        (
            "::embed https://vimeo.com/12/ab",
            "https://player.vimeo.com/video/12?autoplay=1&dnt=1&h=ab",
        ),
        (
            f"::embed https://tube.example/w/{PEERTUBE}",
            f"https://tube.example/videos/embed/{PEERTUBE}?autoplay=1&p2p=0&start=0",
        ),
        (
            "::embed https://itch.io/embed-upload/12?color=3",
            "https://itch.io/embed-upload/12?color=3",
        ),
        ("::embed https://games.example/a/#b A | B", "https://games.example/a/#b"),
    ],
)
def test_a_line_is_a_card_whose_frame_alone_the_policy_allows(client, write, settings, line, frame):
    settings.EMBED_ORIGINS = ["https://games.example"]
    write(body=f"Before.\n{line}\nAfter.")

    response = client.get("/devlog/hello/")

    assert frames(response) == [frame]
    assert not re.search("<iframe|<b>title", response.text)
    usual = client.get("/devlog/")["Content-Security-Policy"]
    origin = "/".join(frame.split("/")[:3])
    assert response["Content-Security-Policy"] == f"{usual}; frame-src {origin}"


def test_the_feed_has_a_link_and_so_has_the_page_once_the_host_is_off_the_list(client, write):
    write(body="::embed https://games.example/a My game")
    link = '<a href="https://games.example/a">My game</a>'

    assert link in feedparser.parse(client.get("/devlog/feed/").content).entries[0].content[0].value
    assert link in client.get("/devlog/hello/").text
    assert "frame-src" not in client.get("/devlog/hello/")["Content-Security-Policy"]


@pytest.mark.parametrize(
    "address",
    [
        "",
        "javascript:alert(1)",
        "https://elsewhere.example/game",
        f"https://youtube.com.example/watch?v={VIDEO}",
        f"https://tube.example;script-src/w/{PEERTUBE}",
        "https://www.youtube.com/@channel",
        "http://[",
    ],
)
def test_any_other_address_is_refused(admin_client, client, write, address):
    body = f"::embed {address}"
    write(body=body)

    assert "cannot be embedded" in admin_client.post(f"{ARTICLES}add/", FORM | {"body": body}).text
    assert not re.search('data-frame|href="javascript', client.get("/devlog/hello/").text)


def test_a_games_own_page_on_itch_says_where_the_address_is(admin_client):
    form = FORM | {"body": "::embed https://someone.itch.io/game"}

    assert "Embed game" in admin_client.post(f"{ARTICLES}add/", form).text


def test_code_and_comments_cannot_embed(client, write):
    line = f"::embed https://youtu.be/{VIDEO}"
    thread = f"/comments/{write(body=f'```{chr(10)}{line}').thread_key}/"

    posted = client.post(thread, {"name": "A", "body": line}, follow=True)

    assert "::embed" in client.get(thread).text
    assert (
        frames(posted) == frames(client.get(thread)) == frames(client.get("/devlog/hello/")) == []
    )
