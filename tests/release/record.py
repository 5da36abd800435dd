"""Records a release, with that release's own code, into a new folder beside this file.

python -m tests.release.record CHECKOUT
"""

import argparse
import os
import shutil
import sys
import tomllib
from contextlib import chdir
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    checkout = parser.parse_args().checkout.resolve()
    number = tomllib.loads((checkout / "pyproject.toml").read_text())["project"]["version"]
    out = Path(__file__).with_name(number)
    if out.exists():
        parser.error(f"{out} already holds that release")
    if number != version("macgraph"):
        parser.error(f"files would be stamped {version('macgraph')}: use the checkout's Python")

    # Before macgraph is first imported, so that the checkout's code does all the writing.
    sys.path.insert(0, str(checkout))
    os.environ["PYTHONPATH"] = str(checkout)
    for name in [name for name in os.environ if name.startswith(("MACGRAPH_", "NEO4J_"))]:
        del os.environ[name]
    from tests.release.recorder.steps import record

    with TemporaryDirectory() as folder, chdir(folder):
        record()
        shutil.copytree(folder, out)


if __name__ == "__main__":
    main()
