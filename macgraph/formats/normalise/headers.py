"""The usual names of columns, and how to find the one that plays a part."""

from __future__ import annotations

import re
from collections.abc import Iterable

from macgraph.errors import GraphError
from macgraph.formats.text.table import COLUMNS_SHOWN, Table, quoted, some

# Each list is in order of preference, and spelt as `plain` leaves a header.
IDS = (":id", "~id", "id", "node_id", "station_id", "stop_id")
NAMES = ("name", "station_name", "stop_name", "node_name", "label", "title", "station", "stop")
KINDS = (":label", "~label", "kind", "labels", "node_type")
RELATIONS = (":type", "~label", "relation", "relationship", "predicate", "rel", "relation_type")
LINES = ("line", "line_id", "line_name", "route", "route_id", "route_name", "lines", "edge_name")
LINE_IDS = (":id", "~id", "id", "line_id", "route_id", "line", "route", "code")
LINE_NAMES = ("name", "line_name", "route_name", "label", "title", "line", "route")
PEOPLES_ROLES = set(
    "reportsto manager supervisor boss mentor leader head owner author director assignee createdby "
    "friend follower followee sender recipient".split()
)
"""What one person may be to another, or to a thing."""
_ENDS = (
    (":start_id", ":end_id"),
    ("~from", "~to"),
    ("source", "target"),
    ("from", "to"),
    ("src", "dst"),
    ("source", "destination"),
    ("origin", "destination"),
    ("subject", "object"),
    ("head", "tail"),
    ("start", "end"),
    ("u", "v"),
    ("1", "2"),
    ("a", "b"),
)
# What may stand beside those words: from_station, station1, source_id, node_a.
_END_NOUN = re.compile(r"((station|stop|node|vertex|entity|v)_?)?(id|name|code)?")
_DECLARATION = re.compile(
    r"(?P<name>.*?):(?P<type>id|start_id|end_id|label|type|ignore|string|char|boolean|bool|byte"
    r"|short|int|long|float|double|date|datetime|localdatetime|time|localtime|duration|point)"
    r"(?P<list>\[\])?(\((?P<group>.*)\))?(\[\])?(\{.*\})?",
    re.IGNORECASE,
)
_KEY_HEADER = re.compile(r"\w+(_id|_ID|[a-z]I[Dd])")
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
_PARTS = ("id", "start_id", "end_id", "label", "type")


def declaration(header: str) -> re.Match[str] | None:
    """The pieces of a neo4j-admin or Neptune header: `zone:int`, `code:ID(Station)`."""
    return _DECLARATION.fullmatch(header)


def plain(header: str) -> str:
    """A header without its case, spacing or declared type."""
    if declared := declaration(header):
        part = declared["type"].lower()
        header = f":{part}" if part in _PARTS else declared["name"]
    return re.sub(r"[\s_.-]+", "_", header.strip().lower())


def find(
    table: Table, usual: Iterable[str], given: str | None = None, flag: str = ""
) -> str | None:
    """The column that the option `flag` gave, or else the one with the best of the usual names."""
    if given == "":
        return None
    columns = table.frame.columns
    if given in columns:
        return given
    for name in usual if given is None else [plain(given)]:
        for column in columns:
            if plain(column).replace("_", "") == name.replace("_", ""):
                return column
    if given is not None:
        known = some(columns, COLUMNS_SHOWN)
        raise GraphError(f"{table.name} has no column {quoted(given)} for {flag}; it has {known}")
    return None


def words(header: str) -> list[str]:
    """`ShipVia`, `ship_via` and `Ship Via` alike."""
    return re.findall(r"[^\W_]+", _HUMP.sub(" ", header).lower())


def is_usual(table: Table) -> bool:
    """Whether the first row is surely a header."""
    has_key = any(_KEY_HEADER.fullmatch(table.spelt(column)) for column in table.frame.columns)
    return has_key or bool(usual_ends(table) or find(table, (*IDS, *NAMES, *LINES)))


def usual_ends(table: Table) -> tuple[str, str] | None:
    """The source and target columns, if their headers give them away."""
    columns = {plain(column): column for column in table.frame.columns}
    for first, second in _ENDS:
        nouns = [
            {_noun_beside(word, header): column for header, column in columns.items()}
            for word in (first, second)
        ]
        shared = [noun for noun in nouns[0] if noun is not None and noun in nouns[1]]
        if first in ("1", "a"):
            shared = [noun for noun in shared if noun]
        if shared:
            noun = min(shared, key=lambda noun: noun.endswith("name"))
            return nouns[0][noun], nouns[1][noun]
    return None


def _noun_beside(word: str, header: str) -> str | None:
    if word not in header:
        return None
    before, _, after = header.partition(word)
    # An edge list may hide its header in a comment: "# FromNodeId".
    noun = f"{before.strip('#%_')}{after.strip('_')}"
    return noun if _END_NOUN.fullmatch(noun) else None
