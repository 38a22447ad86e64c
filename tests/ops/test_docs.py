"""docs/deploy.md and the files that it installs, against the code."""

import re
import shutil
import subprocess
import sys

import pytest
from django.urls import get_resolver

from clearfield.limits import Limit
from tests.support.server import ROOT

DEPLOY = (ROOT / "docs/deploy.md").read_text()


def test_the_table_of_settings_has_every_setting_and_no_other():
    read = re.findall(r'"(CLEARFIELD_\w+|\w+_URL)"', (ROOT / "clearfield/settings.py").read_text())
    listed = re.findall(r"^\| `([A-Z_]+)` \|", DEPLOY, re.MULTILINE)

    assert set(listed) == set(read) - {"CLEARFIELD_SERVING"}


def test_every_limit_on_play_is_listed():
    assert get_resolver().url_patterns  # imports every view, and so every limit
    modules = [m for name, m in sys.modules.items() if name.startswith(("clearfield.", "games."))]
    limits = {
        value for module in modules for value in vars(module).values() if type(value) is Limit
    }
    listed = re.findall(r"\| ([\d,]+ in \d+ minutes) \|", DEPLOY)

    assert sorted(listed) == sorted(f"{it.most:,} in {it.seconds // 60} minutes" for it in limits)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd's own parser")
def test_systemd_accepts_the_unit(tmp_path):
    unit = (ROOT / "deploy/clearfield.service").read_text()
    copy = tmp_path / "clearfield.service"
    copy.write_text(unit.replace("/opt/clearfield/bin/clearfield", sys.executable))

    done = subprocess.run(["systemd-analyze", "verify", copy], capture_output=True, text=True)

    assert done.returncode == 0
    assert copy.name not in done.stderr
