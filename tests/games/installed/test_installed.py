import pytest
from django.contrib.sessions.models import Session
from django.contrib.staticfiles import finders
from PIL import Image

pytestmark = pytest.mark.django_db


def test_the_manifest_opens_the_game_full_screen_with_icons_of_the_stated_sizes(client):
    assert 'rel="manifest" href="/manifest.webmanifest"' in client.get("/").text
    manifest = client.get("/manifest.webmanifest").json()

    assert (manifest["start_url"], manifest["display"]) == ("/", "standalone")
    assert {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]} == {
        ("192x192", "any"),
        ("512x512", "any"),
        ("512x512", "maskable"),
    }
    for icon in manifest["icons"]:
        with Image.open(finders.find(icon["src"].removeprefix("/static/"))) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]


@pytest.mark.parametrize("path", ["/manifest.webmanifest", "/worker.js", "/offline/"])
def test_what_a_browser_keeps_holds_nothing_of_a_player(client, path):
    response = client.get(path)

    assert response.status_code == 200
    assert not response.wsgi_request.session.accessed
    assert "csrf" not in response.text
    assert not Session.objects.exists()


def test_a_new_offline_page_makes_a_new_worker(client, settings):
    before = client.get("/worker.js")
    settings.SITE_NAME = "Another name"

    assert before["Cache-Control"] == "no-cache"
    assert client.get("/worker.js").text != before.text
