"""Uses a pass: this browser becomes a device of the account, and its history joins the player's."""

from datetime import timedelta
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext

from clearfield.hooks import accounts, data_holders
from clearfield.identity import players
from clearfield.identity.retired import Retired, retire
from clearfield.identity.sessions import session_of
from clearfield.identity.visitors import known_visitor
from clearfield.web.http import Refusal

from . import devices, passes
from .models import Account, Pass

__all__ = ["Stakes", "already_in", "sign_in", "stakes"]

# How long a sign-in whose answer was lost can be sent again.
_RESEND_WITHIN = timedelta(minutes=10)


class Stakes(NamedTuple):
    """What signing in would do to this browser. Where it is nothing, nobody need be asked."""

    leaving: str  # the name of a kept player who would be signed out
    history: list[str]  # what would merge, such as ["12 games"]


def stakes(request: HttpRequest) -> Stakes:
    player_id = known_visitor(request)
    if player_id and devices.is_kept(player_id):
        return Stakes(accounts.name_of(player_id), [])
    return Stakes("", data_holders.summarise_all(player_id) if player_id else [])


def already_in(request: HttpRequest, account: Account) -> bool:
    """Whether this browser has signed in. If the answer was lost, it gets its session now.

    The caller has seen a pass for the account: the old cookie alone never leads to the new one.
    """
    session = session_of(request)
    if known_visitor(request) == account.pk and accounts.signed_in(request):
        return True
    recent = account.devices.filter(signed_in__gt=timezone.now() - _RESEND_WITHIN)
    if device := recent.filter(previous_key__in=session.named_keys()).first():
        session.adopt(device.session_key)
    return device is not None


def sign_in(request: HttpRequest, given: Pass, *, merge: bool, may_switch: bool) -> None:
    """`may_switch` says that the visitor agreed to sign another kept player out."""
    try:
        _sign_in(request, given, merge, may_switch)
    except (Retired, passes.Spent):
        # Sent twice at once, and the other copy came first.
        if not already_in(request, given.account):
            raise


def _sign_in(request: HttpRequest, given: Pass, merge: bool, may_switch: bool) -> None:
    account = given.account
    with session_of(request).locked() as session:
        own = known_visitor(request)
        # In the order that `merge_all` takes them.
        for player_id in sorted({account.pk, own or account.pk}):
            players.lock(player_id)
        if not Pass.objects.filter(pk=given.pk, used=False).update(used=True):
            raise passes.Spent
        previous_key = str(session.session_key)
        if own and own != account.pk:
            if devices.is_kept(own):
                _switch_from(request, own, may_switch)
            elif merge:
                data_holders.merge_all(own, account.pk)
                retire(own)
            else:
                session[accounts.SET_ASIDE] = own
        session.cycle_key()
        devices.add(request, account, previous_key)


def _switch_from(request: HttpRequest, player_id: str, may_switch: bool) -> None:
    """Two kept players never merge: the first is signed out."""
    if not may_switch:
        message = gettext("Another player has just signed in here, so nothing was done.")
        raise Refusal(message, 409)
    session = session_of(request)
    earlier = session.pop(accounts.SET_ASIDE, None)
    accounts.leave(session, player_id)
    if earlier:
        session[accounts.SET_ASIDE] = earlier
