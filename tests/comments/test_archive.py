import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from clearfield.hooks import data_holders
from clearfield.models import Player
from comments import archive, moderation
from comments.models import Block, Comment, Erased, Link, Policy, Report, Thread

from .helpers import URL, Reader, shown


def run(*arguments):
    out = StringIO()
    call_command(*map(str, arguments), stdout=out)
    return out.getvalue()


def snapshot():
    def rows(model):
        found = model.objects.order_by("pk").values()
        return list(found) if model is Comment else [row | {"id": None} for row in found]

    return [rows(model) for model in (Thread, Comment, Erased, Link, Report, Block, Policy)]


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

    assert "Loaded 6 comments" in run("import_comments", path)
    assert "Loaded 0 comments" in run("import_comments", path)

    assert Comment.objects.get(pk=before[1][-1]["id"]).body == "Here first"
    assert Block.objects.get().comment.body == "Spam"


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


def test_what_was_deleted_erased_or_lifted_since_the_export_stays_so(ada, bob, owner, tmp_path):
    path, spammer = tmp_path / "comments.json", Reader("192.0.2.9")
    mine = ada.say("Regrettable", name="Wilhelmina")
    reply = bob.say("The reply", to=mine)
    ada.do("report", reply)
    moderation.block(Comment.objects.filter(pk=spammer.say("Spam").pk))
    Policy.objects.create(hold_all=True)
    run("export_comments", path)
    data_holders.erase_all(mine.visitor)
    moderation.erase(Comment.objects.filter(body="Spam"))
    owner.act(f"/admin/comments/block/{Block.objects.get().pk}/delete/", post="yes")
    Policy.objects.update(hold_all=False)
    before = snapshot()

    said = run("import_comments", path)

    assert said == "Loaded 0 comments; 1 was already here.\nSkipped 2: 2 deleted on this site.\n"
    assert snapshot() == before
    assert not Player.objects.filter(pk=mine.visitor).exists()


def test_a_site_that_moves_remembers_what_it_deleted(ada, tmp_path):
    comment = ada.say("Regrettable")
    run("export_comments", tmp_path / "old")
    ada.do("delete", comment)
    run("export_comments", tmp_path / "new")
    Erased.objects.all().delete()

    run("import_comments", tmp_path / "new")
    run("import_comments", tmp_path / "old")

    assert not Comment.objects.exists()


def test_only_a_clashing_comment_and_its_later_replies_get_new_ids(ada, bob, tmp_path):
    path = tmp_path / "comments.json"
    first = ada.say("First")
    clashing = bob.say("Clashing", to=first)
    other = ada.say("Other")
    ada.say("Later", to=first)
    run("export_comments", path)
    Comment.objects.all().delete()
    Comment.objects.create(pk=clashing.pk, thread=Thread.objects.create(key="article:1"))

    run("import_comments", path)

    ids = shown(bob.get(URL))
    assert [Comment.objects.get(pk=pk).body for pk in ids] == [
        "First",
        "Clashing",
        "Later",
        "Other",
    ]
    assert (ids[0], ids[3]) == (first.pk, other.pk)


def test_the_first_releases_file_loads_in_any_order_and_encoding(exported):
    path, before = exported
    data = json.loads(path.read_bytes())
    del data["erased"]
    for comment in data["comments"]:
        del comment["origin"], comment["form_copy"]
    data["comments"].reverse()
    padded = {"note": "x" * 200_000, **dict(reversed(data.items()))}
    path.write_text(json.dumps(padded, ensure_ascii=False), encoding="utf-16")
    Player.objects.all().delete()

    run("import_comments", path)

    assert snapshot()[1] == [row | {"form_copy": ""} for row in before[1]]
    assert Player.objects.count() == 4


def test_json_that_is_cut_short_loads_nothing_and_its_line_is_named(exported):
    path, _ = exported
    path.write_text("\n".join(path.read_text().split("\n")[:60]))

    with pytest.raises(CommandError, match=r"not JSON.* on line 60"):
        run("import_comments", path)

    assert not Thread.objects.exists()


def test_a_program_can_load_what_it_dumped(exported):
    data = json.loads(exported[0].read_bytes())

    assert (archive.load(data), archive.load(archive.dump())) == ((6, 0), (0, 6))
