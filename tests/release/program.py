"""The ways into macgraph that the recorder and the tests share."""

import json
import runpy
import sys
from pathlib import Path
from unittest.mock import patch

from typer.testing import CliRunner

from api.cli import build_app


def run(*words):
    """What `macgraph WORDS` prints, run in this process."""
    result = CliRunner().invoke(build_app(), list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def run_trainer(*words):
    """`python -m macgraph.training WORDS`, run in this process."""
    with patch.object(sys, "argv", ["macgraph.training", *map(str, words)]):
        runpy.run_module("macgraph.training", run_name="__main__")


def read_json(path):
    return json.loads(Path(path).read_bytes())


def read_lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]
