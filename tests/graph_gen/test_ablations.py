"""The studies of the end-to-end network, cut too short to learn anything."""

import re

import pytest
from typer.testing import CliRunner

from api.cli import build_app
from graph_gen.experiments.ablations import ABLATIONS


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("ablations --questions 40 --largest 20", [*ABLATIONS, "same_line"]),
        ("examples --count 64", ["64", "MAC", "recurrent"]),
    ],
)
def test_a_study_trains_each_network_from_scratch(line, names):
    words = f"experiment {line} --steps 1 --seeds 1".split()
    table = CliRunner().invoke(build_app(), words, catch_exceptions=False).stdout
    assert [name for name in names if name not in table] == []
    overall = table.split("\n\n")[0]
    assert max(map(float, re.findall(r"([\d.]+)%", overall))) < 80
