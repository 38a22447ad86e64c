import pytest
from playwright.sync_api import expect

from tests.support.audit import axe_violations


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_missing_page_looks_like_the_site_and_leads_back(new_page, scheme):
    page = new_page(color_scheme=scheme)

    assert page.goto("/nowhere/").status == 404
    expect(page.get_by_role("link", name="Back to the game")).to_be_visible()
    assert axe_violations(page) == []
