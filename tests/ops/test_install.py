"""Installed outside the checkout. Only dependencies are borrowed from the tests' environment."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from django.utils.translation import to_language

from tests.support.programs import need
from tests.support.server import ROOT

from .people import THREAD, Person, phase, reads, shell

PAGES = ["/", "/how-to-play/", "/devlog/when-losing-was-the-best-strategy/", THREAD, "/admin/"]
UNREACHABLE = "The site cannot be reached. Nothing is lost. Please try again."
LEFT_OUT = shutil.ignore_patterns(".*", "__pycache__", "data", "dist")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def translations(file):
    return read_po(file.read_text("utf-8").splitlines())


def wheel(source):
    run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
    return shutil.move(next(source.glob("dist/*.whl")), source.parent)


def git_url(source):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run(need("git"), *words, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_plays_with_its_templates_and_static_files(package, tmp_path, new_server):
    source, home = tmp_path / "source", tmp_path / "env"
    shutil.copytree(ROOT, source, ignore=LEFT_OUT)
    shutil.copy(ROOT / ".gitignore", source)
    venv.create(home, symlinks=True)
    # A path in a .pth file has its own .pth files ignored, so an editable checkout stays out.
    borrowed = next(home.glob("lib/*/site-packages")) / "borrowed.pth"
    borrowed.write_text(sysconfig.get_path("purelib"))
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(home / "bin/python", "-m", "pip", "install", *offline, package(source), cwd=tmp_path)
    shutil.rmtree(source)

    server = new_server(command=[home / "bin/clearfield"], cwd=tmp_path, PYTHONPATH="").start()

    code = shell(server, "import games, json; print(json.dumps(games.__file__))")
    assert Path(code).is_relative_to(home)
    player = Person(server.url)
    assert phase(player.move(player.begin(), "open", (8, 8))) == "playing"
    for page in map(player.get, PAGES):
        links = {a.get("src") or a.get("href") or "" for _, a in page.html.elements}
        files = [link for link in links if link.startswith("/static/")]
        assert page.status == 200, page.url
        assert {player.get(file).status for file in files} == {200}

    for catalogue in (ROOT / "locale").glob("*/LC_MESSAGES/django.po"):
        code, words = to_language(catalogue.parts[-3]), translations(catalogue)
        player.submit(player.get(), "language", language=code)
        page = player.move(player.begin(), "open", (8, 8))
        assert phase(page) == "playing"
        assert reads(page, words["How to Play"].string), code
        scripts = translations(catalogue.with_name("djangojs.po"))
        assert json.dumps(scripts[UNREACHABLE].string) in player.get(f"/words/{code}.js").text
