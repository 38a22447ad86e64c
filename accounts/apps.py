from django.apps import AppConfig

__all__ = ["AccountsConfig"]


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from clearfield.hooks import accounts, chores, data_holders
        from clearfield.identity import sessions

        from . import devices, passes, player_data

        accounts.register_accounts(devices.is_kept, devices.sign_out_others)
        data_holders.register("account", player_data.export, player_data.erase)
        sessions.key_changed.connect(devices.follow_key)
        chores.register(devices.forget_expired)
        chores.register(passes.forget_expired)
