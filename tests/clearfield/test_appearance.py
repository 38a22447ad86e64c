"""The owner's tagline, logo, colour, links and files."""

import re
from io import BytesIO
from itertools import product

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from PIL import Image

from clearfield.appearance import colours
from clearfield.models import Appearance
from tests.support.games import HTMX, Player, laid
from tests.support.server import ROOT
from tests.support.web import Visitor

FORM = "/admin/clearfield/appearance/"
RED = (200, 0, 0)


def picture(colour=RED, size=(300, 300), kind="PNG", canvas=None):
    image = Image.new("RGB", size, colour)
    if canvas:
        image, drawn = Image.new("RGBA", canvas), image
        image.paste(drawn, (5, 5))
    image.save(file := BytesIO(), kind)
    return file.getvalue()


@pytest.fixture
def choose(admin_client):
    """Saves the admin's form, and gives its errors."""

    def save(logo=None, **fields):
        if logo is not None:
            fields["new_logo"] = SimpleUploadedFile("logo", logo)
        answer = admin_client.post(admin_client.get(FORM).url, fields)
        return answer.context["adminform"].form.errors if answer.status_code == 200 else {}

    return save


@pytest.fixture
def custom(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "custom").mkdir()
    return tmp_path / "custom"


def page():
    return Client().get("/privacy/").text


def part(name):
    return re.search(rf"<{name}\b.*</{name}>", page(), re.S)[0]


def fetched(address):
    return Image.open(BytesIO(Client().get(address).content)).convert("RGB")


