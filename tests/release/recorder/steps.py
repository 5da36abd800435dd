"""Writes everything that is kept of a release into the current folder."""

import dataclasses
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
import yaml
from polars.testing import assert_frame_equal

import graph_gen
import macgraph
from macgraph.plan.v1.steps import Op
from macgraph.store import open_store
from tests.api.serving import serving
from tests.neo4j_server import PASSWORD, Neo4jServer
from tests.release.interface import describe
from tests.release.program import run
from tests.release.recorder.cypher_dump import dump
from tests.release.recorder.replies import over_every_family, recorded
from tests.release.recorder.tiny_model import write_start
from tests.store import samples

INPUTS = Path(__file__).with_name("inputs")
STAFF = "--graph staff --store store --wordings files/staff-wordings.txt"
RARE_OPERATIONS = (
    "is_interchange,one_apart,exact_distance,termini,route_count,on_cycle,changes,route,between,"
    "set_equal,set_more,set_fewer,set_none,count_either,longest_line,shortest_line,unsupported"
)
"""Families to ask for by name, so that, with the right seed, a few plans hold every operation."""
# The tests finish what these began, so they are kept with the release.
UNFINISHED = {
    "dataset": "generate dataset --count 20 --stations 6 --families adjacent,hops --depth 0 "
    "--out unfinished-dataset",
    "run": f"train {STAFF} --from model --steps 110 --batch-size 8 --learning-rate 1e-5 "
    "--device cpu --out unfinished-run",
}


def record():
    shutil.copytree(INPUTS, "files", ignore=shutil.ignore_patterns("questions.yaml"))
    Path("expected").mkdir()
    _write_json("unfinished.json", UNFINISHED)
    _interface()
    graphs = _graphs()
    _folder_store_and_exports(graphs)
    _neo4j_store(graphs)
    _datasets()
    _training()
    _replies(graphs)


def _interface():
    lines = (f"{json.dumps(path)}: {json.dumps(facts)}" for path, facts in describe().items())
    Path("interface.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
    with TemporaryDirectory() as store, serving(store=store) as client:
        Path("openapi.json").write_bytes(client.get("/openapi.json").content)


def _graphs():
    awkward, typed = samples.awkward(), samples.typed()
    graphs = {
        "town": _with_types(macgraph.load("files/town"), date="opened", listed="exits"),
        "staff": _with_types(macgraph.load("files/staff"), date="joined", listed="skills"),
        # Its edges repeat its nodes' columns, of which two will do.
        "awkward": macgraph.Graph(awkward.nodes, awkward.edges[:, :7]),
        # Cypher has no way to write bytes.
        "typed": macgraph.Graph(typed.nodes.drop("bytes"), typed.edges.drop("bytes")),
    }
    beside_tables = {
        name: {"vocabulary": graph.vocabulary.model_dump(exclude={"version"}), "notes": graph.notes}
        for name, graph in graphs.items()
    }
    _write_json("expected/graphs.json", beside_tables)
    return graphs


def _with_types(graph, date, listed):
    nodes = graph.nodes.with_columns(pl.col(date).str.to_date(), pl.col(listed).str.split("|"))
    return dataclasses.replace(graph, nodes=nodes)


def _folder_store_and_exports(graphs):
    _save(graphs, "store")
    _write_json("expected/listing.json", json.loads(run("graphs", "--json", "--store", "store")))
    for name, graph in graphs.items():
        for format in ("csv", "parquet"):
            _run(f"export {name} --store store --format {format} --out exports/{name}-{format}")
        # The tests read these with polars alone, as the tables that every store must give back.
        for table in ("nodes", "edges"):
            written = pl.read_parquet(f"exports/{name}-parquet/{table}.parquet")
            assert_frame_equal(written, getattr(graph, table), check_exact=True)


def _neo4j_store(graphs):
    os.environ["NEO4J_PASSWORD"] = PASSWORD
    with TemporaryDirectory() as home:
        server = Neo4jServer(Path(home))
        server.start()
        try:
            _save(graphs, server.uri)
            script = dump(server)
            server.clear()
            for statement in script:
                if statement.startswith("CREATE\n"):
                    server.run(statement)
            assert dump(server) == script, "the script does not recreate the database"
        finally:
            server.kill()
    Path("neo4j.cypher").write_text("".join(f"{each};\n" for each in script), "utf-8")


def _save(graphs, location):
    with open_store(location) as store:
        for name, graph in graphs.items():
            store.save(name, graph)


def _datasets():
    generated = "--count 40 --stations 8-10 --questions-per-graph 20 --schema files/schema.yaml"
    _run(f"generate dataset {generated} --out dataset-generated")
    own = "--count 160 --seed 9 --graph town --store store --format parquet"
    families = f"{RARE_OPERATIONS},attribute,hops,line_without"
    _run(f"generate dataset {own} --families {families} --depth 1 --out dataset-own")
    _check_operations("".join(pl.read_parquet("dataset-own/questions/train-*")["plan"]))
    _run(f"{UNFINISHED['dataset']} --shard 0/2")
    questions = ("dataset-generated", "dataset-own", "files/answers.csv --graph town --store store")
    scores = {each: json.loads(_run(f"evaluate {each} --json")) for each in questions}
    _write_json("expected/scores.json", {each: scores[each]["all"] for each in scores})
    schema = graph_gen.read_schema("files/schema.yaml").model_dump(exclude={"version"})
    _write_json("expected/schema.json", schema)


def _training():
    _run(f"train --prepare 100 --seed 1 --drill {RARE_OPERATIONS} --out prepared")
    _check_operations(Path("prepared/examples.jsonl").read_text())
    with TemporaryDirectory() as start:
        write_start(Path(start))
        recipe = "--steps 1000 --batch-size 32 --learning-rate 0.01 --device cpu"
        print(_run(f"train {STAFF} --from {start} {recipe} --out model"))
    # Killed as soon as it has first saved.
    command = [sys.executable, "-m", "macgraph", *UNFINISHED["run"].split()]
    with subprocess.Popen(command) as process:
        while process.poll() is None and not Path("unfinished-run/resume.safetensors").exists():
            time.sleep(0.001)
        process.kill()
    assert process.returncode < 0, "the run ended before it could be killed"


def _replies(graphs):
    asked = yaml.safe_load((INPUTS / "questions.yaml").read_bytes())
    town, staff = graphs["town"], graphs["staff"]
    replies = {
        "awkward": [recorded(each, town) for each in asked["town"]],
        "families": over_every_family(town),
        "tiny-model": [recorded(each, staff, model="model") for each in asked["staff"]],
    }
    Path("replies").mkdir()
    for name, rows in replies.items():
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        Path(f"replies/{name}.jsonl").write_text("".join(lines), "utf-8")


def _check_operations(plans):
    absent = [op.value for op in Op if f'"{op.value}"' not in plans]
    assert not absent, f"no stored plan has {absent}"


def _run(command):
    return run(*command.split())


def _write_json(path, content):
    Path(path).write_text(json.dumps(content, indent=1, ensure_ascii=False) + "\n", "utf-8")
