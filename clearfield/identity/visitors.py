"""The anonymous id that runs and comments belong to. It outlives any change of session key."""

import re
import secrets

from django.http import HttpRequest

from clearfield.models import Player
from clearfield.web import limits

from .sessions import session_of

# In the session: the rate limits' counts of a player who signed out, for the browser's next.
USES = "uses"
_ID = re.compile(r"[0-9a-f]{32}")


def known_visitor(request: HttpRequest) -> str | None:
    """The visitor's id, if they have one. Never makes a session."""
    found = request.session.get("visitor")
    return found if isinstance(found, str) and _ID.fullmatch(found) else None


def visitor_id(request: HttpRequest) -> str:
    """The visitor's id. It is made on first use, together with their `Player` row."""
    if found := known_visitor(request):
        return found
    with session_of(request).locked() as session:
        if not (found := known_visitor(request)):
            session["visitor"] = found = Player.objects.create(id=secrets.token_hex(16)).id
            limits.begin_with(found, session.pop(USES, {}))
    return found
