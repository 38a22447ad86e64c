import json

import pytest

from .server import ROOT


def load_cases(name):
    """Reference cases kept beside the checkout; the test is skipped without them."""
    path = ROOT.parent / "shared" / "cases" / name
    if not path.exists():
        pytest.skip(f"{name} is not beside this checkout", allow_module_level=True)
    return json.loads(path.read_text())
