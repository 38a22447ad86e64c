from itertools import count

from django.template import Context, Template
from django.utils import translation

from clearfield.templatetags.remembered import MOST_KEPT


def test_a_remembered_part_sees_only_the_values_that_it_names():
    part = Template("{% remember a b=c.d %}{{ a }} {{ b }} [{{ secret }}{{ c }}]{% endremember %}")

    def render(a, d):
        return part.render(Context({"a": a, "c": {"d": d}, "secret": "a token"}))

    assert [render("<", 1), render("<", 2), render(0, 1)] == ["&lt; 1 []", "&lt; 2 []", "0 1 []"]


def test_it_is_rendered_once_for_each_language_and_keeps_only_so_many_versions():
    part = Template("{% remember tick n %}{{ tick }}{% endremember %}")
    ticks = count()

    class Tick:
        def __str__(self):
            return str(next(ticks))

    tick = Tick()

    def render(language, n=0):
        with translation.override(language):
            return part.render(Context({"tick": tick, "n": n}))

    assert [render("en"), render("ja"), render("en"), render("ja")] == ["0", "1", "0", "1"]
    for n in range(1, MOST_KEPT):
        render("en", n)
    assert render("en") != "0"
