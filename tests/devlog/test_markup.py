import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from devlog.markup import figures_in, render


def test_headings_link_to_themselves_under_ids_that_never_repeat():
    html = render("## Odds & `ends`\n## Odds & ends\n## Comments\n## 💣\n## नक्शा").html

    names = re.findall(r'<h2 id="(.+?)"><a class="anchor" href="#', html)
    assert names[:4] == ["odds-ends", "odds-ends-2", "section-comments", "section"]
    assert len(set(names)) == 5


@pytest.mark.parametrize("source", ["# A\n## B", "## A\n### B", "### A\n#### B"])
def test_headings_start_one_level_under_the_title(source):
    assert re.findall(r"<(h\d)", render(source).html) == ["h2", "h3"]


def test_a_heading_that_holds_a_link_gets_no_second_one():
    assert render("## See [tips](/tips/)").html.count("<a ") == 1


def test_a_table_aligns_by_class_and_scrolls_in_its_own_box():
    html = render("| a | b |\n|:-:|--:|\n| 1 | 2 |").html

    assert html.startswith('<div class="scrolls" tabindex="0"><table>')
    assert '<td class="align-right">2</td>' in html
    assert "style=" not in html


def test_code_is_highlighted_where_its_language_is_known():
    assert '<span class="code-k">def</span>' in render("```python\ndef f(): pass\n```").html
    assert "&lt;table&gt;\n</code>" in render("```nonesuch\n<table>\n```").html


@pytest.mark.parametrize("text", ["3*3 and 5*5", "views.py", "1-2-1", "(c) -- 'x'"])
def test_plain_text_is_shown_as_typed(text):
    assert render(text).html == f"<p>{text}</p>\n"


def test_emphasis_and_bare_addresses_work():
    assert render("*a* **b** https://example.org/a_b").html == (
        "<p><em>a</em> <strong>b</strong> "
        '<a href="https://example.org/a_b">https://example.org/a_b</a></p>\n'
    )


@pytest.mark.parametrize(
    "source",
    [
        "::figure dial",
        "::figure dial  \r\n",
        ":: Figure: dial",
        "Above\n::figure dial\nBelow",
        "::figure dial\n---",
    ],
)
def test_a_line_places_a_figure(source):
    document = render(source)

    assert document.figures == figures_in(document.html) == ["dial"]


@pytest.mark.parametrize(
    "source",
    ["`::figure dial`", "```\n::figure dial\n```", "    ::figure dial", "<!--figure dial-->"],
)
def test_writing_about_a_figure_places_none(source):
    html = render(source).html

    assert figures_in(html) == []
    assert "figure dial" in html


def test_reading_time_counts_words_and_rounds_up():
    assert [render("word " * words).minutes for words in (0, 220, 221)] == [1, 1, 2]


PIECES = ["<script>", "[a](javascript:x)", "::figure ", "-->", "```", "html", "\n", "# ", "*", "a"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_no_text_becomes_script(source):
    assert not re.search('<script|href="javascript', render(source).html)


def test_a_heading_leaves_a_figure_its_id():
    assert '<h2 id="exploit-2">' in render("## Exploit\n\n::figure exploit").html
