"""The two WebAuthn ceremonies. Each answers one challenge, which waits in the session.

Views import this only when they need it: its library adds 13 MB to a worker.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

import webauthn
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext
from webauthn.helpers import (
    base64url_to_bytes,
    bytes_to_base64url,
    parse_authentication_credential_json,
    structs,
)
from webauthn.helpers.exceptions import WebAuthnException

from clearfield.hooks import accounts
from clearfield.identity.sessions import session_of
from clearfield.identity.visitors import visitor_id
from clearfield.web.http import Refusal

from . import device_names, devices
from .models import Account, Passkey
from .origin import domain_of, origin_of

__all__ = ["MOST", "account_for", "add", "options_to_add", "options_to_sign_in"]

MOST = 20
SECONDS = 300
_CHALLENGE = "passkey_challenge"
_LONGEST_ID = 1023


def options_to_add(request: HttpRequest) -> str:
    with session_of(request).locked():
        account = devices.account_of(request)
        held = list(account.passkeys.all()) if account else []
        if len(held) >= MOST:
            message = gettext(
                "You cannot have more passkeys. The limit is %(limit)s. Remove one first."
            )
            raise Refusal(message % {"limit": MOST}, 409)
        handle = account.handle if account else secrets.token_hex(16)
        options = webauthn.generate_registration_options(
            rp_id=domain_of(request),
            rp_name=settings.SITE_NAME,
            user_id=handle.encode(),
            user_name=accounts.name_of(visitor_id(request)),
            challenge=_new_challenge(request, handle),
            timeout=SECONDS * 1000,
            # Kept on the device with its user, since signing in asks for no name.
            authenticator_selection=structs.AuthenticatorSelectionCriteria(
                resident_key=structs.ResidentKeyRequirement.REQUIRED
            ),
            exclude_credentials=[
                structs.PublicKeyCredentialDescriptor(base64url_to_bytes(it.credential_id))
                for it in held
            ],
        )
    return webauthn.options_to_json(options)


def add(request: HttpRequest, credential: str) -> None:
    challenge, handle = _take_challenge(request)
    with _checking():
        made = webauthn.verify_registration_response(
            credential=credential,
            expected_challenge=challenge,
            expected_rp_id=domain_of(request),
            expected_origin=origin_of(request),
        )
        if not handle or len(made.credential_id) > _LONGEST_ID:
            raise ValueError
    with devices.keep(request, handle) as account:
        new = {
            "account": account,
            "public_key": bytes_to_base64url(made.credential_public_key),
            "sign_count": made.sign_count,
            "label": device_names.label(request),
        }
        credential_id = bytes_to_base64url(made.credential_id)
        if not Passkey.objects.get_or_create(new, credential_id=credential_id)[1]:
            raise Refusal(gettext("That passkey is already in use here."), 409)


def options_to_sign_in(request: HttpRequest) -> str:
    options = webauthn.generate_authentication_options(
        rp_id=domain_of(request), challenge=_new_challenge(request), timeout=SECONDS * 1000
    )
    return webauthn.options_to_json(options)


def account_for(request: HttpRequest, credential: str) -> Account:
    challenge, _ = _take_challenge(request)
    with _checking(), transaction.atomic():
        answer = parse_authentication_credential_json(credential)
        rows = Passkey.objects.select_for_update()
        if not (passkey := rows.filter(credential_id=bytes_to_base64url(answer.raw_id)).first()):
            raise Refusal(
                gettext("We do not know that passkey. It was removed, or its account was deleted.")
            )
        checked = webauthn.verify_authentication_response(
            credential=answer,
            expected_challenge=challenge,
            expected_rp_id=domain_of(request),
            expected_origin=origin_of(request),
            credential_public_key=base64url_to_bytes(passkey.public_key),
            credential_current_sign_count=passkey.sign_count,
        )
        passkey.sign_count, passkey.used = checked.new_sign_count, timezone.now()
        passkey.save()
        return passkey.account


@contextmanager
def _checking() -> Iterator[None]:
    try:
        yield
    # The library's parsers let Python's own errors through for some malformed answers.
    except (WebAuthnException, AttributeError, LookupError, RecursionError, TypeError, ValueError):
        raise Refusal(gettext("We could not check that passkey. Try again.")) from None


def _new_challenge(request: HttpRequest, handle: str = "") -> bytes:
    challenge = secrets.token_bytes(32)
    with session_of(request).locked() as session:
        session[_CHALLENGE] = [challenge.hex(), handle, time.time() + SECONDS]
    return challenge


def _take_challenge(request: HttpRequest) -> tuple[bytes, str]:
    """It is used up whether or not the answer is right."""
    if _CHALLENGE in request.session:
        with session_of(request).locked() as session:
            challenge, handle, ends = session.pop(_CHALLENGE, ["", "", 0])
        if time.time() < ends:
            return bytes.fromhex(challenge), handle
    raise Refusal(gettext("That took too long, or was sent twice. Try your passkey again."), 410)
