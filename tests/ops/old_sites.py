"""Puts a release's saved site in a database, with the tables that the release itself had."""

import sqlite3
from contextlib import closing

from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler

from .interface import RELEASES


def in_sqlite(version, file):
    with closing(sqlite3.connect(file)) as database:
        database.executescript((RELEASES / f"{version}.sql").read_text(encoding="utf-8"))


def copy_from_sqlite(file):
    """Into the site's empty database, which is migrated only as far as that file was."""
    saved = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections["saved"] = ConnectionHandler({"default": {}, "saved": saved})["saved"]
    applied = list(MigrationRecorder(connections["saved"]).applied_migrations())
    state = MigrationExecutor(connection).migrate(applied)
    assert set(MigrationRecorder(connection).applied_migrations()) == set(applied)

    models = state.apps.get_models(include_auto_created=True)
    models = [model for model in models if not model._meta.proxy]
    with transaction.atomic(), connection.cursor() as cursor:
        for model in models:
            for row in model._base_manager.using("saved"):
                row.save_base(raw=True, using="default")
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
