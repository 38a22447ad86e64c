from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in

from .hooks import chores
from .web import limits


class ClearfieldConfig(AppConfig):
    name = "clearfield"

    def ready(self) -> None:
        from .identity import lockout

        user_logged_in.connect(lockout.remember_browser)
        chores.register(lockout.forget_old_attempts)
        chores.register(limits.forget_old_uses)
        chores.register(chores.clear_sessions)
