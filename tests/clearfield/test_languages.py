"""Which language a visitor gets, and the catalogues behind it."""

import gettext
import re
from datetime import date
from html import unescape
from xml.etree import ElementTree

import pytest
from django.contrib.sessions.models import Session
from django.utils import translation

from clearfield.words import catalogues, formats
from tests.support.games import Player, laid
from tests.support.server import ROOT
from tests.support.web import Html

pytestmark = pytest.mark.django_db


def language_of(answer):
    root = next(attributes for tag, attributes in Html(answer.text).elements if tag == "html")
    return root["lang"], root["dir"]


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("ru-RU,ru;q=0.9,en;q=0.8", ("ru", "ltr")),
        ("zh-CN", ("zh-hans", "ltr")),
        ("ar-EG", ("ar", "rtl")),
        ("cy, ru;q=0.5", ("ru", "ltr")),
        ("cy", ("en", "ltr")),
        ("en-US,ru;q=0.5", ("en", "ltr")),
        ("not a language", ("en", "ltr")),
    ],
)
@pytest.mark.parametrize("path", ["/", "/no-such-page/"])
def test_a_visitor_gets_their_browsers_language(client, path, asked, given):
    answer = client.get(path, headers={"Accept-Language": asked})

    assert language_of(answer) == given
    assert {"Accept-Language", "Cookie"} <= set(answer["Vary"].split(", "))


@pytest.mark.parametrize(("chosen", "given"), [("ar", "ar"), ("zh-Hans", "zh-hans"), ("xx", "en")])
def test_a_choice_beats_the_browsers_returns_to_the_page_and_makes_no_row(client, chosen, given):
    action, fields = Html(client.get("/scores/?level=expert").text).forms["language"]

    answer = client.post(action, fields | {"language": chosen})

    assert answer.url == "/scores/?level=expert"
    assert language_of(client.get("/", headers={"Accept-Language": "ru"}))[0] == given
    assert not Session.objects.exists()


@pytest.mark.parametrize("place", ["https://elsewhere.example/", "//elsewhere.example/", "privacy"])
def test_a_choice_leads_to_no_other_site(client, place):
    assert client.post("/language/", {"language": "ru", "next": place}).url == "/"


def test_each_language_is_offered_in_its_own_script(client):
    options = re.findall(r'<option value="[\w-]+" lang=[^>]*>(.*?)<', client.get("/").text)

    assert {"English", "Русский", "简体中文", "العربيّة"} <= set(options)


def test_changing_language_in_mid_game_keeps_the_game_and_rewords_its_hint(client):
    player = Player(client, laid())
    player.move("open", 0, 0)
    client.post("/play/hint/", {"step": 1})
    before = player.page().squares()

    client.post("/language/", {"language": "ru"})
    page = client.get("/").text

    assert Html(page).squares() == before
    hint = re.sub(
        "<.*?>", "", page.partition('id="advice"')[2].partition('id="key"')[0], flags=re.S
    )
    assert re.search("[а-я]{4}", unescape(hint))
    assert not re.search("(?i)square|number|mine", hint)


def test_the_admin_stays_in_english(client):
    assert "Log in" in client.get("/admin/login/", headers={"Accept-Language": "ru"}).text


def test_scripts_get_only_the_readers_language_and_english_needs_none(client):
    page = client.get("/", headers={"Accept-Language": "ru"}).text
    (address,) = re.findall(r'src="(/words/[^"]+)"', page)
    words = client.get(address)

    assert "/words/" not in client.get("/").text
    assert "\\u043e" in words.text
    assert "\\u0627" not in words.text
    assert "Cookie" not in words.get("Vary", "")


def test_the_manifest_follows_the_page_that_names_it(client):
    page = client.get("/", headers={"Accept-Language": "ar"}).text
    manifest = client.get(re.search(r'rel="manifest" href="(.*?)"', page)[1]).json()

    assert (manifest["lang"], manifest["dir"]) == ("ar", "rtl")


def test_numbers_dates_and_lists_follow_the_language():
    def written():
        day = formats.day(date(2026, 3, 8))
        return formats.number(1234.5, 1), formats.seconds(12_349), day, formats.listed("abc")

    assert written() == ("1,234.5", "12.34", "8 March 2026", "a, b and c")
    with translation.override("zh-hans"):
        assert written()[2:] == ("2026年3月8日", "a、b和c")
    with translation.override("ru"):
        assert written()[:2] == ("1\xa0234,5", "12,34")
        assert [formats.duration(n) for n in (21, 22, 25)] == [
            *("21 секунда", "22 секунды", "25 секунд")
        ]


def test_an_owners_file_corrects_one_message_and_another_adds_a_language(tmp_path):
    for code, word in (("ru", "Блог!"), ("cy", "Blog")):
        (folder := tmp_path / "own" / code / "LC_MESSAGES").mkdir(parents=True)
        (folder / "django.po").write_text(f'msgid "Devlog"\nmsgstr "{word}"\n', "utf-8")
    folders = [ROOT / "locale", tmp_path / "own"]

    catalogues.compile_into(tmp_path / "compiled", folders)

    russian, welsh = (
        gettext.translation("django", tmp_path / "compiled", [it]) for it in ("ru", "cy")
    )
    assert (russian.gettext("Devlog"), welsh.gettext("Devlog")) == ("Блог!", "Blog")
    assert russian.gettext("Friends") == "Друзья"
    assert ("cy", "Cymraeg") in catalogues.languages(folders)


def links_of(answer, kind):
    links = [it for tag, it in Html(answer.text).elements if tag == "link" and it["rel"] == kind]
    return {it.get("hreflang"): it["href"] for it in links if "type" not in it}


@pytest.mark.parametrize("path", ["/", "/how-to-play/", "/tips/", "/learn/", "/learn/1-2-1/"])
def test_a_search_engine_finds_a_page_in_every_language(client, settings, path):
    url = f"http://testserver{path}"
    wanted = {code: f"{url}?lang={code}" for code, _ in settings.LANGUAGES} | {"x-default": url}

    plain, russian = client.get(path), client.get(path, {"lang": "ru"})

    assert (language_of(plain)[0], language_of(russian)[0]) == ("en", "ru")
    assert links_of(plain, "alternate") == links_of(russian, "alternate") == wanted
    assert russian.text.count('rel="canonical"') == 1
    assert [links_of(it, "canonical")[None] for it in (plain, russian)] == [url, wanted["ru"]]
    assert language_of(client.get(path))[0] == "en"
    assert not Session.objects.exists()
    listed = ElementTree.fromstring(client.get("/sitemap.xml").content).findall(".//{*}loc")
    assert {it.text for it in listed} >= set(wanted.values())


def test_a_game_goes_on_in_the_language_of_its_address_until_another_is_chosen(client):
    page = {"Referer": "http://testserver/?lang=ru"}

    moved = client.post("/play/move/", {"square": "4,4"}, headers=page)
    chosen = client.post("/language/", {"language": "ar", "next": "/?lang=ru"}, headers=page)

    assert moved.url.partition("#")[0] == "/?lang=ru"
    assert chosen.url == "/"
    assert language_of(client.get("/tips/", headers=page))[0] == "ar"
