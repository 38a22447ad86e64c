"""Where a request comes from. Addresses are never stored, only a keyed hash of them."""

from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest

from clearfield.identity import keys

Address = IPv4Address | IPv6Address


def client_address(request: HttpRequest) -> Address | None:
    """The last address in the chain that is not one of our proxies. Earlier ones may be forged."""
    address = parse_address(request.META.get("REMOTE_ADDR", ""))
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    while forwarded and is_proxy(address) and (sender := parse_address(forwarded.pop())):
        address = sender
    return address


def address_hash(request: HttpRequest) -> str:
    return address_hashes(request)[0]


def address_hashes(request: HttpRequest) -> list[str]:
    """One for each secret key, the present one first."""
    address = client_address(request)
    # One household has a whole /64 to choose from.
    place = int(address) >> 64 if isinstance(address, IPv6Address) else address
    # Stored hashes were made with this salt, so it stays whatever the module is called.
    return [digest[:32] for digest in keys.hashes("clearfield.addresses", str(place))]


def is_proxy(address: Address | None) -> bool:
    return address is not None and any(address in proxy for proxy in settings.TRUSTED_PROXIES)


def parse_address(text: str) -> Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
