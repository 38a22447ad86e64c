import re
from datetime import timedelta

import feedparser
import pytest
from django.db import connection
from django.template import Context, Template
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from clearfield.hooks import chores
from comments import bookkeeping
from comments.models import Comment
from tests.support.web import Html

from .helpers import HTMX, KEY, URL, fill, shown, text_of


def test_the_tag_needs_no_database_and_links_to_the_thread():
    section = Template("{% load comments %}{% comment_thread 'game:1' %}").render(Context())

    assert Html(section).by_id("comments") is not None
    assert "Loading comments…" in section
    assert f'<a href="{URL}">' in section


def test_the_tag_names_a_bad_key():
    with pytest.raises(ValueError, match="article:12"):
        Template("{% load comments %}{% comment_thread 'my-slug' %}").render(Context())


def test_counts_hold_only_published_comments_and_take_one_query(ada, django_assert_num_queries):
    first = ada.say()
    ada.say(to=first)
    ada.say(homepage="x")
    ada.do("delete", first)
    context = Context({"keys": [KEY, "article:9"]})

    with django_assert_num_queries(1):
        Template("{% load comments %}{% comment_counts keys as counts %}").render(context)

    assert context["counts"] == {KEY: 1, "article:9": 0}


def test_replies_follow_their_comment_and_go_no_deeper_than_one_step(ada, bob):
    first, second = ada.say(), ada.say()
    chain = [first]
    for _ in range(4):
        chain.append(bob.say(to=chain[-1], name="Bob"))

    page = ada.get(URL)

    assert shown(page) == [comment.pk for comment in [*chain, second]]
    classes = [attrs["class"] for tag, attrs in Html(page.text).elements if tag == "article"]
    assert classes == ["comment", *["comment reply"] * 4, "comment"]
    assert text_of(page.text).count("to Bob") == 3


def test_pages_hold_fifty_and_every_comment_once(ada):
    first, *rest = fill(70)
    replies = fill(50, parent=first)

    pages = [shown(ada.get(f"{URL}?page={number}")) for number in (1, 2, 3)]

    assert list(map(len, pages)) == [50, 50, 20]
    assert [pk for page in pages for pk in page] == [each.pk for each in [first, *replies, *rest]]


def test_a_link_to_a_comment_finds_it_after_it_has_moved_to_another_page(ada):
    comments = fill(51)
    fiftieth, last = (comment.get_absolute_url() for comment in comments[-2:])
    assert shown(ada.get(last)) == [comments[-1].pk]
    assert len(shown(ada.get(fiftieth))) == 50

    ada.say(to=comments[0])

    assert shown(ada.get(fiftieth)) == [comment.pk for comment in comments[-2:]]
    assert ada.get(f"/comments/{comments[-1].pk}/").url == last


def test_a_link_to_a_comment_that_has_gone_says_so(ada):
    assert "no longer here" in ada.get(f"{URL}?at=12345").text


@pytest.mark.parametrize("who", ["ada", "owner"])
def test_a_full_page_takes_no_more_queries_than_a_short_one(request, who):
    reader = request.getfixturevalue(who)
    first = reader.say()

    def queries():
        with CaptureQueriesContext(connection) as captured:
            page = reader.get(URL, headers=HTMX)
        return len(shown(page)), len(captured)

    fill(1, status="held", listed=False, visitor=first.visitor)
    _, few = queries()
    fill(120, parent=reader.say(to=first))
    fill(5, status="held", listed=False, visitor=first.visitor, parent=first)

    assert queries() == (50, few)


@pytest.mark.parametrize(
    ("minutes", "words"), [(-1, "just now"), (1, "1 minute ago"), (200, "3 hours ago")]
)
def test_a_time_is_an_age_with_the_exact_moment_behind_it(ada, minutes, words):
    then = timezone.now() - timedelta(minutes=minutes)
    fill(1, created=then)

    page = ada.get(URL).text

    assert f'<time datetime="{then:%Y-%m-%dT%H:%M:%SZ}"' in page
    assert f">{words}</time>" in page


