from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_save

from clearfield.hooks import slugs, threads


class DevlogConfig(AppConfig):
    name = "devlog"

    def ready(self) -> None:
        from . import shipped, views
        from .models import Installation

        threads.register("article", views.thread_page)
        slugs.register(views.thread_keys)
        post_migrate.connect(shipped.install, sender=self)
        pre_save.connect(shipped.make_way, sender=Installation)
