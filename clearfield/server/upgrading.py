"""What makes an upgrade safe to interrupt. The `migrate` command puts these to use."""

import logging
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState

from . import backups

__all__: list[str] = []

logger = logging.getLogger(__name__)

# In sizes of the database: one for the backup, and two for a migration's new table and its log.
ROOM = 3


@contextmanager
def one_step() -> Iterator[None]:
    """One transaction for a migration and its record, which Django often commits apart."""
    # SQLite changes tables with these checks off, and cannot turn them off in a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield


def record_finished_steps() -> None:
    """Repair a site on which an earlier release was cut off between a migration and its record."""
    executor = MigrationExecutor(connection)
    loader, applied = executor.loader, executor.loader.applied_migrations
    if not (plan := executor.migration_plan(loader.graph.leaf_nodes())):
        return
    if not executor.recorder.has_table():
        return
    present = _present_columns()
    for migration, _ in plan:
        key = (migration.app_label, migration.name)
        if all(parent.key in applied for parent in loader.graph.node_map[key].parents):
            state = loader.project_state(key, at_end=False)
            before = _columns(state, migration.app_label)
            after = _columns(migration.mutate_state(state), migration.app_label)
            # Its tables changed in one transaction, so if its columns are there, all of it is.
            if before != after and after - before <= present and not (before - after) & present:
                logger.warning("Finishing an upgrade that was cut short at %s.", migration)
                executor.recorder.record_applied(*key)


def back_up_once() -> None:
    """Before the first try at an upgrade, since a later try would copy a half-upgraded site."""
    mark = settings.DATA_DIR / backups.UPGRADE_MARK
    if connection.vendor != "sqlite" or mark.exists():
        return
    folder = settings.DATA_DIR / "backups"
    try:
        if MigrationRecorder(connection).applied_migrations():
            folder.mkdir(exist_ok=True)
            if shutil.disk_usage(folder).free < ROOM * backups.database_file().stat().st_size:
                raise OSError("the disk has too little room")
            made = backups.make(folder, "before-upgrade")
            logger.warning("Upgrading. The site as it was is kept in %s", made)
        mark.touch()
    except backups.FAILURES as error:
        logger.warning("Upgrading with no backup: %s.", error)


def finished() -> None:
    (settings.DATA_DIR / backups.UPGRADE_MARK).unlink(missing_ok=True)


def _columns(state: ProjectState, app: str) -> set[tuple[str, str]]:
    models = state.apps.get_models(include_auto_created=True)
    tables = [model._meta for model in models if model._meta.app_label == app]
    return {(it.db_table, str(field.column)) for it in tables for field in it.local_fields}


def _present_columns() -> set[tuple[str, str]]:
    with connection.cursor() as cursor:
        return {
            (table, column.name)
            for table in connection.introspection.table_names(cursor)
            for column in connection.introspection.get_table_description(cursor, table)
        }
