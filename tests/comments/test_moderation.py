import pytest
from django.contrib.auth.models import Permission, User

from comments.models import Block, Comment, Report, Thread
from tests.support.web import Html

from .helpers import KEY, URL, Reader, box, shown, sign_in, text_of

QUEUE = "/admin/comments/comment/"


def bulk(owner, action, *rows, at=QUEUE, **fields):
    chosen = [row.pk for row in rows]
    assert owner.act(at, action=action, _selected_action=chosen, **fields).status_code == 302


def queue(owner, query):
    return list(owner.get(f"{QUEUE}?{query}").context["cl"].result_list)


def test_reports_reach_the_queue_but_never_remove_a_comment(ada, owner):
    comment, _ = ada.say("Reported"), ada.say("Left alone")
    for reader in [Reader(f"198.51.100.{n}") for n in range(10)]:
        reader.do("report", comment)
        answer = reader.do("report", comment)

    assert "You have reported this comment" in reader.get(answer.url).text
    assert Report.objects.count() == 10
    assert comment.pk in shown(ada.get(URL))
    assert [(row, row.open_reports) for row in queue(owner, "queue=waiting")] == [(comment, 10)]

    bulk(owner, "approve", comment)
    reader.do("report", comment)
    assert queue(owner, "queue=waiting") == []


def test_the_queue_is_searched_and_acted_on_in_bulk(ada, bob, owner):
    one, two = ada.say("Pills", homepage="x"), bob.say("Fine", name="Bob", homepage="x")
    assert queue(owner, "queue=waiting") == [two, one]
    assert (queue(owner, "q=pills"), queue(owner, "q=bob")) == ([one], [two])

    bulk(owner, "approve", one, two)
    assert shown(Reader().get(URL)) == [one.pk, two.pk]

    bulk(owner, "hide", one)
    assert shown(Reader().get(URL)) == [two.pk]

    bulk(owner, "delete_selected", one, two, post="yes")
    assert not Comment.objects.exists()


def test_a_blocked_writer_is_refused_until_unblocked_and_their_neighbours_are_held(ada, owner):
    bulk(owner, "block", ada.say(), owner.say())

    refused = ada.send("Again")
    assert (refused.status_code, box(refused)) == (403, "Again")
    assert "blocked" in refused.text
    assert Reader().say().status == "held"
    assert "Hello" in owner.get("/admin/comments/block/").text

    bulk(owner, "unblock", Block.objects.get(), at="/admin/comments/block/")
    assert ada.say().status == "published"


def test_html_is_shown_as_typed_in_the_admin(ada, owner):
    comment = ada.say("<b>hi</b>", name="<b>me</b>")
    bulk(owner, "block", comment)

    for path in (QUEUE, f"{QUEUE}{comment.pk}/change/", "/admin/comments/block/"):
        page = owner.get(path).text
        assert "<b>" not in page
        assert "<b>hi</b>" in text_of(page)
        assert "<b>me</b>" in text_of(page)


@pytest.mark.parametrize(("button", "status"), [("_approve", "published"), ("_hide", "hidden")])
def test_a_comments_own_admin_page_has_the_actions(ada, owner, button, status):
    path = f"{QUEUE}{ada.say(homepage='x').pk}/change/"
    assert f'name="{button}"' in owner.get(path).text

    owner.act(path, **{button: "1"})

    assert Comment.objects.get().status == status


def test_the_switches_in_the_admin_hold_everything_and_close_a_thread(ada, owner):
    owner.act(owner.get("/admin/comments/policy/").url, hold_all="on")
    assert ada.say().status == "held"

    form = ada.form()
    owner.act("/admin/comments/thread/game_3A1/change/", closed="on")
    assert ada.send("Late", form=form).status_code == 403


def test_the_admin_closes_a_thread_that_is_still_empty_but_not_one_without_a_page(owner):
    assert "No page has this key" in owner.act("/admin/comments/thread/add/", key="game:2").text

    owner.act("/admin/comments/thread/add/", key=KEY, closed="on")

    assert Thread.objects.values_list("key", "closed").get() == (KEY, True)
    assert "Minesweeper" in owner.get("/admin/comments/thread/").text


