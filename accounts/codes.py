"""Recovery codes: 24 characters of Crockford's base 32, which makes 120 random bits."""

import unicodedata
from hashlib import sha256
from textwrap import wrap

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy

from clearfield.web.addresses import address_hash
from clearfield.web.limits import Limit

from .models import Account

__all__ = ["LENGTH", "WRONG_CODES", "account_for", "normalise", "replace"]

LENGTH = 24
WRONG_CODES = Limit(
    "wrong-code",
    20,
    600,
    "wrong codes from your address",
    gettext_lazy("Too many wrong codes have come from your network."),
)
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")


def normalise(typed: str) -> str:
    """In any case, spacing or width, and with O, I and L read as the digits that they resemble."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    # By category, since a Japanese keyboard's dash counts as a letter.
    return "".join(it for it in plain if it.isalnum() and unicodedata.category(it) != "Lm")


def replace(account: Account) -> str:
    """Give a locked account a new code. This is the only time that the code itself is known."""
    code = get_random_string(LENGTH, _ALPHABET)
    account.code_hash, account.code_made = _hash(code), timezone.now()
    account.codes_made += 1
    account.save()
    account.passes.all().delete()
    return "-".join(wrap(code, 4))


def account_for(request: HttpRequest, typed: str) -> Account | None:
    # Counted first, so that guesses sent at once cannot pass the limit. A right code is free.
    with transaction.atomic():
        WRONG_CODES.take(address_hash(request))
        account = Account.objects.filter(code_hash=_hash(normalise(typed))).first()
        transaction.set_rollback(account is not None)
    return account


def _hash(code: str) -> str:
    # Too random to need a salt or a slow hash. With no key in it, it outlasts a lost secret key.
    return sha256(code.encode()).hexdigest()
