import gc
import weakref

import pytest

from clearfield.server import memory


class Request:
    def __init__(self):
        self.itself = self


@pytest.mark.parametrize(
    ("length", "seconds", "freed"), [("", 0, False), ("5000000", 0, True), ("10", 1, True)]
)
def test_what_a_large_or_heavy_request_held_is_freed_at_once(monkeypatch, length, seconds, freed):
    held = []

    def application(environ, start_response):
        held.append(weakref.ref(Request()))
        return [b"answer"]

    monkeypatch.setattr(memory.time, "thread_time", iter([0, seconds]).__next__)
    gc.disable()
    try:
        assert memory.cleared_after(application)({"CONTENT_LENGTH": length}, None) == [b"answer"]
        assert (held[0]() is None) == freed
    finally:
        gc.enable()
