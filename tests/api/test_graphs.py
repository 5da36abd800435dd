"""What is served: files, uploads, the store as it changes, and each graph's own model."""

import asyncio
import gzip
import io
import multiprocessing
import os
import shutil
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import networkx as nx
import polars as pl
import pytest

from api.service.catalogue import Catalogue
from api.service.routes import graphs as graph_routes
from api.service.sources import parse_sources
from api.service.uploads import read_apart
from api.settings import Settings, SettingsError
from macgraph.errors import ModelError
from macgraph.model.checkpoint import SHIPPED, load_checkpoint
from macgraph.store import open_store
from tests.api.serving import (
    AUTHORISED,
    CHANGING,
    REBUILT_TOWN,
    TOKEN,
    TOWN,
    ask,
    assert_problem,
    eventually,
    serving,
)
from tests.formats.test_workbooks import workbook


def put(client, name, content, **options):
    return client.put(f"/v1/graphs/{name}", content=content, headers=AUTHORISED, params=options)


def zipped(name, content):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return packed.getvalue()


def as_parquet():
    pl.read_csv(TOWN.encode()).write_parquet(written := io.BytesIO())
    return written.getvalue()


def as_networkx():
    pairs = [row.split(",")[:2] for row in TOWN.splitlines()[1:]]
    return nx.Graph(pairs)


def test_graphs_are_described(client):
    listing = client.get("/v1/graphs").json()
    assert listing["default"] == "town"
    town, _, demo = listing["graphs"][:3]
    assert town == client.get("/v1/graphs/town").json()
    assert (town["kinds"], town["relations"]) == ({"station": 5, "line": 2}, {"link": 4})
    assert "zone" in demo["attributes"]
    assert ask(client, demo["examples"][0], graph="demo").json()["status"] == "answered"


def test_a_graph_is_put_replaced_and_deleted(client):
    assert put(client, "city", TOWN).status_code == 201
    assert ask(client, CHANGING, graph="city").json()["answer"] is False
    assert put(client, "city", REBUILT_TOWN).status_code == 200
    assert ask(client, CHANGING, graph="city").json()["answer"] is True

    assert_problem(put(client, "city", b"\0\1\2"), 422, "upload")
    assert ask(client, CHANGING, graph="city").json()["answer"] is True

    assert client.delete("/v1/graphs/city", headers=AUTHORISED).status_code == 204
    assert_problem(ask(client, CHANGING, graph="city"), 404)
    assert_problem(client.delete("/v1/graphs/city", headers=AUTHORISED), 404)


@pytest.mark.parametrize(
    "content",
    [
        zipped("edges.csv", TOWN),
        gzip.compress(TOWN.encode()),
        as_parquet(),
        "\n".join(nx.generate_graphml(as_networkx())),
        "\n".join(nx.generate_gml(as_networkx())),
        "".join(f"<x:{one}> <x:next> <x:{other}> .\n" for one, other in nx.path_graph(5).edges),
        workbook({"Links": [row.split(",") for row in TOWN.splitlines()]}),
    ],
    ids=["zip", "gzip", "parquet", "graphml", "gml", "n-triples", "workbook"],
)
def test_an_upload_is_told_by_its_content(client, content):
    assert put(client, "any", content).json()["edges"] == 4


def test_an_upload_takes_reader_options_but_none_that_names_a_file(client):
    odd = TOWN.replace("source,target", "here,there")
    assert put(client, "odd", odd, source_column="here", target_column="there").is_success
    assert_problem(put(client, "odd", TOWN, vocabulary="words.yaml"), 422, "vocabulary")


def test_a_name_cannot_leave_the_store_or_replace_a_file(client):
    for name in ("..%5Cup", ".hidden", "a%00b", "n" * 61):
        assert_problem(put(client, name, TOWN), 422, "cannot name a graph")
    assert_problem(put(client, "..%2Fup", TOWN), 404)
    assert_problem(put(client, "town", TOWN), 409, "file")
    assert_problem(client.delete("/v1/graphs/town", headers=AUTHORISED), 409)


def test_bodies_are_cut_off_at_their_limits(tmp_path):
    limits = {"max_upload_bytes": 1000, "max_unpacked_bytes": 5000, "max_body_bytes": 100}
    with serving(store=str(tmp_path), token=TOKEN, **limits) as client:
        assert_problem(put(client, "big", TOWN * 20), 413, "1,000 bytes")
        undeclared = (TOWN.encode() for _ in range(20))
        assert_problem(put(client, "big", undeclared), 413, "1,000 bytes")
        assert_problem(put(client, "big", zipped("edges.csv", TOWN * 100)), 422, "5,000 bytes")
        assert_problem(ask(client, "a" * 200), 413, "100 bytes")
    assert open_store(tmp_path).versions() == {}


