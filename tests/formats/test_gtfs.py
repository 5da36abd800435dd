import re
from itertools import groupby, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import macgraph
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


def trips_of(*trips, header="stop_id", routes="route_id\nR\nB\n", **others):
    """A feed of Alder to Elm, called A to E. A trip is its route, and then its calls."""
    stops = "stop_id,stop_name\nA,Alder\nB,Birch\nC,Cedar\nD,Dune\nE,Elm\n"
    times = [
        f"{trip},{place},{call}\n"
        for trip, text in enumerate(trips)
        for place, call in enumerate(text.split()[1:])
    ]
    files = {
        "stops": stops,
        "routes": routes,
        "trips": "trip_id,route_id\n" + as_csv(enumerate(text.split()[0] for text in trips)),
        "stop_times": f"trip_id,stop_sequence,{header}\n" + "".join(times),
    }
    return feed(**files | others)


def ask(graph, plan):
    """In the plan, a lone capital stands for that station."""
    names = dict(graph.nodes.select("id", "name").iter_rows())
    plan = re.sub(r"\b[A-E]\b", lambda stop: f'find("station", "{names[stop[0]]}")', plan)
    reply = macgraph.ask("", graph, plan=plan, verify=True)
    assert reply.verified, reply.text
    return reply


TIMED = "stop_id,arrival_time,departure_time,shape_dist_traveled,pickup_type,drop_off_type"


@pytest.mark.parametrize(
    ("trips", "minutes"),
    [
        (["R A,7:58:00,8:00:00 B,08:02:30,08:04:00 C,08:09:00,08:20:00"], [2.5, 5]),
        (["R A,,8:00 B,8:02", "R A,,9:00 B,9:30", "R B,,9:00 A,9:03"], [3]),
        (["R A,,23:58:00 B,24:03:00 C,25:03:00"], [5, 60]),
        (["R A,,23:56:00 B C,00:04:00 D,00:05:00"], [4, 4, 1]),
        (["R A,,11:58:00AM B,12:03:00PM C,1:03:00PM"], [5, 60]),
        (["R A,,8:00 B C D,8:10"], [3.33, 3.34, 3.33]),
        (["R A,,8:00,0 B,,,1 C,,,4 D,8:10,,5"], [2, 6, 2]),
        (["R A,,8:00,0 B,,,4 C D,8:09,,5"], [3, 3, 3]),
        (["R A,,8:00 B C,8:02,,,1,1 D,8:10"], [1, 9]),
        (["R A,,8:00 B,8:05 C", "B D E,9:00"], [5, None, None]),
        (["R A,,8:00 B,7:55 C,8:05"], [None, 10]),
        (["R A,,8:00 B,8:02", "B A,,8:00 B,8:03"], [2, 3]),
        (["R A,,8:00 B,8:02"] * 2 + ["R A,,8:00 B,8:03"] + ["B A,,8:00 B,8:03"] * 2, [3, 3]),
    ],
)
def test_a_link_takes_the_median_time_from_departure_to_arrival(trips, minutes):
    assert load(trips_of(*trips, header=TIMED)).edges["minutes"].to_list() == minutes


def test_a_time_that_cannot_be_read_is_blank():
    graph = load(trips_of("R A,,8:00 B,soon C,8:10", header=TIMED))
    assert graph.edges["minutes"].to_list() == [5, 5]
    assert noted(graph, "row 3: 'soon' is no time")
    assert "minutes" not in load(FEED).edges


def test_a_journey_adds_up_links_and_walks_but_no_waiting():
    transfers = "from_stop_id,to_stop_id,transfer_type,min_transfer_time\nB,C,2,90\nC,B,2,300\n"
    graph = load(
        trips_of("R A,,8:00 B,8:04", "B C,,9:00 D,9:06", header=TIMED, transfers=transfers)
    )
    reply = ask(graph, 'A.distance(D, by="time")')
    assert reply.answer == 11.5
    assert "waiting" in reply.text
    assert ask(graph, 'C.distance(B, by="time")').answer == 5


RULED = "stop_id,pickup_type,drop_off_type"


def test_a_journey_rides_through_calls_where_it_may_not_start_or_end():
    graph = load(trips_of("R A,0,1 B,0,1 C,1,0 D,1,0", "B B E", header=RULED))
    assert ask(graph, "A.route(D)").answer == ["Alder", "Birch", "Cedar", "Dune"]
    assert ask(graph, "A.within()").answer == ["Cedar", "Dune"]
    assert ask(graph, "B.within()").answer == ["Cedar", "Dune", "Elm"]
    assert ask(graph, "C.distance(D)").answer is None
    assert ask(graph, 'C.within(direction="backward")').answer == ["Alder", "Birch"]
    assert ask(graph, 'A.follow("link")').answer == ["Birch"]


