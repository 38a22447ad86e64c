import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from comments.markup import MOST_MARKS, render
from tests.support.web import Html

from .helpers import text_of

REL = 'rel="nofollow ugc noopener"'


def html(text):
    return render(text).html


def tags(text):
    return {tag for tag, _ in Html(html(text)).elements}


@pytest.mark.parametrize(
    "text",
    [
        *("3*3 and 5*5", "__1__", "1-2-1", "_x_", "snake_case_name", "2 * 3 * 4", "*2*", "a*b*c"),
        *(">50%", ">_<", ">", "# Title", "- item", "* item", "3. third\n7. seventh", "---", "***"),
        *("Title\n=====", "    indented", "two  spaces  \n  kept", "C:\\mines\\*.txt", "a\\\nb"),
        *(
            "\\*not\\*",
            "¯\\_(ツ)_/¯",
            "*.py,*.js",
            "*args and **kwargs",
            "/* note */",
            "f*** it***",
        ),
        *("views.py", "example.org", "www.example.org", "a@example.org", "http://", "ftp://a.b"),
        *("<b>hi</b>", "&amp; &#65; &copy", "<https://", "<!-- x -->", "<script>alert(1)</script>"),
        *("[a]: /b", "[a][b]", "grid[1](2)", "[](/a)", "[x](javascript:alert(1))", "[x](//a.b)"),
        *("[x](/\\a.b)", "[x](data:text/html,a)", "https://bank.example@evil.example/"),
        *("a || b || c", "a||b||c", "don`t, won`t", "```\nnever closed", "```\n```", "~~gone~~"),
        *("שלום 1-2-1 ok!", "a 💣 b", "नी*रज*", "a\u2028b\x0cc", "*one\ntwo*", "||\n||", "` `"),
        *("(n-1)*(m-1)*(k-1)", "(a+b)*c*(d+e)", "n!*k!*(n-k)!", "a[0]*b[0]*2", "5%*x*-1"),
        *("/*note*/", "$*a and $*", "*Hm, count(*)", "row *1F* 2", "#*F*#", "x *y*(z)"),
        *("`this' and `that'", "``this'' and ``that''", "grid[i](/2)", "1\n2\n3", "😀😀\n🎉🎉"),
    ],
)
def test_ordinary_text_comes_back_as_typed(text):
    assert text_of(html(text)) == text
    assert tags(text) <= {"p", "br"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("one\ntwo", "<p>one<br>\ntwo</p>"),
        ("one\n\ntwo", "<p>one</p>\n<p>two</p>"),
        ("so *very* (**bold**)!", "<p>so <em>very</em> (<strong>bold</strong>)!</p>"),
        ("***both***", "<p><strong><em>both</em></strong></p>"),
        ("**a *b* c**", "<p><strong>a <em>b</em> c</strong></p>"),
        ("*a **b** c*", "<p><em>a <strong>b</strong> c</em></p>"),
        ("**1-2-1**, *100%*", "<p><strong>1-2-1</strong>, <em>100%</em></p>"),
        ('"*a*"—*b*，*c*?', '<p>"<em>a</em>"—<em>b</em>，<em>c</em>?</p>'),
        ("*नीरज*", "<p><em>नीरज</em></p>"),
        ("3*3 is *nine*", "<p>3*3 is <em>nine</em></p>"),
        ("`*a* <b>`", "<p><code>*a* &lt;b&gt;</code></p>"),
        ("``a`b``", "<p><code>a`b</code></p>"),
        ("*a in `b*`", "<p>*a in <code>b*</code></p>"),
        ("> said\nreply", "<blockquote><p>said</p>\n</blockquote>\n<p>reply</p>"),
        ("[tips](/tips/)", f'<p><a href="/tips/" {REL}>tips</a></p>'),
        ("[*a*](https://a.b/c_(d))", f'<p><a href="https://a.b/c_(d)" {REL}><em>a</em></a></p>'),
        ("```\n *a*\n\nb\n```", '<pre dir="ltr" tabindex="0"><code> *a*\n\nb</code></pre>'),
        (
            "go ||left|| now",
            '<div class="paragraph">go <details><summary>Spoiler</summary>left</details> now</div>',
        ),
    ],
)
def test_markup_is_rendered(text, expected):
    assert html(text) == expected


@pytest.mark.parametrize(
    ("before", "address", "after"),
    [
        ("", "https://example.org/a_b", ""),
        ("", "https://example.org/_a_/*b*/c%20d?e=1#f", "."),
        ("(see ", "https://example.org/Mine_(game)", "), ok"),
        ("<", "HTTP://example.org:8000", ">"),
        ("", "https://example.org", "..."),
        ("", "https://example.org/@ada", ""),
        ("见", "https://example.org/地雷", "。好"),
        ("", "https://example.org", "에서"),
        ("", "https://example.org", "...and"),
        ("", "https://उदाहरण.भारत/नीरज", "।"),
        ("", "https://xn--mnchen-3ya.de/a", "؟"),
    ],
)
def test_an_address_becomes_a_link_that_vouches_for_nothing(before, address, after):
    rendered = render(before + address + after)

    assert f'<a href="{address}" {REL}>{address}</a>' in rendered.html
    assert text_of(rendered.html) == before + address + after
    assert rendered.links == [address]


