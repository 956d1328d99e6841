import gc

import pytest


@pytest.fixture(autouse=True, scope="module")
def rare_garbage_collection():
    """The reference solvers keep millions of objects, which each collection would walk through."""
    usual = gc.get_threshold()
    gc.set_threshold(500_000)
    yield
    gc.set_threshold(*usual)