def middle(image):
    return image.getpixel((image.width // 2, image.height // 2))


def test_emptying_every_field_brings_back_the_site_as_it_was(choose):
    before = page()
    assert not choose(picture(), tagline="Hi", accent="teal", menu_links="A /a/")
    assert page() != before

    assert not choose(remove_logo="on")

    assert page() == before
    assert "/appearance/" not in before
    assert Client().get("/appearance/small.png").status_code == 404


def test_a_change_shows_at_once_in_every_worker(site, choose):
    for tagline in ("Small games", "小さなゲーム"):
        choose(tagline=tagline)
        assert all(tagline in Visitor(site.url).get("/privacy/").text for _ in range(6))


def test_the_owners_words_stay_text(choose):
    choose(tagline='"><b>Mine', footer_links='<i>x /"><b>')

    assert "&quot;&gt;&lt;b&gt;Mine" in part("footer")
    assert not re.search("<[bi]>", page())
    assert Client().get("/").text.count('description" content="&quot;&gt;&lt;b&gt;Mine"') == 2


def test_a_move_reads_nothing_of_it(choose):
    choose(picture(), tagline="Hi", accent="teal")
    player = Player(Client(), laid())
    shown = player.page()

    with CaptureQueriesContext(connection) as queries:
        assert player.submit("board", shown, HTMX, square="0,0").status_code == 200

    assert not [query for query in queries if "appearance" in query["sql"]]


@pytest.mark.parametrize(
    ("line", "address"),
    [
        ("About me /about/", "/about/"),
        ("  About me:\t/about/ \r\n\r\n", "/about/"),
        ("About me | example.org/me", "https://example.org/me"),
        ("[About me](https://example.org/@me)", "https://example.org/@me"),
        ("About me me@example.org", "mailto:me@example.org"),
        ("About me mailto:me@example.org", "mailto:me@example.org"),
    ],
)
def test_links_are_taken_as_people_type_them(choose, line, address):
    assert not choose(menu_links=line, footer_links="Shop /shop/")

    assert f'href="{address}" translate="no"><bdi>About me<' in part("header")
    assert "Shop" in part("footer") and "Shop" not in part("header")


@pytest.mark.parametrize(
    ("field", "value", "said"),
    [
        ("menu_links", "Run javascript:alert(1)", "does not end in an address"),
        ("menu_links", "Away /\\example.org", "does not end in an address"),
        ("menu_links", "About me", "does not end in an address"),
        ("footer_links", "/about/", "needs words"),
        ("footer_links", "A /a/\n" * 13, "room for 12"),
        ("accent", "red;}body{", "not a colour"),
        ("accent", "rgb(300, 0, 0)", "not a colour"),
        ("logo", b"<svg xmlns='http://www.w3.org/2000/svg'/>", "Export it as a PNG"),
        ("logo", picture()[:200], "damaged"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_is_refused_with_its_cause_and_changes_nothing(choose, field, value, said):
    choose(tagline="Kept")

    assert said in str(choose(tagline="Lost", **{field: value}))
    assert Appearance.objects.get().tagline == "Kept"


def test_a_logo_that_was_not_saved_is_asked_for_again(choose):
    assert "Choose it again" in str(choose(picture(), accent="no colour")["new_logo"])


def test_the_logo_becomes_every_icon_and_outlasts_other_changes(choose):
    choose(picture(size=(900, 300), kind="GIF"))
    choose(tagline="Hi")

    for icon in Client().get("/manifest.webmanifest").json()["icons"]:
        image = fetched(icon["src"])
        assert ("{}x{}".format(*image.size), middle(image)) == (icon["sizes"], RED)
    in_page = re.findall(r'(?:icon" href|<img src)="([^"]+)"', page())
    assert len(in_page) == 3
    assert {middle(fetched(it)) for it in [*in_page, Client().get("/favicon.ico").url]} == {RED}


def test_preview_pictures_follow_the_logo_and_the_colour(choose):
    def corner_and_edge():
        card = fetched(reverse("games:card"))
        return card.getpixel((100, 100)), card.getpixel((0, card.height - 1))

    before = corner_and_edge()
    choose(picture(), accent="#663399")
    assert corner_and_edge() == (RED, (102, 51, 153))

    choose(remove_logo="on")
    assert corner_and_edge() == before


def test_a_new_logo_has_a_new_address_and_only_that_is_kept_for_good(choose):
    addresses = []
    for colour in ("red", "blue"):
        choose(picture(colour))
        addresses.append(Client().get("/favicon.ico").url)

    old, new = (Client().get(address)["Cache-Control"] for address in addresses)
    assert (old, "immutable" in new) == ("no-cache", True)


@pytest.mark.parametrize(("ink", "ground"), [("black", 255), ("white", 26)])
def test_a_logo_with_no_ground_gets_one_that_shows_it(choose, ink, ground):
    choose(picture(ink, (50, 50), canvas=(200, 200)))

    icon = fetched("/appearance/apple.png")
    assert icon.getpixel((0, 0)) == (ground,) * 3
    assert middle(icon) == Image.new("RGB", (1, 1), ink).getpixel((0, 0))


@pytest.mark.parametrize("typed", ["#663399", "639", " RebeccaPurple ", "rgb(102, 51, 153)"])
def test_a_colour_that_is_readable_is_used_as_it_is(choose, typed):
    assert not choose(accent=typed)

    sheet = Client().get(re.search(r'"(/appearance/colours[^"]+)', page())[1])
    assert "--accent: var(--light, #663399)" in sheet.text


def test_any_colour_is_readable_on_every_ground_of_both_themes():
    def contrast(*pair):
        low, high = sorted(map(colours.luminance, pair))
        return (high + 0.05) / (low + 0.05)

    assert round(contrast("#767676", "#ffffff"), 2) == 4.54
    css = (ROOT / "clearfield/static/clearfield/site.css").read_text()
    pairs = re.findall(r"--(\w+): var\(--light, (#\w+)\) var\(--dark, (#\w+)\)", css)
    for theme, shades_of in enumerate([colours.light, colours.dark]):
        own = {name: values[theme] for name, *values in reversed(pairs)}
        for parts in product([0, 70, 160, 255], repeat=3):
            shades = shades_of(f"#{bytes(parts).hex()}")
            grounds = [own["paper"], own["card"], own["sunken"], shades.tint, shades.on_accent]
            seen = [(shades.accent, ground) for ground in grounds]
            seen += [(own["ink"], shades.tint), (own["soft"], shades.tint)]
            seen += [("#fff", shades.frame), (own["gold"], shades.frame)]
            assert min(contrast(*pair) for pair in seen) >= 4.5, shades


def test_files_in_the_data_directory_are_included_while_they_exist(db, custom):
    before = page()
    (custom / "extra.css").write_text("h1::after { content: 'é' }", "utf-8-sig")
    (custom / "head.html").write_text('<meta name="mine">')
    (custom / "footer.html").write_text("<p>© {{ me }}</p>", "utf-8")

    sheet = re.findall(r'rel="stylesheet" href="([^"]+)"', page())[-1]
    assert Client().get(sheet).text == "h1::after { content: 'é' }"
    assert '<meta name="mine">' in part("head")
    assert "<p>© {{ me }}</p>" in part("footer")
    (custom / "extra.css").write_text("h1 { color: red }")
    assert sheet not in page()
    for file in custom.iterdir():
        file.unlink()
    assert page() == before


def test_a_file_that_cannot_be_read_is_left_out_and_named_in_the_log(db, custom, caplog):
    (custom / "footer.html").write_text("<p>Café</p>", "latin-1")

    assert "Caf" not in page()
    assert "footer.html is left out of the pages: it must be saved as UTF-8" in caplog.text


def test_staff_need_the_permission_to_change_it(client, django_user_model):
    client.force_login(staff := django_user_model.objects.create(username="a", is_staff=True))
    assert client.get(FORM).status_code == 403

    staff.user_permissions.add(Permission.objects.get(codename="change_appearance"))
    assert 'name="tagline"' in client.get(FORM, follow=True).text
