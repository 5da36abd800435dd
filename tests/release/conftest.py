import shutil
from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, tmp_path, monkeypatch):
    """Runs the test in a copy of each release's folder."""
    monkeypatch.chdir(shutil.copytree(request.param, tmp_path / "release"))
