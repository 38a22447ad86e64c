from django.apps import AppConfig
from django.db.models.signals import post_migrate

from clearfield.hooks import chores

__all__ = ["DashboardConfig"]


class DashboardConfig(AppConfig):
    name = "dashboard"

    def ready(self) -> None:
        from . import days

        chores.register(days.store)
        post_migrate.connect(days.store_after_upgrade, sender=self)
