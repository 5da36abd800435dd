from itertools import groupby, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.samples import (
    as_csv,
    as_zip,
    assert_same,
    edges_of,
    load,
    names,
    names_of,
    node,
    noted,
    refusal,
    seeded,
)

STOPS = "stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station,wheelchair_boarding\n"
TIMES = "trip_id,stop_id,stop_sequence,pickup_type,drop_off_type\n"
FEED = {
    "stops.txt": STOPS + "007,Alder,50.0,8.0\nNA,Birch,50.1,8.0\n7,Cedar,50.2,8.0\n",
    "routes.txt": "route_id,route_short_name,route_long_name,route_color\n7,R,Riverside,AA0000\n",
    "trips.txt": "route_id,trip_id\n7,out\n7,back\n",
    "stop_times.txt": TIMES + "out,007,1\nout,NA,2\nout,7,10\n",
}
ONE_WAY = [("Alder", "Birch", "R", "->"), ("Birch", "Cedar", "R", "->")]


def feed(**changes):
    return FEED | {f"{name}.txt": text for name, text in changes.items()}


@seeded(25)
@given(st.data())
def test_links_join_consecutive_calls_whatever_the_row_order(data):
    stations = data.draw(st.lists(names, min_size=2, max_size=6, unique=True))
    call = st.tuples(st.sampled_from(stations), st.sampled_from("NS"), st.integers(0, 1))
    trips = data.draw(st.lists(st.tuples(st.sampled_from("12"), st.lists(call, max_size=12))))
    stops = [(name, name, 0, 0, 1, "") for name in stations]
    stops += [(f"{name}/{side}", side, 0, 0, 0, name) for name in stations for side in "NS"]
    times = [
        (trip, f"{name}/{side}", 3 * place, passes, 1)
        for trip, (_, calls) in enumerate(trips)
        for place, (name, side, passes) in enumerate(calls)
    ]
    graph = load(
        feed(
            stops=STOPS + as_csv(stops),
            routes="route_id\n1\n2\n",
            trips="trip_id,route_id\n" + as_csv((at, trip[0]) for at, trip in enumerate(trips)),
            stop_times=TIMES + as_csv(data.draw(st.permutations(times))),
        )
    )
    expected = {
        (*hop, route)
        for route, calls in trips
        for hop in pairwise(name for name, _ in groupby(c[0] for c in calls if not c[2]))
    }
    found = {edge[:3] for edge in edges_of(graph)}
    found |= {(two, one, line) for one, two, line, arrow in edges_of(graph) if arrow == "--"}
    assert found == expected
    assert names_of(graph) == sorted(stations)


def test_ids_stay_text_and_links_keep_their_direction():
    graph = load(FEED)
    assert graph.nodes["id"].to_list() == ["007", "NA", "7", "line:7"]
    assert edges_of(graph) == ONE_WAY
    both = load(feed(stop_times=FEED["stop_times.txt"] + "back,7,1\nback,NA,2\n"))
    assert [edge[3] for edge in edges_of(both)] == ["->", "--"]
    assert [edge[3] for edge in edges_of(load(FEED, directed=False))] == ["--", "--"]


def test_a_station_is_a_parent_with_its_platforms():
    stops = """007,Platform 1,50,8,0,A,1
A,Alder,50.001,8,1,,0
door,Alder North Entrance,50,8,2,A,2
NA,,,,4,007b
007b,Platform 2,50.1,8,,B
B,Birch,50.1,8,1,,2
7,Cedar,50.2,8,0,gone,0
stray,Lift,50,8,3
"""
    graph = load(feed(stops=STOPS + stops))
    assert edges_of(graph) == ONE_WAY
    stations = graph.nodes.filter(kind="station").sort("name")
    assert stations.select("id", "latitude", "wheelchair_boarding").rows() == [
        ("A", 50.001, True),
        ("B", 50.1, False),
        ("7", 50.2, None),
    ]
    assert noted(graph, "parent stations that it lacks: 'gone'")


def test_namesakes_are_one_station_only_when_close():
    stops = "stop_id,stop_name,stop_lat,stop_lon,zone_id\n"
    stops += (
        "007,Alder,0,179.9995,01\n008,Alder,0,-179.9995,01\nNA,Birch,1,8,\n7,Alder,0.01,180,2\n"
    )
    graph = load(feed(stops=stops, stop_times=TIMES + "out,008,1\nout,NA,2\nout,7,3\n"))
    assert graph.edges.select("source", "target").rows() == [("007", "NA"), ("NA", "7")]
    assert graph.nodes["zone_id"].to_list() == ["01", None, "2", None]
    assert noted(graph, "merged 1 stop into a stop of the same name")