def test_the_owner_approves_hides_and_closes_from_the_thread(ada, bob, owner):
    comment = ada.say("Borderline", homepage="x")
    assert f"/comments/{comment.pk}/approve/" in owner.get(URL).text

    owner.do("approve", comment)
    reply = bob.say(to=comment)
    owner.do("hide", comment)
    owner.act(f"{URL}close/")

    page = bob.get(URL)
    assert shown(page) == [reply.pk]
    assert "Borderline" not in page.text
    assert "owner hid this comment" in page.text
    assert "Comments are closed here" in page.text
    assert ada.do("edit", comment, name="Ada", body="Back").status_code == 403


def test_only_active_staff_with_the_permission_can_moderate(ada):
    comment = ada.say()
    change = Permission.objects.get(codename="change_comment")

    def hides(name, allowed, **flags):
        user = User.objects.create_user(name, **flags)
        user.user_permissions.set([change] if allowed else [])
        return sign_in(Reader(), user).do("hide", comment).status_code == 302

    assert ada.do("hide", comment).status_code == ada.act(f"{URL}close/").status_code == 403
    assert not hides("staff", False, is_staff=True)
    assert not hides("outsider", True)
    assert not hides("retired", True, is_staff=True, is_active=False)
    assert hides("moderator", True, is_staff=True)


@pytest.mark.parametrize("status", ["published", "held", "hidden"])
def test_the_queue_filters_by_status(ada, owner, status):
    for each in ("published", "held", "hidden"):
        Comment.objects.filter(pk=ada.say(each).pk).update(status=each)

    listed = owner.get(f"/admin/comments/comment/?queue={status}").context["cl"].result_list

    assert [comment.body for comment in listed] == [status]


def test_the_queue_says_why_each_comment_is_in_it(ada, bob, owner):
    ada.say("Suspect", homepage="x")
    bob.do("report", ada.say("Rude"))

    queue = owner.get("/admin/comments/comment/?queue=waiting&o=2").text

    assert queue.index("Published. 1 report<") < queue.index("Held. The hidden trap field")


@pytest.mark.parametrize(("verb", "state"), [("close", "closed"), ("open", "open")])
def test_the_owner_is_told_that_a_thread_is_closed_or_open(owner, verb, state):
    assert f"Comments are now {state}." in owner.get(owner.act(f"{URL}{verb}/").url).text


@pytest.mark.parametrize("place", ["queue", "own page", "thread"])
def test_approving_a_comment_that_changed_meanwhile_is_refused(ada, owner, place):
    comment = ada.say("Harmless", homepage="x")
    own_page = f"{QUEUE}{comment.pk}/change/"
    read_at, send_to, fields = {
        "queue": (QUEUE, QUEUE, {"action": "approve", "_selected_action": comment.pk}),
        "own page": (own_page, own_page, {"_approve": "1"}),
        "thread": (URL, f"/comments/{comment.pk}/approve/", {}),
    }[place]

    def read():
        elements = Html(owner.get(read_at).text).elements
        return [attrs["value"] for _, attrs in elements if attrs.get("name") == "seen"]

    for spam in ("Buy pills", "Buy more pills"):
        seen = read()
        ada.do("edit", comment, name="Ada", body=spam)
        answer = owner.act(send_to, seen=seen, **fields)
        assert "has changed" in owner.get(answer.url).text
        assert Comment.objects.get().status == "held"

    owner.act(send_to, seen=read(), **fields)
    assert Comment.objects.get().status == "published"


def test_only_its_writer_is_told_that_a_comment_was_hidden(ada, bob, owner):
    bob.say()
    owner.do("hide", ada.say("Borderline"))

    assert "hid your comment" in ada.get(URL).text
    assert "Borderline" in ada.get(URL).text
    assert "Borderline" not in bob.get(URL).text


def test_deleting_in_bulk_asks_with_names_and_first_words(ada, owner):
    comment = ada.say("<b>Cheap</b> pills " + "and more " * 30, name="Wilhelmina")

    asked = owner.act(QUEUE, action="delete_selected", _selected_action=comment.pk).text

    assert "Wilhelmina: <b>Cheap</b> pills and more" in text_of(asked)
    assert "<b>" not in asked
