import secrets

import pytest

from tests.support import head_start
from tests.support.postgres import Postgres
from tests.support.server import Server


@pytest.fixture(scope="package")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="package")
def postgres_template(postgres, tmp_path_factory):
    head_start.make_tables(postgres.create("tables"), tmp_path_factory.mktemp("template"))
    return "tables"


@pytest.fixture
def postgres_url(postgres, postgres_template):
    """A database that has its tables, and no rows."""
    return postgres.create(f"site_{secrets.token_hex(4)}", like=postgres_template)


@pytest.fixture
def empty_postgres_url(postgres):
    return postgres.create(f"site_{secrets.token_hex(4)}")


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """An empty database of each kind."""
    return request.getfixturevalue("empty_postgres_url") if request.param == "postgres" else ""


@pytest.fixture
def new_server(tmp_path):
    """Makes servers, not yet started, and ends them after the test. Capitals are variables."""
    servers = []

    def make(data="data", **given):
        env = {name: given.pop(name) for name in list(given) if name.isupper()}
        servers.append(Server(tmp_path / data, env, **given))
        return servers[-1]

    yield make
    for server in servers:
        server.kill()