def test_racing_uploads_each_get_their_own_result(client):
    bodies = [TOWN + "".join(f"Harbour,Pier {n},Ferry\n" for n in range(size)) for size in range(5)]
    with ThreadPoolExecutor(5) as pool:
        responses = list(pool.map(lambda body: put(client, "raced", body), bodies))
    assert sorted(each.status_code for each in responses) == [200, 200, 200, 200, 201]
    assert [each.json()["edges"] for each in responses] == [4, 5, 6, 7, 8]
    assert len({each.json()["version"] for each in responses}) == 5


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to a limit")
def test_an_upload_that_needs_too_much_memory_fails_alone(tmp_path):
    bomb = gzip.compress(b"source,target\n" + b"a,b\n" * 10_000_000)
    with serving(store=str(tmp_path), token=TOKEN, max_upload_memory_bytes="200MB") as client:
        assert_problem(put(client, "big", bomb), 422, "200,000,000 bytes of memory")
        assert put(client, "small", TOWN).status_code == 201


@pytest.mark.parametrize("after", [0, 0.3])
def test_the_reader_of_an_abandoned_upload_is_ended(tmp_path, after):
    async def abandon():
        async with asyncio.timeout(after):
            await read_apart(endless, {}, 10**9)

    os.mkfifo(endless := tmp_path / "upload")
    others = {*multiprocessing.active_children()}
    with pytest.raises(TimeoutError):
        asyncio.run(abandon())
    eventually(lambda: {*multiprocessing.active_children()} <= others)


def test_a_temporary_folder_that_takes_nothing_is_503_and_not_named(client, monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    response = put(client, "city", TOWN)
    assert_problem(response, 503, "temporary folder")
    assert str(tmp_path) not in response.text


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device stands in for a full disk")
def test_a_temporary_folder_that_fills_is_503(client, monkeypatch, tmp_path):
    (tmp_path / "upload").symlink_to("/dev/full")
    monkeypatch.setattr(graph_routes, "TemporaryDirectory", lambda prefix: nullcontext(tmp_path))
    assert_problem(put(client, "city", TOWN), 503, "No space left")


def test_a_name_too_long_for_neo4j_is_the_callers_fault(neo4j_uri):
    with serving(store=neo4j_uri, token=TOKEN) as client:
        assert_problem(put(client, "city", TOWN.replace("Harbour", "H" * 9000)), 422, "8,000 bytes")


def test_the_service_follows_the_store(tmp_path, town, rebuilt_town):
    store = open_store(tmp_path)
    with serving(store=str(tmp_path)) as client:
        store.save("city", town)
        assert ask(client, CHANGING, graph="city").json()["answer"] is False
        store.save("city", rebuilt_town, replace=True)
        eventually(lambda: ask(client, CHANGING, graph="city").json()["answer"])
        store.remove("city")
        eventually(lambda: ask(client, CHANGING, graph="city").status_code == 404)


def test_a_stored_graph_can_be_the_default_and_outranks_the_demo(tmp_path, rebuilt_town):
    open_store(tmp_path).save("demo", rebuilt_town)
    with serving(store=str(tmp_path)) as client:
        assert ask(client, CHANGING).json()["answer"] is True


def test_a_damaged_graph_spoils_only_itself_and_hides_the_path(tmp_path, town):
    store = open_store(tmp_path)
    store.save("broken", town)
    next(tmp_path.rglob("nodes.parquet")).write_bytes(b"no")
    with serving(store=str(tmp_path)) as client:
        response = ask(client, CHANGING, graph="broken")
        assert_problem(response, 503, "damaged")
        assert str(tmp_path) not in response.text
        assert ask(client, CHANGING).status_code == 200
        store.save("broken", town, replace=True)
        assert ask(client, CHANGING, graph="broken").json()["answer"] is False


def test_a_model_that_has_gone_is_not_named(tmp_path, town):
    shutil.copytree(SHIPPED, model := tmp_path / "model")
    with serving(store=str(tmp_path), graph_models={"city": model}) as client:
        shutil.rmtree(model)
        open_store(tmp_path).save("city", town)
        response = ask(client, CHANGING, graph="city")
    assert_problem(response, 503, "the log")
    assert str(tmp_path) not in response.text


def test_each_graph_can_have_its_own_model(tmp_path, town_file):
    doubter = load_checkpoint()
    doubter.calibration = (0.0, -5.0)
    doubter.save(tmp_path)
    graphs = [f"one={town_file}", f"two={town_file}"]
    with serving(graphs=graphs, graph_models={"two": tmp_path}) as client:
        assert ask(client, CHANGING, graph="one").json()["status"] == "answered"
        assert ask(client, CHANGING, graph="two").json()["status"] == "unsure"


def test_a_missing_model_stops_the_start_even_for_a_graph_yet_to_come(tmp_path):
    with pytest.raises(ModelError, match="not a checkpoint"):
        Catalogue(Settings(graph_models={"later": tmp_path}))


def test_sources_are_named_after_their_files(tmp_path):
    feed = tmp_path / "New York=2.gtfs.zip"
    feed.touch()
    assert parse_sources([str(feed), "a=b/c.csv", "stored"]) == {
        "New-York-2": feed,
        "a": Path("b/c.csv"),
        "stored": None,
    }
    with pytest.raises(SettingsError, match="NAME=PATH"):
        parse_sources(["a/map.csv", "b/map.zip"])
