"""The visitor's settings, for any page."""

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse

from clearfield.identity.visitors import known_visitor

from .models import Preferences

__all__ = ["LOOK_COOKIE", "keep_look", "look_of", "preferences_of"]

# A copy of the theme and the skin, so that a page that only reads needs no query for them.
LOOK_COOKIE = "look"
# Plain SQL, because every page of the game reads it.
_COLUMNS = [field.attname for field in Preferences._meta.concrete_fields]
_READ = f"SELECT {', '.join(_COLUMNS)} FROM games_preferences WHERE player_id = %s"
_USUAL_LOOK = "system-modern"
_LOOKS = {
    f"{theme}-{skin}" for theme in ("system", "light", "dark") for skin in ("modern", "classic")
}


def preferences_of(request: HttpRequest) -> Preferences:
    """The defaults where they have chosen none. Read once for each request."""
    if not hasattr(request, "preferences"):
        player = known_visitor(request)
        request.preferences = _read(player) if player else Preferences()  # type: ignore[attr-defined]
    chosen: Preferences = request.preferences  # type: ignore[attr-defined]
    return chosen


def for_script(chosen: Preferences) -> dict[str, str | int]:
    """The settings that the board's scripts read from the `dataset` of `#game`."""
    return {
        "tap": chosen.tap,
        "hold": chosen.hold,
        "chord": int(chosen.click_chords),
        "autoFlag": int(chosen.auto_flag),
        "questions": int(chosen.questions),
        "leftHanded": int(chosen.left_handed),
        "sound": int(chosen.sound),
        "vibrate": int(chosen.vibrate),
        "confirm": int(chosen.confirm),
    }


def look_of(request: HttpRequest | None) -> str:
    """Such as `dark-classic`: from the settings if this request has read them, or the cookie."""
    if chosen := getattr(request, "preferences", None):
        return f"{chosen.theme}-{chosen.skin}"
    copy = request.COOKIES.get(LOOK_COOKIE, "") if request else ""
    return copy if copy in _LOOKS else _USUAL_LOOK


def keep_look(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """Bring the cookie up to date. Another device may have changed the settings."""
    preferences_of(request)
    if (look := look_of(request)) == (request.COOKIES.get(LOOK_COOKIE) or _USUAL_LOOK):
        return response
    age = 0 if look == _USUAL_LOOK else settings.SESSION_COOKIE_AGE
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        LOOK_COOKIE, look if age else "", age, secure=secure, httponly=True, samesite="Lax"
    )
    return response


def _read(player: str) -> Preferences:
    with connection.cursor() as cursor:
        cursor.execute(_READ, [player])
        row = cursor.fetchone()
    return Preferences.from_db(connection.alias, _COLUMNS, row) if row else Preferences()