@pytest.mark.parametrize(
    "board",
    [
        "# # 1\n* 2 1\n_ _ _",
        "*1*\n121\n*F*",
        "  1 # #\n1 2 # #",
        "? ? ?\n1 2 1",
        "a b c\n1 2 1",
        "a#?\n121",
        "+-+-+\n|1|F|\n+-+-+",
        "⬜⬜🚩\n1️⃣2️⃣💣",
        "# # 1 ← this one\n* 2 1",
        "[ ][1]\n[*][2]",
        "oo1\nBB2\nOOO",
        "🟫🟫1\n◻️🏴2\n○●❌",
        "□\u3000□\n１\u3000２",
        "1: (#),1\n2: (*),2",
        "# # 1 (top row)\n* 2 1 // why?",
        "#\n# 1\n# 2 1",
        "# # #\n1 2 1\n  ^ safe",
    ],
)
def test_a_board_stays_as_typed_in_a_box_of_its_own(board):
    found = re.fullmatch(
        r'<p>Look:</p>\n<pre class="typed-board"[^>]*><code>(.*)</code></pre>\n<p>Why\?</p>',
        html(f"Look:\n{board}\nWhy?"),
        re.DOTALL,
    )

    assert found[1] == board


def test_a_board_can_be_quoted_or_hidden_in_a_spoiler():
    assert tags("> # # 1\n> * 2 1") == {"blockquote", "pre", "code"}
    assert tags("||\n# # 1\n* 2 1\n||") == {"details", "summary", "pre", "code"}


@pytest.mark.parametrize("spoiler", ["||\n3,4\n||", "||3,4||", "||1 2 1||\n||# F #||"])
def test_a_spoiler_under_a_board_stays_shut(spoiler):
    board, hidden = html(f"# # 1\n* 2 1\n{spoiler}").split("</pre>")

    assert "|" not in board + hidden
    assert "<details>" in hidden


@pytest.mark.parametrize(
    "text",
    [
        "[https://bank.example](https://other.example)",
        "[mine](https://example.org:99999/a)",
        "[mine](http://1.2.3.4.5/)",
    ],
)
def test_a_label_hides_neither_a_broken_address_nor_a_different_one(text):
    assert text_of(html(text)) == text


def test_short_lines_of_prose_are_not_a_board():
    assert tags("ok\nno\nI am\na cat") == {"p", "br"}


def test_the_word_after_a_fence_is_kept():
    assert text_of(html("```python\nx = 1\n```")) == "python\nx = 1"


def test_an_image_is_never_loaded():
    assert tags("![a](https://example.org/a.png)") == {"p", "a"}


def test_marks_past_the_limit_stay_as_typed():
    rendered = html("*a* " * 1000)

    assert rendered.count("<em>") == MOST_MARKS - 1
    assert rendered.count("*a*") == 1001 - MOST_MARKS


def test_deep_quotes_lose_nothing():
    assert text_of(html("> " * 50 + "deep")).strip() == "> " * 47 + "deep"


WORDS = st.sampled_from(
    [
        "3*3",
        "5*5",
        "a*b",
        "*",
        "**",
        "_",
        "__1__",
        "_a_",
        "\\",
        "\\n",
        "#",
        "-",
        "1.",
        ">50%",
        "<b>",
    ]
) | st.text(st.characters(exclude_categories=["C", "Z"], exclude_characters="*`|>["), min_size=1)
LINES = st.lists(WORDS, min_size=1, max_size=8).map(" ".join)


@settings(max_examples=300)
@given(st.lists(LINES, min_size=1, max_size=5).map("\n".join))
def test_any_prose_comes_back_character_for_character(text):
    assert text_of(html(text)) == text


TERMS = st.sampled_from(["n", "2", "(n-1)", "k!", "a[i]", "f(x)", "5%", "(a+b)", "{x}"])


@given(st.lists(st.lists(TERMS, min_size=1).map("*".join), min_size=1).map(" + ".join))
def test_any_sum_of_products_keeps_its_stars(text):
    assert text_of(html(text)) == text


PIECES = ["*", "**", "`", "```", "||", "> ", "\n", " ", "[", "](/)", "https://e.org/", "<", '"']


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*PIECES, *"ab1_\\#&)"]), max_size=30).map("".join))
def test_markup_takes_away_only_its_own_marks_and_adds_only_safe_tags(text):
    rendered = html(text)
    words = text_of(rendered.replace("<summary>Spoiler</summary>", ""))

    assert not Counter(words.replace("\n", "")) - Counter(text)
    assert re.sub(r"[*`|>\[\]()/\s]", "", words) == re.sub(r"[*`|>\[\]()/\s]", "", text)
    for tag, attributes in Html(rendered).elements:
        assert set(attributes) <= {"href", "rel", "class", "dir", "tabindex"}
        assert tag != "a" or attributes["href"].startswith(("https://", "/"))


def test_a_board_may_be_ruled_with_box_drawing_lines():
    board = "┌─┬─┐\n│1│#│\n└─┴─┘"

    assert f"<code>{board}</code></pre>" in render(board).html
