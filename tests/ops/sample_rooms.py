"""What a site holds from release 1.2.0 on: rooms, offline games, pages, tags and an own look."""

import json
import time
from urllib.parse import quote

from tests.support.server import eventually

from .people import Person, phase, reads, shell

TAGLINE = "Mines, and 地雷"
TAG = "поле"
_SIZE = {"level": "custom", "rows": 4, "cols": 4, "layout": "..*.......*....*"}
_WRITE = f"""
import io
from django.utils import timezone
from PIL import Image
from clearfield.appearance import files, logos
from clearfield.models import Appearance, Erasure, Player
from comments.models import Subscription
from devlog.models import Article
from games.races.models import Member

Image.new("RGB", (512, 512), "teal").save(picture := io.BytesIO(), "PNG")
picture.seek(0)
logo = logos.tile(picture)
Appearance.objects.create(
    tagline="{TAGLINE}", accent="#7a3cc8", menu_links="About /about/",
    logo=logo, logo_version=files.version(logo),
)
shown = dict(summary="Why.", status="published", published_at=timezone.now())
Article.objects.create(title="About", slug="about", body="A small site.", kind="page", **shown)
Article.objects.create(
    title="Угол", slug="ugol", body="Три соседа.", language="ru", tags="{TAG}", **shown
)
Subscription.objects.create(
    player=Member.objects.get(maker=True).player, email="reader@example.org", confirmed=True,
    confirm_key="c" * 32, stop_key="s" * 32, site="https://example.org", language="ja",
)
Erasure.objects.create(player=Player.objects.create(pk="e" * 32))  # a deletion that was cut short
"""
_UNSEEN = """
import json
from clearfield.hooks.data_holders import finish_erasures
from clearfield.models import Player
from comments.models import Subscription
finish_erasures()
languages = list(Subscription.objects.values_list("language", flat=True))
print(json.dumps([languages, Player.objects.filter(pk="e" * 32).exists()]))
"""


def fill(server):
    """For a site that has no room yet. Returns what `check` looks for."""
    maker, guest = Person(server.url), Person(server.url)
    lobby = maker.submit(maker.get("/races/"), "new-race", level="beginner", mode="together")
    room = lobby.url.removeprefix(server.url)
    guest.submit(guest.get(room), "race-join")
    _start_round(maker, room)
    guest.play_on(guest.get(), 10)
    shared = _run_of(maker.get())
    _start_round(maker, room, mode="race")
    guest.get()
    for racer in (maker, guest):
        racer.play_on(racer.get(), 10)

    won = _send_offline_game(maker, "a", "o0,0@0 o0,3@400 o1,2@900 o1,3@1200 o2,3@1500 o3,2@1900")
    lost = _send_offline_game(maker, "b", "o0,0@0 o0,2@700")
    maker.submit(maker.get("/settings/"), "settings", square_pixels=31)
    page = maker.move(maker.begin("expert"), "open", (8, 8))
    while phase(page) == "playing":
        covered = (at for at, state in page.html.squares().items() if state == "covered")
        page = maker.move(page, "open", next(covered))
    maker.get("/my-games/")  # which stores the cause of that loss
    shell(server, _WRITE)
    return {
        "room": room,
        "session": maker.session_key,
        "runs": [shared, won, lost],
        "wins": _wins(maker, room),
        "clicks": _clicks(maker, won),
    }


def check(server, facts):
    maker = Person(server.url)
    maker.resume(facts["session"])
    assert maker.get().html.by_id("game")["data-pixels"] == "31"
    history = maker.get("/my-games/")
    assert all(run in history.text for run in facts["runs"])
    assert _clicks(maker, facts["runs"][1]) == facts["clicks"]
    assert _wins(maker, facts["room"]) == facts["wins"]

    reader = Person(server.url)
    about = reader.get("/about/")
    assert reads(about, "A small site.") and reads(about, TAGLINE)
    (icon,) = {it["href"] for _, it in about.html.elements if it.get("rel") == "icon"}
    assert not icon.startswith("/static/") and reader.get(icon).status == 200
    for address in (f"/devlog/tags/{quote(TAG)}/", f"/devlog/?q={quote('соседа')}"):
        assert "/devlog/ugol/" in reader.get(address).text
    assert shell(server, _UNSEEN) == [["ja"], False]


def _start_round(person, room, **choice):
    person.submit(person.get(room), "race-start", **choice)
    eventually(lambda: phase(person.get()) == "playing")


def _run_of(page):
    links = (attrs.get("href") or "" for _, attrs in page.html.elements)
    return next(link for link in links if link.startswith("/runs/")).split("/")[2]


def _send_offline_game(person, letter, moves):
    token = person.get().html.forms["board"][1]["csrfmiddlewaretoken"]
    game = {"id": letter * 32, "moves": moves, "started": round(time.time() - 60) * 1000, **_SIZE}
    answer = person.request("/offline/games/", {"csrfmiddlewaretoken": token, **game})
    return json.loads(answer.text)["run"]


def _wins(person, room):
    return sorted(it["data-wins"] for _, it in person.get(room).html.elements if "data-wins" in it)


def _clicks(person, run):
    clicks = person.get(f"/runs/{run}/review/").html.by_id("clicks")
    return [clicks["data-clicks"], clicks["data-fewest"]]
