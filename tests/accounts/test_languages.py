import pytest

from accounts.models import Device
from tests.support.russian import RUSSIAN


def test_a_device_is_stored_without_words(laptop):
    assert Device.objects.get().label == "Firefox/Mac"


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("Firefox/Mac", "Firefox на Mac"),
        ("/Mac", "Браузер на Mac"),
        ("Firefox/", "Firefox"),
        ("/", "Браузер"),
        # As release 1.1.0 stored them.
        ("Samsung Internet on Android", "Samsung Internet на Android"),
        ("A browser on Mac", "Браузер на Mac"),
        ("A browser", "Браузер"),
    ],
)
def test_a_device_is_named_in_the_readers_language(laptop, stored, shown):
    Device.objects.update(label=stored)

    assert f">{shown}</bdi>" in laptop.client.get("/account/", headers=RUSSIAN).text
