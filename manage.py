#!/usr/bin/env python
"""Django's commands. `test` hands over to pytest; an app's name stands for its folder of tests."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    try:
        from clearfield.cli import main
    except ModuleNotFoundError as error:
        sys.exit(f"{error}. Run `make run` or `make test` once, then `. .venv/bin/activate`.")
    if sys.argv[1:2] == ["test"]:
        tests = Path(__file__).resolve().parent / "tests"
        folders = {folder.name: str(folder) for folder in tests.iterdir() if folder.is_dir()}
        words = [
            word if before == "-k" else folders.get(word, word)
            for before, word in zip(sys.argv[1:], sys.argv[2:], strict=False)
            if word not in ("--noinput", "--no-input")
        ]
        os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
        os.execv(sys.executable, [sys.executable, "-m", "pytest", *words])
    main()
