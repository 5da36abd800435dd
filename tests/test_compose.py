"""The check that docker-compose.yml makes before Neo4j starts."""

import subprocess
from pathlib import Path

import pytest
import yaml

COMPOSE = Path(__file__).parent.parent / "docker-compose.yml"


@pytest.mark.parametrize(
    ("password", "complaint"),
    [("long-enough", ""), ("long/enough", "has a /"), ("short", "8 or more")],
)
def test_a_password_that_the_image_cannot_take_is_named(password, complaint):
    check = yaml.safe_load(COMPOSE.read_text())["services"]["password-check"]
    command = [word.replace("$$", "$") for word in check["entrypoint"]]
    done = subprocess.run(command, env={"PASSWORD": password}, capture_output=True, text=True)
    assert done.returncode == bool(complaint)
    assert complaint in done.stderr
    assert password not in done.stderr
