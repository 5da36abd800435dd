"""Whatever a file holds, loading it gives a Graph or a GraphError."""

import gzip
import io
from contextlib import suppress

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from macgraph.errors import GraphError
from tests.formats.samples import as_zip, load, refusal, seeded
from tests.formats.test_graph_files import gexf
from tests.formats.test_graphml import neo4j_export
from tests.formats.test_gtfs import FEED
from tests.formats.test_keyed import SHOP
from tests.formats.test_rdf import STAFF

EDGES = "from,to\n" + "A,B\n" * 1000


def test_a_file_past_the_size_limit():
    assert "more than the limit of 1,000" in refusal({"map.csv": EDGES}, max_bytes=1000)


@pytest.mark.parametrize(
    "content",
    [
        as_zip({"edges.csv": EDGES}),
        gzip.compress(EDGES.encode()),
        as_zip({f"edges{part}.csv.gz": gzip.compress(EDGES[:2000].encode()) for part in "12"}),
    ],
    ids=["zip", "gzip", "gzip in zip"],
)
def test_a_file_past_the_unpacked_limit(content):
    message = refusal({"upload": content}, max_unpacked_bytes=3000)
    assert "upload unpacks to more than the limit of 3,000 bytes" in message


def test_a_bomb_is_refused_long_before_the_limit():
    assert "decompression bomb" in refusal({"upload": gzip.compress(b"A,B\n" * 250_000) * 1000})


def test_parquet_that_declares_too_many_rows():
    data = io.BytesIO()
    pl.DataFrame({"from": ["A"] * 10_000, "to": "B"}).write_parquet(data)
    assert "unpacks to more" in refusal({"upload": data.getvalue()}, max_unpacked_bytes=50_000)


def test_a_zip_in_a_zip_is_not_opened():
    assert "load it by itself" in refusal({"a.zip": as_zip({"b.zip": as_zip({"map.csv": EDGES})})})


def test_yaml_aliases_that_multiply():
    levels = [f"l{at + 1}: &l{at + 1} [{', '.join([f'*l{at}'] * 9)}]" for at in range(12)]
    assert "aliases expand past" in refusal({"map.yaml": "\n".join(["l0: &l0 x", *levels])})


@pytest.mark.parametrize(
    "text",
    [
        "nodes: " + "[" * 200,
        "<graphml>" + "<a>" * 100_000,
        "<gexf>" + "<a>" * 200,
        '{"nodes": ' + "[" * 200,
        "graph [ " + "a [ " * 200,
        "@prefix : <a:> . :a :b " + "<<( :a :b " * 200,
    ],
    ids=["yaml", "graphml", "gexf", "json", "gml", "turtle"],
)
def test_nesting_past_the_limit(text):
    assert "deeper than the limit of 50" in refusal({"upload": text})


def test_xml_entities(tmp_path):
    (tmp_path / "note").write_text("private")
    for entity in ('"ha"', f'SYSTEM "{(tmp_path / "note").as_uri()}"'):
        text = f'<!DOCTYPE g [<!ENTITY e {entity}>]><graphml><graph><node id="a">&e;</node>'
        assert "declares XML entities" in refusal({"map.graphml": text + "</graph></graphml>"})


SAMPLES = {
    "gtfs": FEED | {"transfers.txt": "from_stop_id,to_stop_id,transfer_type\n007,7,2\n"},
    "zip": {"feed.zip": as_zip(FEED)},
    "tables": {
        "nodes.csv": "id,name,zone,line,kind\n1,Oval,1.5,a,stop\n2,Bank,2,a,stop\n",
        "edges.csv": "from,to,line,type,line_color\n1,2,a,Directed,red\n2,1,a,Directed,red\n",
        "lines.csv": "id,name\na,Red\n",
        "vocabulary.yaml": "names: {Oval: [Ring]}\n",
    },
    "graphml": neo4j_export(":Station", ":Station", "NEXT"),
    "json": {
        "map.json": '{"directed": true, "nodes": [{"id": "a", "x": [1]}, {"id": "b"}], '
        '"links": [{"source": 0, "target": 1, "line": "a"}]}'
    },
    "gexf": {"map.gexf": gexf('<attvalue for="1" value="a|b"/>')},
    "gml": {
        "map.gml": 'graph [ node [ id 1 label "a" ] node [ id 2 ] edge [ source 1 target 2 ] ]'
    },
    "turtle": {"map.ttl": STAFF},
    "edge list": {"map.txt": "# Directed graph\n# from to\n1 2 {'a': 1}\n2 3 {}\n"},
    "matrix": {"map.csv": ",A,B,C\nA,0,1,2\nB,1,0,\nC,0,1,0\n"},
    "stops": {
        "map.csv": "line,direction,seq,stop,km\nR,0,1,A,0\nR,0,2,B,1\nR,1,1,B,0\nR,1,2,A,1\n"
    },
    "keyed": SHOP,
    "yaml": {
        "map.yaml": "nodes:\n- {id: 1, x: 2.5}\n- {id: 2}\nedges:\n- {from: 1, to: 2, line: a}"
    },
}
DEBRIS = [b"", b",", b"\n", b'"', b"\0", b"\xff", b"*", b"[", b"{}", b":", b"^.*$", b"-1", b"id"]


@pytest.mark.parametrize("format", SAMPLES)
@seeded(40)
@given(st.data())
def test_a_damaged_file_never_gives_another_error(format, data):
    files = dict(SAMPLES[format])
    name = data.draw(st.sampled_from(sorted(files)))
    content = files[name] if isinstance(files[name], bytes) else files[name].encode()
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(content)))
        end = start + data.draw(st.sampled_from([0, 1, 3, 8, 1000]))
        content = content[:start] + data.draw(st.sampled_from(DEBRIS)) + content[end:]
    with suppress(GraphError):
        assert len(load(files | {name: content}).nodes)


def test_a_wide_header_over_millions_of_missing_cells():
    text = "from,to," + ",".join(f"c{at}" for at in range(1000)) + "\n" + "A,B\n" * 20_000
    assert "nearly all its cells are missing" in refusal({"map.csv": text})


@pytest.mark.parametrize("header", ["*", "^.*$", "", "first", "index", "literal", "^"])
def test_any_header_is_only_a_name(header):
    nodes = f"id,name,line,{header}\n1,Oval,a,5\n1,Oval,b,\n2,Bank,a,6\n"
    graph = load({"nodes.csv": nodes, "edges.csv": f"from,to,{header}\n1,2,7\n2,1,7\n"})
    assert graph.nodes[:, 3].to_list() == [5, 6, None]
    assert graph.edges.row(0) == ("1", "2", "link", False, "line:a", 7)