def test_the_feed_is_atom_with_the_newest_published_comments_as_typed(ada):
    fill(60)
    ada.say("Held", homepage="x")
    comment = ada.say("<b>hi</b> \x0b [tips](/tips/)", name="<b>me</b>\x01")

    feed = feedparser.parse(ada.get(f"{URL}feed/").content)

    assert (feed.version, feed.bozo, len(feed.entries)) == ("atom10", False, 50)
    entry = feed.entries[0]
    assert entry.link == f"http://testserver{comment.get_absolute_url()}"
    assert entry.title_detail.type == "text/plain"
    assert entry.title == "Comment by <b>me</b>\ufffd"
    assert text_of(entry.summary) == "<b>hi</b> \ufffd tips"
    assert 'href="http://testserver/tips/"' in entry.summary
    assert feed.entries[1].link.endswith(str(Comment.objects.get(body="Comment number 60").pk))


def test_newest_first_turns_the_conversations_round_and_is_kept_through_a_post(ada):
    first, *rest = fill(70)
    replies = fill(40, parent=first)
    newest = f"{URL}?order=newest"

    pages = [shown(ada.get(f"{newest}&page={number}")) for number in (1, 2, 3)]

    expected = [each.pk for each in [*reversed(rest), first, *replies]]
    assert [pk for page in pages for pk in page] == expected
    for place in (49, 50, 99, 100):
        assert shown(ada.get(f"{newest}&at={expected[place]}")) == pages[place // 50]
    after = ada.get(ada.send("New", order="newest").url)
    assert shown(after)[:2] == [Comment.objects.get(body="New").pk, rest[-1].pk]


def test_a_brief_thread_shows_its_last_five_until_an_earlier_one_is_wanted(ada):
    ids = [comment.pk for comment in fill(60)]
    brief = HTMX | {"Comments-Brief": "1"}

    assert shown(ada.get(URL, headers=brief)) == ids[-5:]
    assert "Show all 60 comments" in ada.get(URL, headers=brief).text
    assert shown(ada.get(f"{URL}?at={ids[3]}", headers=brief)) == ids[:50]
    assert shown(ada.send("New", order="latest", headers=HTMX))[:-1] == ids[-4:]


@pytest.mark.parametrize(
    ("name", "initial"),
    [
        ("🇳🇿 Kim", "🇳🇿"),
        ("👩‍🚀 Kim", "👩‍🚀"),
        ("\u200f כים", "כ"),
        ("नीरज", "नी"),
        ("ßo", "S"),
        ("kim", "K"),
    ],
)
def test_the_tile_shows_the_first_visible_character_whole(ada, name, initial):
    fill(1, name=name)

    assert f'data-initial="{initial}"' in ada.get(URL).text


def test_html_from_an_older_markup_is_rendered_again(ada):
    fill(60, body="答案是||左上角||哦 {}")
    Comment.objects.update(html="<p>old</p>")

    bookkeeping.render_again()

    assert bookkeeping.render_again in chores.registry
    assert all("<details>" in comment.html for comment in Comment.objects.all())


def test_comments_of_one_shape_show_their_own_values_and_each_reader_their_own_buttons(
    ada, bob, owner
):
    first = ada.say("9" * 18, name="{name} %(pk)s")
    second = bob.say("Second", name='"><i>')

    def buttons(reader):
        footers = re.findall(r"<footer.*?</footer>", reader.get(URL, headers=HTMX).text, re.DOTALL)
        return [text_of(footer).split() for footer in footers]

    assert buttons(ada) == [["Reply", "Edit", "Delete"], ["Reply", "Report"]]
    assert buttons(bob) == buttons(ada)[::-1]
    assert buttons(owner) == [["Reply", "Hide"]] * 2
    page = bob.get(URL).text
    assert all(text in text_of(page) for text in (first.body, first.name, second.name))
    assert f'href="/comments/{second.pk}/edit/?open"' in page

    # As another worker would, which cannot clear this one's caches.
    Comment.objects.filter(pk=first.pk).update(status="hidden")
    assert first.name not in bob.get(URL).text
