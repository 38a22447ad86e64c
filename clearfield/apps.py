from types import ModuleType

from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_in

from .hooks import chores
from .web import limits
from .words import catalogues


class ClearfieldConfig(AppConfig):
    name = "clearfield"

    def __init__(self, app_name: str, app_module: ModuleType | None) -> None:
        super().__init__(app_name, app_module)
        # Before any `ready()`, where a first translation would find no catalogue and remember that.
        catalogues.compile_into(settings.LOCALE_PATHS[0], settings.CATALOGUES)

    def ready(self) -> None:
        from .hooks import data_holders
        from .identity import keys, lockout

        user_logged_in.connect(lockout.remember_browser)
        chores.register(data_holders.finish_erasures)
        chores.register(lockout.forget_old_attempts)
        chores.register(limits.forget_old_uses)
        chores.register(chores.clear_sessions)
        chores.register(keys.sign_sessions_again)
