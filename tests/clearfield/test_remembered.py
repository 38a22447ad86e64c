"""The tags that remember their text give what Django's own do."""

from django.template import engines
from django.test.utils import override_script_prefix
from django.utils import translation


def template(text):
    return engines["django"].from_string(text)


def test_one_template_speaks_each_language():
    page = template('{% translate "Yes" %}')
    said = []
    for language in ("en", "ru", "en"):
        with translation.override(language):
            said.append(page.render())

    assert said == ["Yes", "Да", "Yes"]


def test_an_address_follows_the_prefix():
    page = template("{% url 'games:home' %}")
    assert page.render() == "/"
    with override_script_prefix("/mines/"):
        assert page.render() == "/mines/"


def test_a_tag_with_a_variable_is_worked_out_each_time():
    page = template(
        "{% translate word %} {% url 'games:run' id %} {% url 'games:home' as a %}{{ a }}"
    )
    first, second = (page.render({"word": each, "id": each * 20}) for each in "ab")

    assert first.startswith("a ")
    assert second == first.replace("a" * 20, "b" * 20).replace("a ", "b ", 1)
    assert second.endswith(" /")
