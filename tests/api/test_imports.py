"""The shipped planner is served without PyTorch, which is most of what starting would cost."""

import subprocess
import sys

import pytest

ASK = """
import api.cli
api.cli.build_app()(["ask", "How many lines are there?", "--explain"], standalone_mode=False)
"""
SERVE = """
from api.service.server import Service, Settings, create_app
from fastapi.testclient import TestClient
with TestClient(create_app(Service(Settings()))) as client:
    print(client.get("/v1/ask", params={"question": "How many lines are there?"}).json()["text"])
"""
AFTERWARDS = """
import os, sys
assert "torch" not in sys.modules
assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
"""


@pytest.mark.parametrize("script", [ASK, SERVE], ids=["ask", "serve"])
def test_an_answer_needs_no_pytorch(script, monkeypatch, tmp_path):
    monkeypatch.setenv("MACGRAPH_STORE", str(tmp_path))
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    assert "There are" in subprocess.check_output(
        [sys.executable, "-c", script + AFTERWARDS], text=True
    )
