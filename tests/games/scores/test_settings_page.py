import pytest

from games.models import Preferences
from tests.games.scores.support import be

USUAL = {"tap": "open", "hold": "350", "theme": "system", "skin": "modern", "square_pixels": ""}


@pytest.fixture
def save(client):
    """Sends the form as a browser would, with these changes."""
    be(client, "ab" * 16)
    form = client.get("/settings/").context["form"]
    ticked = {field.name: "on" for field in form if field.value() is True}
    return lambda **changes: client.post("/settings/", USUAL | ticked | changes)


def test_back_to_the_game_keeps_a_change_and_stores_nothing_without_one(save):
    assert save(back="on").url == "/"
    assert not Preferences.objects.exists()

    assert save(back="on", theme="dark").url == "/"
    assert Preferences.objects.get().theme == "dark"


@pytest.mark.parametrize(
    ("typed", "kept"), [("12", 12), (" 96 ", 96), ("２４", 24), ("١٦", 16), ("", 0)]
)
def test_a_squares_size_is_fixed_or_fits_the_screen(save, typed, kept):
    save(square_pixels="30")
    save(square_pixels=typed, back="on")

    assert Preferences.objects.get().square_pixels == kept


@pytest.mark.parametrize("typed", ["11", "97", "-20", "20.5", "big"])
def test_an_impossible_size_is_refused_and_the_form_keeps_the_other_changes(save, typed):
    answer = save(square_pixels=typed, theme="dark", back="on")

    assert answer.status_code == 400
    assert "A square cannot have this size." in answer.text
    assert answer.context["form"]["theme"].value() == "dark"
    assert not Preferences.objects.exists()


def test_a_form_without_the_size_leaves_it_as_it_was(client, save):
    save(square_pixels="30")
    client.post("/settings/", {"theme": "dark"})

    assert Preferences.objects.get().square_pixels == 30
