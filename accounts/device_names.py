"""A device's label is stored as `Firefox/Android`, and worded when it is shown."""

from django.http import HttpRequest
from django.utils.translation import gettext

__all__: list[str] = []

# Most browsers name others besides themselves, so the first match counts.
_BROWSERS = {"Edg": "Edge", "OPR": "Opera", "Samsung": "Samsung Internet", "Firefox": "Firefox"}
_BROWSERS |= {"FxiOS": "Firefox", "CriOS": "Chrome", "Chrome": "Chrome", "Safari": "Safari"}
_SYSTEMS = {"iPhone": "iPhone", "iPad": "iPad", "Android": "Android", "CrOS": "ChromeOS"}
_SYSTEMS |= {"Windows": "Windows", "Macintosh": "Mac", "Linux": "Linux"}
# Release 1.1.0 stored "Firefox on Android", and "A browser" for one that it did not know.
_OLD_JOINER, _OLD_UNKNOWN = " on ", "A browser"


def label(request: HttpRequest) -> str:
    """Either half may be empty. Nothing else of the browser's description is kept."""
    agent = request.headers.get("User-Agent", "")
    browser = next((name for word, name in _BROWSERS.items() if word in agent), "")
    system = next((name for word, name in _SYSTEMS.items() if word in agent), "")
    return f"{browser}/{system}"


def worded(label: str) -> str:
    """Such as "Firefox on Android", in the reader's language."""
    browser, _, system = label.removeprefix(_OLD_UNKNOWN).replace(_OLD_JOINER, "/").partition("/")
    if browser and system:
        # Translators: such as "Firefox on Android".
        return gettext("%(browser)s on %(system)s") % {"browser": browser, "system": system}
    if system:
        return gettext("A browser on %(system)s") % {"system": system}
    return browser or gettext("A browser")
