import numpy as np
import pytest

import otys


@pytest.fixture
def rng():
    return np.random.default_rng(1)


@pytest.fixture
def engine():
    with otys.Engine() as engine:
        yield engine


@pytest.fixture(autouse=True)
def _no_saved_accounts(monkeypatch, tmp_path):
    monkeypatch.setenv("OTYS_CONFIG", str(tmp_path / "config"))
    monkeypatch.delenv("OTYS_TOKEN", raising=False)
    monkeypatch.delenv("OTYS_SERVER", raising=False)
