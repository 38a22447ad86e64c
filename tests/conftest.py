import os
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.core.management.color import no_style
from django.db import connection, transaction
from django.test import TransactionTestCase
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from clearfield.appearance import chosen
from tests.support import head_start
from tests.support.server import Server

pytest_plugins = ["tests.support.crashes", "tests.support.pace"]

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def plain_appearance(request, monkeypatch):
    """Every page reads the owner's choices. A test with no database sees a site that has none."""
    monkeypatch.setattr(chosen, "_last_read", chosen.Chosen())
    marked = request.node.get_closest_marker("django_db")
    if not (marked or {"db", "transactional_db"} & set(request.fixturenames)):
        monkeypatch.setattr(chosen, "_row", lambda: None)


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, Django finds its tables made already. It still runs `migrate` on them."""
    if connection.vendor == "sqlite":
        head_start.copy_tables(connection.settings_dict["TEST"]["NAME"])
    return connection.vendor == "sqlite"


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """After a test that commits, the tables get back the very rows that they began with.

    Django would make those rows afresh. That is slow, and it renumbers the content types, whose
    ids a running server remembers.
    """
    quoted, inserts = connection.ops.quote_name, {}
    with django_db_blocker.unblock(), connection.cursor() as cursor:
        tables = connection.introspection.django_table_names(only_existing=True)
        for table in map(quoted, tables):
            cursor.execute(f"SELECT * FROM {table}")
            if rows := cursor.fetchall():
                columns = ", ".join(quoted(column[0]) for column in cursor.description)
                places = ", ".join(["%s"] * len(rows[0]))
                inserts[f"INSERT INTO {table} ({columns}) VALUES ({places})"] = rows

    def put_back(test):
        with transaction.atomic(), connection.cursor() as cursor:
            connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
            for insert, rows in inserts.items():
                cursor.executemany(insert, rows)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", put_back)
        yield


@pytest.fixture(scope="session")
def shared_database(django_db_setup):
    """The environment that puts a real server on the tests' own database, with their key."""
    name, postgres = connection.settings_dict["NAME"], os.environ["DATABASE_URL"]
    url = urlsplit(postgres)._replace(path=name).geturl() if postgres else f"sqlite:///{name}"
    return {"DATABASE_URL": url, "CLEARFIELD_SECRET_KEY": settings.SECRET_KEY}


@pytest.fixture(scope="session")
def running_site(shared_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), shared_database, workers=2) as server:
        yield server


@pytest.fixture
def site(running_site, transactional_db):
    """The real server, two workers. A test sees and changes its data through the ORM."""
    return running_site
