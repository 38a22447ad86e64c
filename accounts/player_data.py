"""What an account holds, for its player to download or delete. Never a key, a hash or a token."""

from typing import Any

from clearfield.identity.retired import retire

from . import device_names, devices
from .models import Account

__all__ = ["erase", "export"]


def export(player_id: str) -> dict[str, Any] | None:
    if not (account := Account.objects.filter(pk=player_id).first()):
        return None
    passkeys = account.passkeys.order_by("created").values("label", "created", "used")
    return {
        "created": account.created.isoformat(),
        "recovery_code_made": account.code_made and account.code_made.isoformat(),
        "passkeys": [_ready(row) for row in passkeys],
        "devices": [
            _ready({name: getattr(device, name) for name in ("label", "signed_in", "active")})
            for device in devices.listed(account)
        ],
    }


def erase(player_id: str) -> None:
    if account := Account.objects.filter(pk=player_id).first():
        for device in account.devices.all():
            devices.sign_out(device, save_game=False)
        account.delete()
        retire(player_id)


def _ready(row: Any) -> dict[str, Any]:
    row = row | {"label": device_names.worded(row["label"])}
    return {name: it.isoformat() if hasattr(it, "isoformat") else it for name, it in row.items()}
