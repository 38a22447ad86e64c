"""Checks that every page must pass."""

import gzip

from axe_playwright_python.sync_playwright import Axe

SCRIPT_BUDGET = 40_000


def axe_violations(page):
    found = Axe().run(page).response["violations"]
    return [(rule["id"], [node["html"][:120] for node in rule["nodes"][:3]]) for rule in found]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def script_bytes(page):
    """All the script that a page has loaded, each file gzipped by itself."""
    loaded = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    scripts = {url for url in loaded if url.endswith(".js")}
    return sum(len(gzip.compress(page.request.get(url).body())) for url in scripts)
