import pytest

from clearfield.server.script_imports import with_imports
from compat.joiner import join


@pytest.fixture
def write(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    with_imports.cache_clear()
    return lambda name, text: (tmp_path / name).write_text(text)


def test_a_module_that_two_others_import_comes_once_and_first(write):
    write("shared.js", "export const one = 1;\nexport function two() {}")
    write("user.js", 'import { one } from "./shared.js";')
    write("page.js", 'import "./user.js";\nimport { two } from "./shared.js";')

    assert with_imports("page.js") == ("shared.js", "user.js", "page.js")
    assert " ".join(join("page.js").split()) == (
        "const $0 = (() => { const one = 1; function two() {} return { one, two }; })(); "
        "const $1 = (() => { const { one } = $0; return { }; })(); "
        "const $2 = (() => { const { two } = $0; return { }; })();"
    )


@pytest.mark.parametrize("line", ["export let count = 0;", 'import * as all from "./x.js";'])
def test_a_form_that_cannot_be_joined_is_named(write, line):
    write("x.js", "")
    write("page.js", line)

    with pytest.raises(ValueError, match=r"page\.js cannot be joined") as refusal:
        join("page.js")
    assert line in str(refusal.value)


def test_every_form_of_import_is_followed(write):
    for name in "abcd":
        write(f"{name}.js", "")
    write(
        "page.js",
        'import { x as y } from "./a.js";\nimport * as b from "./b.js";\n'
        'import {\n  one,\n  two,\n} from "./c.js";\nexport { z } from "./d.js";',
    )

    assert with_imports("page.js") == ("a.js", "b.js", "c.js", "d.js", "page.js")