@pytest.mark.parametrize(
    "trips", [["R A,0,1 B C,1,0"], ["R A B,1,0 C", "R A B C"], ["R A B,1,0 B,0,1 C"]]
)
def test_rules_that_stop_no_one_leave_no_trace(trips):
    assert load(trips_of(*trips, header=RULED)).edges.columns == load(FEED).edges.columns


def test_lines_of_two_modes_are_two_lines():
    routes = "route_id,route_short_name,route_type\nR,1,1\nB,1,3\nX,1,704\nY,Odd,99\n"
    graph = load(trips_of("R A B", "B B C", "X C D", routes=routes))
    lines = graph.nodes.filter(kind="line").select("name", "mode").rows()
    assert lines == [("1", "metro"), ("1", "bus"), ("Odd", None)]
    assert noted(graph, "no mode is known for the route_type '99'")
    assert ask(graph, 'find("line", "metro 1").follow("@on")').answer == ["Alder", "Birch"]
    assert "change to line 1 (bus 1) for 2 stops" in ask(graph, "A.route(D)").text


@pytest.mark.parametrize(
    ("one", "other", "back", "lines"),
    [
        ("Red-N", "Red-S", "C B A", ["Red"]),
        ("7E", "7W", "C B A", ["7"]),
        ("Quay (Inbound)", "QUAY (outbound)", "C D A", ["Quay"]),
        ("港線 往", "港線 復（駅）", "C B A", ["港線"]),
        ("Red", "RED", "C B A", ["Red"]),
        ("Green-E", "Green-N", "C B A", ["Green-E", "Green-N"]),
        ("Red-N", "Red-S", "D E", ["Red-N", "Red-S"]),
        ("Spur East", "Spur West", "C D C", ["Spur East", "Spur West"]),
    ],
)
def test_the_two_directions_of_a_line_are_one_line(one, other, back, lines):
    routes = f"route_id,route_short_name\nR,{one}\nB,{other}\n"
    graph = load(trips_of("R A B C", f"B {back}", routes=routes))
    assert names_of(graph, "line") == lines
    assert macgraph.ask("", graph, plan=f'find("line", "{other}").exists()').answer


@pytest.mark.parametrize(
    ("station", "platforms", "access"),
    [
        ("1", "22", False),
        ("2", "10", True),
        ("1", "20", True),
        ("", "20", None),
        ("2", "00", False),
    ],
)
def test_a_platforms_own_wheelchair_boarding_wins(station, platforms, access):
    stops = f"A,Alder,50,8,1,,{station}\nNA,Birch\n7,Cedar\n"
    stops += f"007,,,,0,A,{platforms[0]}\n008,,,,0,A,{platforms[1]}\n"
    assert node(load(feed(stops=STOPS + stops)), "Alder")["wheelchair_boarding"] is access


def test_stations_of_one_name_are_one_where_a_transfer_joins_them():
    stops = """stop_id,stop_name,location_type,stop_code,zone_id
A,Alder,1,10,1
B,Mill Sq - 4 St,1,20,1
C,4 St - Mill Sq,1,21,2
D,Dune,1,,2
E,Mill Sq - 4 St,1,,2
"""
    transfers = "from_stop_id,to_stop_id,transfer_type\nC,B,2\nB,E,3\nD,E,0\n"
    graph = load(trips_of("R A B", "B C D", stops=stops, transfers=transfers))
    assert graph.nodes.filter(kind="station").select("id", "stop_code", "zone_id").rows() == [
        ("A", ["10"], ["1"]),
        ("B", ["20", "21"], ["1", "2"]),
        ("D", None, ["2"]),
        ("E", None, ["2"]),
    ]
    assert ask(graph, 'find("station", "4 St - Mill Sq").follow("@on")').answer == ["B", "R"]
    assert edges_of(graph, "transfer") == [("Dune", "Mill Sq - 4 St", None, "->")]
    assert noted(graph, "merged 1 station into one of the same name that a transfer joins")


@pytest.mark.parametrize("stops", ["B,C", ","])
def test_getting_off_to_board_again_is_a_transfer(stops):
    transfers = f"from_stop_id,to_stop_id,from_trip_id,to_trip_id,transfer_type\n{stops},0,1,5\n"
    graph = load(trips_of("R A B", "B C D", transfers=transfers))
    assert edges_of(graph, "transfer") == [("Birch", "Cedar", None, "->")]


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
