import json
import shutil
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

import networkx as nx
import pandas as pd
import polars as pl
import pytest

import macgraph
from graph_gen import DatasetOptions, Schema, generate_dataset, generate_graph
from graph_gen.dataset.general import FAMILIES
from graph_gen.dataset.labels import Labeller
from graph_gen.dataset.options import SPLITS
from graph_gen.dataset.transit.families import families
from graph_gen.domains.domain import SHIPPED
from graph_gen.evaluation.cases import read_cases, split_names
from graph_gen.evaluation.scoring import is_right
from graph_gen.grammar.grammar import transit_grammar
from graph_gen.transit.network import demo_graph
from macgraph.errors import DatasetError
from macgraph.graph.schema import schema_of
from macgraph.parse.keys import name_key
from macgraph.plan.from_text import from_text
from macgraph.reply.verify import same
from tests.graph_gen.databases import DATABASES, places, staff, tiny

OPTIONS = DatasetOptions(1200, seed=1, stations=(15, 40), questions_per_graph=60)
OF_NETWORKS = [split for split in SPLITS if split != "test_schema"]
WITHOUT_PATHS = tuple(name for name in FAMILIES if name != "path")
SMALL = DatasetOptions(100, stations=(10, 20), questions_per_graph=25)


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dataset")
    generate_dataset(folder, OPTIONS)
    return folder


@pytest.fixture(scope="module")
def cases(dataset):
    return every_case(dataset)


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    generate_dataset(folder, SMALL)
    return folder


def every_case(folder):
    return list(read_cases(folder, splits=split_names(folder)))


