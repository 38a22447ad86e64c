from contextlib import ExitStack
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import OperationalError

from clearfield.server import upgrading

__all__: list[str] = []

# With any of these, Django changes no table.
_NO_CHANGE = ["plan", "check_unapplied", "prune", "fake"]


class Command(migrate.Command):
    """Django's command, made safe to interrupt."""

    def handle(self, *args: Any, **options: Any) -> None:
        # Holds the transaction of the migration under way, and rolls it back after a failure.
        self.step = ExitStack()
        self.begun = False
        changes_tables = not any(options[name] for name in _NO_CHANGE)
        if changes_tables:
            upgrading.record_finished_steps()
        try:
            with self.step:
                super().handle(*args, **options)
        except Exception as error:
            if not (self.begun and (cause := _first_database_failure(error))):
                raise
            raise CommandError(
                f"The upgrade stopped: {cause}. Nothing is lost. Once that is mended, it goes on "
                "at the next `clearfield serve` or `clearfield migrate`."
            ) from error
        if changes_tables:
            upgrading.finished()

    def migration_progress_callback(
        self, action: str, migration: Any = None, fake: bool = False
    ) -> None:
        if action in ("apply_start", "unapply_start") and not fake:
            if not self.begun:
                self.begun = True
                upgrading.back_up_once()
            if migration.atomic:
                self.step.enter_context(upgrading.one_step())
        elif action in ("apply_success", "unapply_success"):
            self.step.close()
        super().migration_progress_callback(action, migration, fake)


def _first_database_failure(error: BaseException | None) -> str:
    """Django's cleaning up fails too on a full disk, with an error that hides the cause."""
    found = ""
    while error:
        if isinstance(error, OperationalError):
            found = str(error).partition("\n")[0]
        error = error.__context__
    return found
