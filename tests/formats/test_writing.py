import csv
import json
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import macgraph
from macgraph.errors import GraphError
from macgraph.formats.export.write import write_tables
from macgraph.graph.graph import EDGE_COLUMNS, NODE_COLUMNS, Graph
from macgraph.graph.vocabulary import Vocabulary
from tests.formats.samples import as_zip, assert_same, edges_of, load, seeded

FORMULAS = ["=SUM(A1)", "+1", "-1", "@x", "\t=1", " =1", "'=1", "'"]
texts = st.sampled_from([*FORMULAS, "", " ", "NULL", "007", "no", "a\r\nb", "\x85"]) | st.text()
BOTH_FORMATS = pytest.mark.parametrize("format", ["csv", "parquet"])


def graph_with(*columns, vocabulary=None):
    ids = [str(at) for at in range(len(columns[0]))]
    nodes = pl.DataFrame({"id": ids, "name": ids, "kind": "thing"}, NODE_COLUMNS).hstack(
        list(columns)
    )
    return Graph(nodes, pl.DataFrame(schema=EDGE_COLUMNS), vocabulary or Vocabulary())


@BOTH_FORMATS
@seeded(25)
@given(st.data())
def test_any_text_comes_back(tmp_path_factory, format, data):
    ids = data.draw(st.lists(texts, min_size=1, max_size=5, unique=True))
    extra = data.draw(texts.filter(lambda name: name not in {*NODE_COLUMNS, *EDGE_COLUMNS}))
    rows = [(at, data.draw(texts), data.draw(texts), data.draw(st.none() | texts)) for at in ids]
    some_id = st.sampled_from(ids)
    edge = st.tuples(some_id, some_id, texts, st.booleans(), st.none() | some_id, st.floats())
    graph = Graph(
        pl.DataFrame(rows, {**NODE_COLUMNS, extra: pl.String}, orient="row"),
        pl.DataFrame(data.draw(st.lists(edge)), {**EDGE_COLUMNS, "w": pl.Float64}, orient="row"),
        Vocabulary(names={ids[0]: ids}, values={extra: {ids[0]: []}}),
    )
    folder = tmp_path_factory.mktemp("export")
    write_tables(graph, folder, format)
    assert_same(macgraph.load(folder), graph)


@BOTH_FORMATS
def test_every_type_comes_back(tmp_path, format):
    twice_that_night = datetime(2024, 10, 27, 1, 30, fold=1, tzinfo=ZoneInfo("Europe/London"))
    samples = [
        (pl.Boolean, True),
        (pl.Int8, 1),
        (pl.UInt64, 2**64 - 1),
        (pl.Float32, 0.1),
        (pl.Float64, float("-inf")),
        (pl.Decimal(10, 3), Decimal("-1.250")),
        (pl.Date, date(863, 1, 10)),
        (pl.Time, time(23, 59, 59, 5)),
        (pl.Datetime("ms"), datetime(1900, 1, 1, 0, 0, 0, 5000)),
        (pl.Datetime("ns", "Europe/London"), twice_that_night),
        (pl.Duration("us"), timedelta(days=-1, microseconds=3)),
        (pl.Binary, b"\0\xff"),
        (pl.Categorical, "=x"),
        (pl.Enum(["low", "-high"]), "-high"),
        (pl.Null, None),
        (pl.String, None),
        (pl.List(pl.String), ["", None, "'a;b"]),
        (pl.List(pl.List(pl.Date)), [[date(2020, 2, 29)], [], None]),
        (pl.List(pl.Float64), []),
        (pl.Array(pl.Int64, 2), [1, 2]),
        (pl.Struct({"x": pl.Float64, "tags": pl.List(pl.Boolean)}), {"x": None, "tags": [True]}),
    ]
    graph = graph_with(
        *(pl.Series(f"c{at}", [value, None], dtype) for at, (dtype, value) in enumerate(samples))
    )
    write_tables(graph, tmp_path, format)
    assert_same(macgraph.load(tmp_path), graph)


def test_no_cell_is_a_formula(tmp_path):
    write_tables(graph_with(pl.Series("=header", FORMULAS)), tmp_path)
    with (tmp_path / "nodes.csv").open(newline="") as file:
        assert [row[3] for row in csv.reader(file)] == [f"'{x}" for x in ["=header", *FORMULAS]]


def test_an_export_loads_zipped_or_without_its_manifest(tmp_path):
    graph = load({"map.csv": "from,to,line,directed\nOpéra,Bank,Red,yes\nBank,Oval,,no\n"})
    write_tables(graph, tmp_path)
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert_same(load({"upload": as_zip(files)}), graph)
    del files["macgraph.json"]
    assert edges_of(load(files)) == edges_of(graph)


def test_an_export_replaces_an_earlier_one_whole(tmp_path):
    worded = graph_with(pl.Series("a", [1]), vocabulary=Vocabulary(attributes={"a": ["b"]}))
    plain = graph_with(pl.Series("c", [2.5]))
    write_tables(worded, tmp_path, "csv")
    write_tables(plain, tmp_path, "parquet")
    assert_same(macgraph.load(tmp_path), plain)
    assert {path.stem for path in tmp_path.glob("[!.]*")} == {"nodes", "edges", "macgraph"}


def test_an_export_never_overwrites_someone_elses_tables(tmp_path):
    (tmp_path / "nodes.csv").write_text("mine")
    with pytest.raises(GraphError, match=r"nodes\.csv is in the way"):
        write_tables(graph_with(pl.Series("a", [1])), tmp_path)
    assert (tmp_path / "nodes.csv").read_text() == "mine"
    with pytest.raises(GraphError, match="cannot write to"):
        write_tables(graph_with(pl.Series("a", [1])), tmp_path / "nodes.csv")


def test_edits_to_an_export_are_read_or_explained(tmp_path):
    write_tables(graph_with(pl.Series("zone", [1])), tmp_path)
    (tmp_path / "nodes.csv").write_text("id,name,kind,zone,rail\r\n0,Oval,thing,2,yes\r\n")
    assert macgraph.load(tmp_path).nodes.rows() == [("0", "Oval", "thing", 2, True)]
    (tmp_path / "nodes.csv").write_text("id,name,kind,zone\n0,Oval,thing,two\n")
    with pytest.raises(GraphError, match=r"'zone' no longer holds Int64.*delete macgraph\.json"):
        macgraph.load(tmp_path)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "version 2.*upgrade"),
        ({"columns": 5}, "damaged"),
        ({"format": "x"}, "missing"),
    ],
)
def test_a_newer_or_damaged_manifest_is_refused(tmp_path, change, words):
    write_tables(graph_with(pl.Series("a", [1])), tmp_path)
    manifest = tmp_path / "macgraph.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(GraphError, match=words):
        macgraph.load(tmp_path)