def test_a_line_has_its_short_name_else_its_long_name_else_its_id():
    graph = load(feed(routes=FEED["routes.txt"] + "8,,Harbour,\n9,,,\n"))
    assert names_of(graph, "line") == ["9", "Harbour", "R"]
    assert graph.vocabulary.names == {"line:7": ["Riverside"]}
    assert node(graph, "R")["colour"] == "#aa0000"


def test_routes_with_one_name_are_one_line_where_they_meet():
    routes = "route_id,route_short_name,route_long_name\n1,S,Up\n2,S,Down\n3,S,Elsewhere\n"
    graph = load(
        feed(
            stops=FEED["stops.txt"] + "d,Damson,51,8\n",
            routes=routes,
            trips="trip_id,route_id\na,1\nb,2\nc,3\n",
            stop_times=TIMES + "a,007,1\na,NA,2\nb,NA,1\nb,007,2\nc,7,1\nc,d,2\n",
        )
    )
    assert graph.vocabulary.names == {"line:1": ["Up", "Down"], "line:3": ["Elsewhere"]}
    assert graph.edges.select("via", "directed").rows() == [("line:1", False), ("line:3", True)]


def test_a_walk_is_an_edge_of_its_own_relation():
    transfers = "from_stop_id,to_stop_id,transfer_type\n007,7,2\n7,7,1\nNA,7,3\n7,NA,4\n7,gone,\n"
    graph = load(feed(transfers=transfers))
    assert edges_of(graph, "transfer") == [("Alder", "Cedar", None, "->")]
    assert edges_of(graph) == ONE_WAY
    assert noted(graph, "skipped 2 transfers forbidden or made on board")
    assert noted(graph, "skipped 1 transfer to stops that the feed lacks")


@pytest.mark.parametrize("transfers", ["", "\ufeff", "from_stop_id,to_stop_id\n", "other\n1\n"])
def test_a_transfers_file_may_hold_nothing(transfers):
    assert_same(load(feed(transfers=transfers)), load(FEED))


def test_a_feed_as_agencies_publish_it():
    clean = feed(stops=FEED["stops.txt"].replace("Alder", '"Opéra, Nord"'))
    untidy = {
        "feed/stops.txt": clean["stops.txt"]
        .replace(",", ", ")
        .replace(",  ", ", ")
        .encode("cp1252"),
        "feed/routes.txt": clean["routes.txt"].encode("utf-8-sig"),
        "feed/trips.txt": clean["trips.txt"].replace("\n", "\r\n") + "\r\n",
        "feed/stop_times.txt": clean["stop_times.txt"] + "out,,5,2,2\n",
        "__MACOSX/feed/._stops.txt": b"\0\5",
    }
    graph = load({"feed.zip": as_zip(untidy)})
    assert_same(graph, load(clean))
    assert noted(graph, "stops.txt is not UTF-8, so it was read as Windows-1252")
    assert noted(graph, "skipped 1 row with no stop_id")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (
            {"stop_times": TIMES + "out,7,1\nout,8,2\n"},
            "row 3: the stop_id '8' is not in stops.txt",
        ),
        ({"stop_times": TIMES + "gone,7,1\n"}, "row 2: the trip_id 'gone' is not in trips.txt"),
        (
            {"stop_times": TIMES + "out,7,first\n"},
            "row 2: stop_sequence 'first' is no whole number",
        ),
        ({"stop_times": TIMES + "out,7,1\nout,NA,1\n"}, "row 3: the trip 'out' has two stops"),
        ({"stop_times": "trip_id,stop_id\nout,7\n"}, "has no stop_sequence column"),
        ({"trips": "route_id,trip_id\n8,out\n"}, "row 2: the route_id '8' is not in routes.txt"),
        ({"stops": FEED["stops.txt"] + "7,Elm,1,1\n"}, "row 5: an earlier row has the stop_id '7'"),
        ({"stops": FEED["stops.txt"] + "8,Elm,north,1\n"}, "row 5: stop_lat 'north' is no number"),
        ({"stops": FEED["stops.txt"] + "8,Elm,1,1,9\n"}, "location_type '9' is not one of 0 to 4"),
    ],
)
def test_a_mistake_is_named(changes, words):
    assert words in refusal(feed(**changes))


def test_a_missing_file_is_named():
    files = {name: text for name, text in FEED.items() if name != "trips.txt"}
    assert "feed.zip looks like a GTFS feed, but has no trips.txt" in refusal(
        {"feed.zip": as_zip(files)}
    )


def test_two_feeds_in_one_zip_are_not_mixed():
    files = {f"{mode}/{name}": text for mode in ("bus", "rail") for name, text in FEED.items()}
    assert "load one at a time" in refusal({"feeds.zip": as_zip(files)})
