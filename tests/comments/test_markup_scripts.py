"""Spoilers beside boards, and scripts that have no spaces or run from right to left."""

import re

import pytest

from comments.markup import render, without_spoilers
from devlog import markup as articles

from .helpers import text_of


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("1. ||3,4||\n2. ||5,1||", "1. [spoiler]\n2. [spoiler]"),
        ("||3,4|| ||1,1||\n||5,1||!", "[spoiler] [spoiler]\n[spoiler]!"),
        ("1 2 1\n# # #\n^ ||safe||", "1 2 1\n# # #\n\n^ [spoiler]"),
        ("1 2 1\n# # # ← ||left||", "1 2 1\n# # # ← [spoiler]"),
        ("答案是||左上角||哦", "答案是[spoiler]哦"),
        ("คำตอบ||ซ้าย||นะ", "คำตอบ[spoiler]นะ"),
        ("정답은 ||3,4||입니다", "정답은 [spoiler]입니다"),
        ("So ||one\ntwo||.", "So [spoiler]."),
        ("||one\n\ntwo||\nNext", "[spoiler]\n\nNext"),
        ("||\na ||b|| c\n||\n\n1 < 2 & **so**", "[spoiler]\n\n1 < 2 & so"),
        ("||  1 #\n1 2 #||", "[spoiler]"),
        ("|| 1 2 .\n. . . ||", "[spoiler]"),
        ("> ||F 1 .\n> 1 1 F||", "[spoiler]"),
    ],
)
def test_what_the_writer_marked_is_hidden(text, shown):
    assert without_spoilers(text) == shown


@pytest.mark.parametrize("before", ["", "Answer: ", "答案", "# # 1\n* 2 1\n"])
@pytest.mark.parametrize(
    "marks", ["||{}||", "||{}|| ok?", "||{}\n||", "||\n{}||", "||\n{}\n||", "||{}||  "]
)
def test_bars_around_a_board_hide_it(before, marks):
    html = render(before + marks.format("F 1 .\n1 1 F")).html

    assert re.search(r'<details>.*"typed-board".*<code>F 1 .\n1 1 F</code></pre>\n</details>', html)
    assert "|" not in html


@pytest.mark.parametrize(
    "board", ["|1||2||#|\n|#||#||#|", "|| 1 2 ||\n|| # # ||", "||1|2||\n||#|#||", "|| 1 2\n|| # #"]
)
def test_a_board_ruled_with_bars_is_no_spoiler(board):
    assert f"<code>{board}</code>" in render(board).html


EITHER = pytest.mark.parametrize("draw", [render, articles.render], ids=["comment", "article"])


@EITHER
@pytest.mark.parametrize(
    ("text", "formatted"),
    [
        ("这一格**一定**是雷", "这一格<strong>一定</strong>是雷"),
        ("这一格*一定*是雷", "这一格<em>一定</em>是雷"),
        ("여기는 **지뢰**입니다", "<strong>지뢰</strong>입니다"),
        ("**지뢰(mine)**는", "<strong>지뢰(mine)</strong>는"),
        ("按`F`插旗", "按<code>F</code>插旗"),
        ("**注意：**左边是雷", "<strong>注意：</strong>左边是雷"),
        ("これは**「地雷」**です", "これは<strong>「地雷」</strong>です"),
        ("ช่องนี้**ปลอดภัย**แน่", "<strong>ปลอดภัย</strong>"),
        ("第3**格**", "3<strong>格</strong>"),
        ("הפינה: `-1` או `C++` בסוף", '<code dir="ltr">-1</code> או <code dir="ltr">C++</code>'),
    ],
)
def test_marks_work_in_every_script(draw, text, formatted):
    assert formatted in draw(text).html


@pytest.mark.parametrize("text", ["体积是长*宽*高", "2*宽*3", "是3*3和5*5的", "行数*列数*2"])
def test_a_product_keeps_its_stars_in_chinese_too(text):
    assert text_of(render(text).html) == text


@EITHER
@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        *(("看", "/tips", after) for after in ("这个页面", "를", "นะ", "です", ",这个", "👍")),
        *(("", "/tips", after) for after in ("—it", "–it", "…so", "\u200f", "❤️", "。", "»")),
        ("【", "/tips", "】"),
        ("„", "/tips", "“"),
        ("ดู", "", "นะ"),
        ("(", "/tips", ")这个"),
        ("", "/wiki/扫雷", ""),
        ("", "/wiki/扫雷_(游戏)", "。"),
        ("", "/wiki/第2次", ""),
        *(("", f"/wiki/{title}", "。") for title in ("X射线", "3D打印", "Tシャツ", "α粒子_(物理)")),
        ("", "/wiki/ジョン・レノン", ""),
        ("", "/wiki/Bose–Einstein", ""),
        ("", "/wiki/Сапёр", "这个"),
        ("", "/wiki/مین\u200cروب", ""),
        ("", "/devlog/3bv是什么/", ""),
        ("", "/find?q=ทุ่นระเบิด", ""),
    ],
)
def test_a_link_ends_where_its_address_does(draw, before, path, after):
    html = draw(f"{before}https://example.org{path}{after}").html

    assert re.findall("<a [^>]*>(.*?)</a>", html) == [f"https://example.org{path}"]
    assert f"</a>{after}</p>" in html


@pytest.mark.parametrize(
    ("address", "after"),
    [
        ("https://zh.wikipedia.org/wiki/X射线", ""),
        ("https://zh.wikipedia.org/zh-cn/Java虚拟机", "，"),
        ("https://ko.wikipedia.org/wiki/X선", ""),
        ("https://zh.wikipedia.org/wiki/%E6%89%AB%E9%9B%B7", "这个"),
        ("https://ko.wikipedia.org/wiki/Python", "을"),
        ("https://en.wikipedia.org/wiki/NASA", "这个"),
    ],
)
def test_a_wikis_language_tells_whether_its_title_changes_script(address, after):
    assert render(address + after).html.endswith(f">{address}</a>{after}</p>")
