import threading

import pytest
from django.core.management import CommandError, call_command

from clearfield.hooks import chores
from clearfield.management.commands import chores as command


def test_a_chore_that_hangs_is_stopped_and_holds_up_no_other(monkeypatch, tmp_path, caplog):
    def hang():
        threading.Event().wait()

    def last():
        (tmp_path / "done").touch()

    monkeypatch.setattr(chores, "registry", [hang, last])
    monkeypatch.setattr(command, "TURN_SECONDS", 0.1)
    monkeypatch.setattr(command, "MOST_SECONDS", 3)

    with pytest.raises(CommandError, match="Not every chore"):
        call_command("chores")

    assert (tmp_path / "done").exists()
    assert "hang took too long" in caplog.text
