from contextlib import ExitStack, closing

import pytest
from servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Tests share it, each with games of its own."""
    with closing(Server(tmp_path_factory.mktemp("server"))) as server:
        yield server


@pytest.fixture
def new_server(tmp_path):
    """For a test that kills its server, or changes its limits."""
    with ExitStack() as servers:
        yield lambda **limits: servers.enter_context(closing(Server(tmp_path, **limits)))
