"""Formats that macgraph does not read, so that a refusal can call each by its name."""

from __future__ import annotations

import re

from macgraph.errors import GraphError
from macgraph.formats.text.files import File

_AS_GRAPH, _AS_TABLES = "save it as GraphML or an edge list", "save its tables as CSV"
_AS_TURTLE, _UNPACK = "convert it to Turtle", "unpack it, or use zip"
_NO_GRAPH = "give a graph's file"

# The name, what to do instead, the suffixes, and how the content starts.
_FORMATS = (
    ("a Pajek network", _AS_GRAPH, ".net .paj", r"(?i)(%.*\n|\s)*+\*(vertices|network)\b"),
    (
        "Graphviz DOT",
        _AS_GRAPH,
        ".dot .gv",
        r'(?i)((//|#).*\n|/\*[\s\S]*?\*/|\s)*+(strict\s+)?(di)?graph\b\s*("[^"]*"|\w*)\s*\{',
    ),
    ("GDF", _AS_GRAPH, ".gdf", r"(?i)\s*nodedef>"),
    ("UCINET DL", _AS_GRAPH, ".dl", r"(?i)\s*dl[\s,]+(n|nr|format)\s*="),
    ("Matrix Market", _AS_GRAPH, ".mtx", r"%%?MatrixMarket"),
    ("DIMACS", _AS_GRAPH, ".dimacs .gr", r"(c\b.*\n)*+p [a-z]+ \d+ \d+"),
    ("LEDA", _AS_GRAPH, ".lgr .leda", r"(#.*\n)*+LEDA\.GRAPH"),
    ("Trivial Graph Format", _AS_GRAPH, ".tgf", r"(\d+( .*)?\r?\n)++#\r?\n\d+ \d+"),
    ("a Tulip graph", _AS_GRAPH, ".tlp", r'\(tlp "'),
    ("graph6", _AS_GRAPH, ".g6 .s6", r">>(graph|sparse)6<<"),
    ("Cytoscape's SIF", _AS_GRAPH, ".sif", None),
    ("an adjacency list", _AS_GRAPH, ".adjlist", None),
    ("a two-mode KONECT network", "give each side its own ids", "", r"% bip\b"),
    ("a Mermaid diagram", _AS_GRAPH, ".mmd", r"\s*(graph|flowchart) (TB|TD|BT|LR|RL)\b"),
    ("a Gephi project", "export it as GEXF", ".gephi", None),
    ("a Cytoscape session", "export it as Cytoscape.js JSON", ".cys", None),
    ("a Cypher script", "export the database as CSV", ".cypher .cql", r"\s*(CREATE|MERGE) \("),
    ("JSON-LD", _AS_TURTLE, ".jsonld", r'[\s\[]*\{\s*"@(context|graph|id)"'),
    ("RDF/XML", _AS_TURTLE, ".rdf", r"\s*<[\s\S]*<rdf:RDF\b|\s*<rdf:RDF\b"),
    ("GeoJSON", _AS_TABLES, ".geojson", r'\s*\{[\s\S]*"type"\s*:\s*"FeatureCollection"'),
    ("JSON Lines", _AS_TABLES, ".jsonl .ndjson", r'\{".*\}\r?\n\{"'),
    ("an SQLite database", _AS_TABLES, ".sqlite .sqlite3", r"SQLite format 3"),
    ("SQL", _AS_TABLES, ".sql", r"(?i)(--.*\n|\s)*+(create table|insert into) "),
    ("an Arrow table", "save it as Parquet", ".arrow .feather", r"ARROW1"),
    ("a Numbers document", "export it to Excel", ".numbers", None),
    ("a NumPy array", _AS_TABLES, ".npy .npz", r".?NUMPY"),
    ("a MATLAB file", _AS_TABLES, ".mat", r"MATLAB \d"),
    ("a Python pickle", _AS_GRAPH, ".pickle .pkl .gpickle", None),
    ("a tar archive", _UNPACK, ".tar .tgz", r"(?s).{200,257}ustar[\0 ]"),
    ("a 7z or RAR archive", _UNPACK, ".7z .rar", r"7z'\x1c|Rar!\x1a"),
    ("Zstandard", _UNPACK, ".zst", None),
    ("a PDF", _NO_GRAPH, ".pdf", r"%PDF-"),
    ("an image", _NO_GRAPH, ".png .jpg .jpeg .gif .svg", r"PNG\r\n\x1a|GIF8[79]a|\0\x10JFIF"),
    ("a web page", "download the raw file", ".html .htm", r"(?i)\s*<(!doctype html|html)\b"),
)


def refuse_by_suffix(file: File) -> None:
    for name, remedy, suffixes, _ in _FORMATS:
        if file.suffix in suffixes.split():
            raise _refusal(file, name, remedy)


def refuse_by_content(file: File, start: str) -> None:
    for name, remedy, _, sign in _FORMATS:
        if sign and re.match(sign, start):
            raise _refusal(file, name, remedy)


def _refusal(file: File, name: str, remedy: str) -> GraphError:
    return GraphError(f"{file.name} is {name}, which macgraph does not read: {remedy}")
