import os
from urllib.parse import urlsplit

import pytest
from django.contrib.auth.models import Permission
from django.contrib.contenttypes.models import ContentType
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from tests.support import head_start
from tests.support.server import Server

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
hypothesis_settings.load_profile("seeded")

SLOW_FIXTURES = {"browser", "running_site", "shared_database", "new_server", "postgres", "proxy"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark what `make quick` leaves out, before `-m` chooses."""
    for item in items:
        if SLOW_FIXTURES & set(item.fixturenames) or item.path.parent.name == "browser":
            item.add_marker("slow")


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, Django finds its tables made already. It still runs `migrate` on them."""
    from django.db import connection

    if connection.vendor == "sqlite":
        head_start.copy_tables(connection.settings_dict["TEST"]["NAME"])
    return connection.vendor == "sqlite"


@pytest.fixture(scope="session")
def shared_database(django_db_setup):
    """The environment that puts a real server on the tests' own database, with their key."""
    from django.conf import settings
    from django.db import connection

    name, postgres = connection.settings_dict["NAME"], os.environ["DATABASE_URL"]
    url = urlsplit(postgres)._replace(path=name).geturl() if postgres else f"sqlite:///{name}"
    return {"DATABASE_URL": url, "CLEARFIELD_SECRET_KEY": settings.SECRET_KEY}


@pytest.fixture(scope="session")
def running_site(shared_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site"), shared_database, workers=2) as server:
        yield server


@pytest.fixture(scope="session")
def first_content_types(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        return [*ContentType.objects.all()], [*Permission.objects.all()]


@pytest.fixture
def site(running_site, first_content_types, transactional_db):
    """The real server, two workers. A test sees and changes its data through the ORM."""
    # Emptying the database renumbers the content types, and the server remembers their ids.
    types, permissions = first_content_types
    ContentType.objects.all().delete()
    ContentType.objects.bulk_create(types)
    Permission.objects.bulk_create(permissions)
    ContentType.objects.clear_cache()
    return running_site
