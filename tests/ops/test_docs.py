"""docs/deploy.md and the files that it installs, against the code."""

import re
import shutil
import subprocess
import sys

import pytest
from django.urls import get_resolver

from clearfield.web.limits import Limit
from clearfield.web.sizes import MB
from devlog import images
from games.board import move_form
from games.offline.forms import MOST_MOVES
from games.replays.forms import LARGEST
from tests.support.server import ROOT

DEPLOY = (ROOT / "docs/deploy.md").read_text()


def test_the_table_of_settings_has_every_setting_and_no_other():
    read = re.findall(r'"(CLEARFIELD_\w+|\w+_URL)"', (ROOT / "clearfield/settings.py").read_text())
    listed = re.findall(r"^\| `([A-Z_]+)` \|", DEPLOY, re.MULTILINE)

    assert set(listed) == set(read) - {"CLEARFIELD_SERVING"}


def table(heading):
    """The first two columns of the table whose first heading is this."""
    rows = DEPLOY.partition(f"\n| {heading} |")[2].partition("\n\n")[0].splitlines()[2:]
    return {tuple(cell.strip() for cell in row.split("|")[1:3]) for row in rows}


def test_every_limit_on_play_is_listed_under_its_own_name(settings):
    assert get_resolver().url_patterns  # imports every view, and so every limit
    apps = ("accounts.", "clearfield.", "games.")
    modules = [module for name, module in sys.modules.items() if name.startswith(apps)]
    limits = {
        value for module in modules for value in vars(module).values() if type(value) is Limit
    }
    minutes = settings.AXES_COOLOFF_TIME.seconds // 60

    assert table("Too many …") == {
        *((it.what, f"{it.most:,} in {it.seconds // 60} minutes") for it in limits),
        (
            "wrong passwords",
            f"{settings.AXES_FAILURE_LIMIT}, then locked out for {minutes} minutes",
        ),
    }


def test_every_size_is_listed_and_the_proxy_lets_each_through(settings):
    nginx = (ROOT / "deploy/nginx.conf").read_text()
    proxy = int(re.search(r"client_max_body_size (\d+)m", nginx)[1])
    text = settings.DATA_UPLOAD_MAX_MEMORY_SIZE / MB
    sizes = {
        f"A request in the admin, of which {text} MB may be text": settings.MAX_ADMIN_REQUEST_BYTES,
        "An imported board or replay": LARGEST,
        "An uploaded image": images.MAX_BYTES,
    }

    assert table("Size") == {
        ("A request", f"{settings.MAX_REQUEST_BYTES // 1024} KB"),
        *((what, f"{size // MB} MB") for what, size in sizes.items()),
        ("Anything that passes the proxy", f"{proxy} MB"),
        ("Moves in one request", str(move_form.MAX_MOVES)),
        ("Moves in an offline game", f"{MOST_MOVES:,}"),
    }
    assert max(sizes.values()) < proxy * MB
    assert f"nothing over {proxy} MB" in nginx


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd's own parser")
def test_systemd_accepts_the_unit(tmp_path):
    unit = (ROOT / "deploy/clearfield.service").read_text()
    copy = tmp_path / "clearfield.service"
    copy.write_text(unit.replace("/opt/clearfield/bin/clearfield", sys.executable))

    done = subprocess.run(["systemd-analyze", "verify", copy], capture_output=True, text=True)

    assert done.returncode == 0
    assert copy.name not in done.stderr
