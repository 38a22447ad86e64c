import os
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from tests.support.server import Server

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
hypothesis_settings.load_profile("seeded")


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


@pytest.fixture
def site(running_site, transactional_db):
    """The real server, two workers. A test sees and changes its data through the ORM."""
    return running_site
