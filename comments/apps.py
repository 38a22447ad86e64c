from django.apps import AppConfig

from clearfield.hooks import chores, data_holders


class CommentsConfig(AppConfig):
    name = "comments"

    def ready(self) -> None:
        from . import bookkeeping, mail, orphans, player_data
        from .mail import subscriptions

        orphans.watch_pages()
        chores.register(player_data.drop_old_addresses)
        chores.register(subscriptions.forget_unconfirmed)
        chores.register(mail.send_due)
        chores.register(bookkeeping.render_again)
        data_holders.register("comments", player_data.export, player_data.erase)
        data_holders.register_long("comments", player_data.export_lazily, player_data.erasures)
        data_holders.register_merge("comments", player_data.merge, player_data.summarise)