def records(folder, split="*"):
    files = sorted(folder.glob(f"questions/{split}-*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.parent.name != "shards")
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def assert_plans_give_answers(cases):
    """By the executor, from the text of each plan and the graph as the dataset holds it."""
    for case in cases:
        reply = macgraph.ask("", case.graph, plan=case.plan_text, limit=10_000)
        assert (reply.status, reply.plan) == ("answered", case.plan_text)
        is_as_good = case.route and is_right(case, reply.answer)
        assert same(reply.answer, case.answer) or is_as_good, case.plan_text


def assert_mentions_are_marked(folder):
    for record in records(folder):
        for mention in record["mentions"]:
            assert record["question"][mention["start"] : mention["end"]] == mention["text"]
            assert set(mention["ids"]) <= set(record["support"])
            if not mention["label"].startswith("@"):
                assert json.dumps(mention["name"], ensure_ascii=False) in record["plan"]


def test_stored_plans_give_stored_answers_on_stored_graphs(dataset, cases):
    assert len(cases) == OPTIONS.count
    assert_plans_give_answers(cases[::2])
    assert_mentions_are_marked(dataset)


def test_cypher_and_support_belong_to_their_question(dataset, cases):
    by_question = {(case.graph.name, case.question): case for case in cases}

    for record in records(dataset)[::8]:
        case = by_question[record["graph"], record["question"]]
        reply = macgraph.ask("", case.graph, plan=case.plan_text)
        assert record["cypher"] == (reply.cypher.query if reply.cypher else "")
        if reply.cypher:
            assert json.loads(record["parameters"]) == reply.cypher.parameters
        if record["family"] in ("line_stations", "line_where", "within_list"):
            names = dict(case.graph.nodes.select("id", "name").iter_rows())
            assert set(case.answer) <= {names[id] for id in record["support"]}


def test_distances_and_routes_are_those_of_networkx(tmp_path):
    families = ("hops", "route", "route_count")
    generate_dataset(tmp_path, replace(SMALL, count=200, families=families, depth=0))

    for case in read_cases(tmp_path):
        network, names = nx.DiGraph(case.graph.to_networkx()), case.graph.nodes["id", "name"]
        named = (each for each in case.referents if each.ids)
        ends = [
            it.ids[0] for it in sorted(named, key=lambda it: case.plan_text.index(f'"{it.name}"'))
        ]
        if case.family == "route_count":
            assert case.answer == len(list(nx.all_simple_paths(network, *ends)))
        elif case.family == "hops":
            assert case.answer == nx.shortest_path_length(network, *ends)
        else:
            [only] = nx.all_shortest_paths(network, *ends)
            assert case.answer == [dict(names.iter_rows())[node] for node in only]


def test_every_transit_family_is_asked_of_a_network_that_has_what_it_needs(tmp_path, monkeypatch):
    monkeypatch.setattr("graph_gen.dataset.labels.CHECKED_ONE_IN", 1)
    attributes = {
        "platforms": [1, 2, 4, 6],
        "wifi": [True, False],
        "tiles": ["red", "blue", "white"],
    }
    attributes["shop"] = {"values": ["bakery", "florist", "cafe"], "missing": 0.2}
    plain = generate_graph(40, seed=6, schema=Schema(attributes=attributes))
    place = {"latitude": pl.col("y") / 100, "longitude": pl.col("x") / 100}
    operator = pl.when(kind="line").then(pl.col("id").str.tail(1).cast(int) % 2).cast(str)
    nodes = plain.nodes.with_columns(**place, operator=operator)
    # No journey may take this short cut.
    twins = plain.edges[:1].with_columns(target=pl.lit("s30"), relation=pl.lit("twin"), via=None)
    edges = pl.concat([plain.edges.with_columns(time=2), twins], how="diagonal_relaxed")
    graph = replace(plain, nodes=nodes, edges=edges)
    generate_dataset(tmp_path, DatasetOptions(3000, families=tuple(families())), graph=graph)
    cases = {case.family: case for case in every_case(tmp_path)}

    # A few are drawn too rarely to be sure of.
    assert {name for name, family in families().items() if family.weight >= 1} <= set(cases)
    assert len(cases) >= len(families()) - 3
    assert (cases.pop("unsupported").status, cases["route"].status) == ("unsupported", "answered")
    assert_plans_give_answers(cases.values())
    assert set(transit_grammar().families) <= set(families())
    documented = (Path(__file__).parents[2] / "docs" / "families.md").read_text()
    assert all(f"`{name}`" in documented for name in (*families(), *FAMILIES))


def test_a_sample_of_the_quick_answers_is_checked(tmp_path, monkeypatch):
    monkeypatch.setattr("graph_gen.dataset.transit.quick.QuickRun.answer", lambda *_: 1000)
    with pytest.raises(RuntimeError, match="the evaluator has another answer"):
        generate_dataset(tmp_path, DatasetOptions(200, families=("hops",)))


@pytest.mark.parametrize("make", DATABASES)
def test_questions_about_a_graph_that_is_no_network(tmp_path, make):
    generate_dataset(tmp_path, DatasetOptions(200), graph=make())
    cases = every_case(tmp_path)
    texts = {split: {it.question for it in cases if it.split == split} for split in SPLITS}

    assert len({case.family for case in cases}) >= (2 if make is tiny else 20)
    assert sum(map(len, texts.values())) == len(set().union(*texts.values()))
    assert_plans_give_answers(cases)
    assert_mentions_are_marked(tmp_path)


def test_a_large_graph_is_labelled_by_the_executor_with_the_same_result(tmp_path, monkeypatch):
    generate_dataset(
        tmp_path / "small", DatasetOptions(100, families=WITHOUT_PATHS), graph=places()
    )
    monkeypatch.setattr("graph_gen.dataset.labels.LARGE", 0)
    generate_dataset(
        tmp_path / "large", DatasetOptions(100, families=WITHOUT_PATHS), graph=places()
    )

    assert records(tmp_path / "large") == records(tmp_path / "small")


@pytest.mark.parametrize(
    "plan",
    [
        'all("team") - find("person", "Bo", id="bo")',
        'all("person").where(it.office == "Mars").follow("member_of")',
        'find("person", "Bo", id="bo").follow("reports_to").highest(it.office)',
        'all("person").descending(it.office, count=2)',
    ],
)
def test_a_question_whose_premise_is_false_is_dropped(plan):
    graph = staff()
    labeller = Labeller(graph, schema_of(graph))
    assert labeller.label(from_text('all("person").highest(it.name)'), bool)
    assert labeller.label(from_text(plan), bool) is None


@pytest.mark.parametrize("format", ["jsonl", "parquet"])
def test_whole_domains_are_held_out(tmp_path, format):
    domains = ("apiaries", "banking", str(SHIPPED / "coach_routes.yaml"))
    options = DatasetOptions(200, questions_per_graph=10, domains=domains, format=format)
    generate_dataset(tmp_path, options)
    cases = every_case(tmp_path)
    seen = defaultdict(set)
    for case in cases:
        seen[case.split == "test_schema"].add(case.graph.name.rpartition("-")[2])

    assert seen == {False: {"apiaries", "banking"}, True: {"coach_routes"}}
    assert_plans_give_answers(cases)


@pytest.mark.parametrize("graph", [None, staff()], ids=["networks", "staff"])
def test_rough_wordings_come_only_when_asked_for(tmp_path, graph):
    shares = []
    for rough in (False, True):
        generate_dataset(
            tmp_path, replace(SMALL, count=200, rough=rough), graph=graph, replace=True
        )
        texts = [record["question"] for record in records(tmp_path)]
        shares.append(sum(text[0].islower() or text[-1] not in ".?" for text in texts) / 200)

    assert shares[0] == 0 < shares[1]
    assert_plans_give_answers(read_cases(tmp_path))


def test_derelict_is_spelt_rightly_and_the_old_spelling_can_still_be_asked_about(cases):
    assert "derilict" not in {it for case in cases for it in case.graph.nodes["cleanliness"]}
    for graph, spelt in ((generate_graph(), "derelict"), (demo_graph(), "derilict")):
        due = len(graph.nodes.filter(cleanliness=spelt))
        for word in {"derelict", spelt}:
            assert macgraph.ask(f"How many stations are {word}?", graph).answer == due > 0


def test_each_test_split_holds_out_what_it_says(dataset, cases):
    def seen(split, key):
        return {key(record) for record in records(dataset, split)}

    def combination(record):
        return record["family"], frozenset(record["composition"].split())

    graphs = {case.graph: case.split for case in cases}
    sizes = {graph: len(graph.nodes.filter(kind="station")) for graph in graphs}

    assert split_names(dataset) == OF_NETWORKS
    assert len({tuple(graph.nodes["name"]) for graph in graphs}) == len(graphs)
    assert all((sizes[it] == 160) == (graphs[it] == "test_size") for it in graphs)
    for split, key in (
        ("test_wording", lambda it: it["wording"]),
        ("test_composition", combination),
    ):
        assert seen(split, key).isdisjoint(seen("train", key))
    assert {case.split for case in read_cases(dataset)} == {"train"}


def test_yes_and_no_are_level_in_every_family_and_the_card_says_so(dataset):
    answers = defaultdict(Counter)
    for record in records(dataset, "train"):
        answers[record["family"]][record["answer"]] += 1
    manifest = json.loads((dataset / "dataset.json").read_text())
    card = (dataset / "README.md").read_text()

    assert sum(counts["true"] for counts in answers.values()) > 50
    for family, counts in answers.items():
        assert abs(counts["true"] - counts["false"]) <= 1
        assert manifest["splits"]["train"]["answers"][family].get("yes", 0) == counts["true"]
        assert f"| `{family}` |" in card
    assert "seed 1" in card and f"macgraph {manifest['macgraph']}" in card


def test_a_family_whose_no_is_rare_is_level_too(tmp_path):
    generate_dataset(tmp_path, replace(SMALL, count=18, families=("reachable",)))

    assert Counter(case.answer for case in every_case(tmp_path)) == {True: 9, False: 9}


def test_an_absent_name_looks_like_a_present_one(tmp_path):
    generate_dataset(tmp_path, replace(OPTIONS, families=("exists",), questions_per_graph=30))
    names = {True: [], False: []}
    for case in read_cases(tmp_path):
        names[case.answer].append(case.question[slice(*case.spans[0])])

    for feature in (str.isascii, lambda name: " " in name, lambda name: len(name) > 12):
        present, absent = (sum(map(feature, each)) / len(each) for each in names.values())
        assert present == pytest.approx(absent, abs=0.1)


def test_options_shape_the_graphs_and_questions(tmp_path):
    schema = Schema(attributes={"wifi": [True, False]})
    chosen = {"families": ("exists", "count_where"), "schema": schema, "integer_names": True}
    generate_dataset(tmp_path, replace(SMALL, depth=0, **chosen))
    mentions = [each for record in records(tmp_path) for each in record["mentions"]]

    assert {record["family"] for record in records(tmp_path)} == {"exists", "count_where"}
    assert {record["composition"] for record in records(tmp_path)} == {""}
    assert all(each["text"].isdigit() or each["attribute"] == "wifi" for each in mentions)
    assert "test_composition" not in split_names(tmp_path)


def test_questions_about_a_graph_of_ones_own(tmp_path):
    graph = demo_graph()
    generate_dataset(tmp_path, DatasetOptions(300, families=("exists", "hops")), graph=graph)
    cases = every_case(tmp_path)
    absent = {name_key(case.referents[0].name) for case in cases if case.answer is False}
    train = {case.question for case in cases if case.split == "train"}

    assert macgraph.load(tmp_path / "graph").nodes.equals(graph.nodes)
    assert absent and absent.isdisjoint(map(name_key, graph.nodes.filter(kind="station")["name"]))
    assert train.isdisjoint(case.question for case in cases if case.split != "train")


def test_nothing_is_asked_about_a_column_that_repeats_the_names(tmp_path):
    nodes = demo_graph().nodes.select("id", "name", "kind", "size", "colour", label="name")
    options = DatasetOptions(19, families=("count_where",), depth=0)
    generate_dataset(tmp_path, options, graph=replace(demo_graph(), nodes=nodes))

    asked = {each["attribute"] for record in records(tmp_path) for each in record["mentions"]}

    assert asked - {""} == {"size"}


@pytest.mark.parametrize("format", ["jsonl", "parquet"])
def test_pandas_and_hugging_face_open_it_as_it_is(tmp_path, monkeypatch, small, format):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    import datasets

    folder = tmp_path / "data"
    generate_dataset(folder, replace(SMALL, format=format))
    file = folder / "questions" / f"train-00000.{format}"
    frame = pd.read_parquet(file) if format == "parquet" else pd.read_json(file, lines=True)
    questions = datasets.load_dataset(str(folder), cache_dir=tmp_path / "cache")
    nodes = datasets.load_dataset(str(folder), "nodes", cache_dir=tmp_path / "cache")

    assert list(questions) == OF_NETWORKS
    assert list(questions["train"]) == records(small, "train")
    assert list(frame["question"]) == [case.question for case in read_cases(folder)]
    assert set(nodes["test"]["graph"]) == set(questions["test"]["graph"])


def test_workers_do_not_change_the_bytes_but_the_seed_does(tmp_path, small):
    generate_dataset(tmp_path / "two", SMALL, workers=2)
    generate_dataset(tmp_path / "other", replace(SMALL, seed=1))

    assert contents(tmp_path / "two") == contents(small)
    assert records(tmp_path / "other") != records(small)


def test_shards_add_up_to_the_same_bytes_and_only_then_look_finished(tmp_path, small):
    shared, apart = tmp_path / "shared", tmp_path / "apart"
    assert generate_dataset(shared, SMALL, shard="1/3") == 2
    assert generate_dataset(shared, SMALL, shard="2/3") == 1
    with pytest.raises(DatasetError, match="shards have not finished"):
        every_case(shared)
    for options, shard in ((replace(SMALL, seed=9), "3/3"), (SMALL, "3/4")):
        with pytest.raises(DatasetError, match="another dataset"):
            generate_dataset(shared, options, shard=shard)

    generate_dataset(apart, SMALL, shard="0/3")
    shutil.copytree(apart, shared, dirs_exist_ok=True)

    assert generate_dataset(shared, SMALL, shard="3/3") == 0
    assert contents(shared) == contents(small)


def test_shards_may_come_from_different_versions_of_macgraph(tmp_path, small, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("graph_gen.dataset.building.version", lambda _: "0.0.1")
        generate_dataset(tmp_path, SMALL, shard="1/2")
    assert generate_dataset(tmp_path, SMALL, shard="2/2") == 0
    assert len(every_case(tmp_path)) == len(every_case(small))


def test_a_users_folder_called_graph_is_not_taken_for_the_datasets(tmp_path, small):
    copy = shutil.copytree(small, tmp_path / "copy")
    (copy / "graph").mkdir()
    assert len(every_case(copy)) == len(every_case(small))


def test_an_interrupted_run_leaves_no_dataset_and_harms_none(tmp_path, small):
    def interrupt(done, total):
        if done:
            raise KeyboardInterrupt

    old = shutil.copytree(small, tmp_path / "old")
    for folder in (tmp_path / "new", old):
        with pytest.raises(KeyboardInterrupt):
            generate_dataset(folder, replace(SMALL, seed=2), replace=True, on_progress=interrupt)

    assert not list((tmp_path / "new").iterdir())
    assert contents(old) == contents(small)


def test_a_folder_is_overwritten_only_when_asked_and_only_if_it_is_a_dataset(tmp_path, small):
    old = shutil.copytree(small, tmp_path / "old")
    (old / "notes.txt").write_text("mine")
    (tmp_path / "README.md").write_text("mine")

    with pytest.raises(DatasetError, match="not empty; --replace"):
        generate_dataset(old, SMALL)
    with pytest.raises(DatasetError, match=r"README\.md is in the way"):
        generate_dataset(tmp_path, SMALL, replace=True)
    generate_dataset(old, replace(SMALL, count=10), replace=True)

    assert len(records(old)) == 10
    assert (old / "notes.txt").read_text() == (tmp_path / "README.md").read_text() == "mine"


@pytest.mark.parametrize(
    ("file", "text", "complaint"),
    [
        ("dataset.json", '{"version": 3}', "version 3 dataset"),
        ("dataset.json", "{", "damaged"),
        ("questions/train-00000.jsonl", None, "has lost questions/train-00000"),
        ("questions/train-00000.jsonl", '{"graph": "none"}', "damaged"),
        ("nodes/train-00000.jsonl", "{", "cannot read"),
        ("edges/train-00000.jsonl", '{"from": 1}', "damaged"),
    ],
)
def test_a_damaged_dataset_is_refused(tmp_path, small, file, text, complaint):
    path = shutil.copytree(small, tmp_path / "copy") / file
    path.write_text(text) if text else path.unlink()

    with pytest.raises(DatasetError, match=complaint):
        every_case(tmp_path / "copy")


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"count": 0}, "count must be at least 1"),
        ({"stations": (9, 5)}, "rising range"),
        ({"depth": 4}, "from 0 to 3"),
        ({"format": "xml"}, "jsonl or parquet"),
        ({"families": ("fares",)}, "no question family called 'fares'"),
        ({"domains": ("apiarys",)}, "did you mean apiaries"),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(tmp_path, changes, complaint):
    with pytest.raises(DatasetError, match=complaint):
        generate_dataset(tmp_path / "out", replace(SMALL, **changes))

    assert not (tmp_path / "out").exists()


def test_a_family_that_the_graph_cannot_answer_is_refused(tmp_path):
    bare = generate_graph(10, schema=Schema(attributes={}))

    with pytest.raises(DatasetError, match="too few nodes or attributes"):
        generate_dataset(tmp_path, DatasetOptions(5, families=("attribute",)), graph=bare)
