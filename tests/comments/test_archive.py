import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from comments import moderation
from comments.models import Block, Comment, Link, Policy, Report, Thread

from .helpers import Reader


def run(*arguments):
    out = StringIO()
    call_command(*map(str, arguments), stdout=out)
    return out.getvalue()


def snapshot():
    def rows(model):
        found = model.objects.order_by("pk").values()
        return list(found) if model is Comment else [row | {"id": None} for row in found]

    return [rows(model) for model in (Thread, Comment, Link, Report, Block, Policy)]


@pytest.fixture
def exported(ada, bob, owner, tmp_path):
    """A file with one of everything, what the database held, and the database emptied."""
    first = ada.say("To be deleted")
    reply = bob.say("# # 1\n* 2 1\n\nשלום 💣 https://example.org/", to=first, name="नीरज")
    owner.say("Thanks", to=reply)
    ada.do("edit", ada.say("Frist"), name="Ada", body="First")
    ada.do("delete", first)
    ada.do("report", reply)
    ada.say("Held", homepage="x")
    moderation.block(Comment.objects.filter(pk=Reader("192.0.2.9").say("Spam").pk))
    Thread.objects.update(closed=True)
    Policy.objects.create(hold_all=True)
    path, before = tmp_path / "comments.json", snapshot()
    assert "Wrote 6 comments" in run("export_comments", path)
    assert json.loads(run("export_comments")) == json.loads(path.read_bytes())
    for model in (Block, Comment, Thread, Policy):
        model.objects.all().delete()
    return path, before


def test_an_export_loads_back_whole_and_loading_it_twice_adds_nothing(exported):
    path, before = exported

    assert "Loaded 6 comments" in run("import_comments", path)
    assert snapshot() == before
    assert "Loaded 0 comments; 6 were already here" in run("import_comments", path)
    assert snapshot() == before


def test_new_comments_get_ids_after_the_loaded_ones(exported, ada):
    path, _ = exported
    data = json.loads(path.read_bytes())
    data["comments"].append(data["comments"][1] | {"id": 900_000, "body": "<b>", "html": "<b>"})
    path.write_text(json.dumps(data), encoding="utf-8-sig")

    run("import_comments", path)
    Thread.objects.update(closed=False)

    assert Comment.objects.get(pk=900_000).html == "<p>&lt;b&gt;</p>"
    assert ada.say().pk > 900_000


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"status": "famous"}, 'bad "status"'),
        ({"created": "2026-01-01T00:00"}, "no offset"),
        ({"created": 5}, 'bad "created"'),
        ({"name": "n" * 61}, 'bad "name"'),
        ({"name": None}, "cannot be null"),
        ({"body": "a\0"}, "NUL"),
        ({"body": "\ud800"}, 'bad "body"'),
        ({"body": "x" * 4001}, "longer than"),
        ({"id": 10**30}, 'bad "id"'),
        ({"parent": 987_654}, "answers no earlier comment"),
        ({"thread": "game:7"}, "thread that is in the file"),
    ],
)
def test_a_damaged_file_loads_nothing_and_names_the_fault(exported, change, cause):
    path, _ = exported
    data = json.loads(path.read_bytes())
    data["comments"][-1] |= change
    path.write_text(json.dumps(data))

    with pytest.raises(CommandError, match=cause):
        run("import_comments", path)

    assert not Thread.objects.exists()


def test_a_load_never_overwrites_another_comment(exported):
    path, before = exported
    thread = Thread.objects.create(key="game:1")
    Comment.objects.create(pk=before[1][-1]["id"], thread=thread, body="Here first")

    with pytest.raises(CommandError, match="already has another comment"):
        run("import_comments", path)

    assert Comment.objects.get().body == "Here first"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "Cannot read"),
        ("{", "not JSON"),
        ("[]", "not a file made by"),
        ('{"format": "clearfield-comments", "version": "1"}', "version '1'; this reads 1"),
    ],
)
def test_a_file_that_is_no_export_is_named_as_such(db, tmp_path, content, cause):
    if content:
        (tmp_path / "file").write_text(content)

    with pytest.raises(CommandError, match=cause):
        run("import_comments", tmp_path / "file")
