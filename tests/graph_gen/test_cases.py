import gzip
import json

import pytest
import yaml

from graph_gen.evaluation.cases import read_cases
from graph_gen.transit.network import demo_graph
from macgraph.errors import DatasetError
from macgraph.formats.export.write import write_tables


def read(folder, name, text):
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return list(read_cases(folder / name, demo_graph()))


def test_a_spreadsheet_of_questions_is_read_as_people_write_it(tmp_path):
    cases = read(
        tmp_path,
        "questions.csv",
        "\ufeffQuestion,Answer,Family\r\n"
        "a?,Yes,first\r\nb?,FALSE,\r\nc?,3\r\nd?,Bank; Oval,\r\n,,\r\n"
        'e?,"[""A;B""]",\r\nf?,none,\r\ng?,,\r\n',
    )

    assert [case.answer for case in cases] == [
        *(True, False, 3),
        *(["Bank", "Oval"], ["A;B"], "none", None),
    ]
    assert [case.family for case in cases[:2]] == ["first", "other"]


def test_columns_may_be_parted_by_semicolons_and_files_compressed(tmp_path):
    [case] = read(tmp_path, "questions.CSV.GZ", gzip.compress(b"question;answer\nOne, two?;2\n"))

    assert (case.question, case.answer) == ("One, two?", 2)


@pytest.mark.parametrize(
    "text",
    [
        "question\tanswer\nOne, two?\tA; B\n",
        'Our questions,\r\n,\r\nquestion,answer\r\n"One, two?",A; B\r\n',
        "sep=|\rquestion|answer\rOne, two?|A; B\rquestion|answer\r",
    ],
    ids=["tabs", "title", "sep"],
)
def test_questions_are_read_as_any_other_table(tmp_path, text):
    [case] = read(tmp_path, "questions.csv", text)

    assert (case.question, case.answer) == ("One, two?", ["A", "B"])


def test_a_record_may_name_its_graph_and_expect_a_refusal(tmp_path):
    write_tables(demo_graph(), tmp_path / "town")
    line = json.dumps({"graph": "town", "question": "When?", "status": "unsupported"})
    (tmp_path / "questions.jsonl").write_text(f"{line}\n\n{line}\n")

    first, second = read_cases(tmp_path / "questions.jsonl")

    assert first.graph is second.graph and first.graph.nodes.equals(demo_graph().nodes)
    assert first.status == "unsupported"


def test_clevr_graph_documents_bring_their_graphs(tmp_path):
    graph = {
        "nodes": [{"id": "a", "name": "Ash"}, {"id": "b", "name": "Elm"}],
        "lines": [{"id": "l", "name": "Red"}],
        "edges": [{"station1": "a", "station2": "b", "line_id": "l"}],
    }
    question = {"english": "Is Ash by Elm?", "type_string": "StationAdjacent"}

    [case] = read(
        tmp_path, "a.yaml", yaml.dump({"graph": graph, "question": question, "answer": 1})
    )

    assert (case.question, case.answer, case.family) == ("Is Ash by Elm?", 1, "StationAdjacent")
    assert set(case.graph.nodes["name"]) == {"Ash", "Elm", "Red"}


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("a.jsonl", '{"question": "a?", "answer": 1}\n{"question"', "line 2: it is not a JSON"),
        ("a.jsonl", '{"answer": 1}', "line 1: it has no question"),
        ("a.jsonl", '{"question": "a?"}', "it has no answer"),
        ("a.jsonl", '{"question": "a?", "answer": {"a": 1}}', "its answer is not"),
        ("a.jsonl", '{"question": "a?", "status": "lost"}', "the status 'lost'"),
        ("a.jsonl", '{"question": "a?", "routes": ["a"]}', "not lists of names"),
        ("a.csv", "question,answer\na, b?,1", "row 2: it has 3 cells.* holds a ','$"),
        ("a.csv", "question,answer\nГде Арбатская?,Киевская".encode("cp1251"), "save it as UTF-8"),
        ("a.csv.gz", gzip.compress(b"question,answer\na?,1", mtime=0)[:-9], "cannot be read"),
        ("a.txt", "", r"\.jsonl, \.csv or \.yaml"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, name, text, complaint):
    with pytest.raises(DatasetError, match=complaint):
        read(tmp_path, name, text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_questions_may_be_saved_as_graphs_may(tmp_path, caplog, encoding):
    [case] = read(tmp_path, "a.csv", "question,answer\nIs Opéra open?,yes".encode(encoding))

    assert case.question == "Is Opéra open?"
    assert ("read as Windows-1252" in caplog.text) == (encoding == "cp1252")


def test_own_questions_need_a_graph(tmp_path):
    (tmp_path / "a.csv").write_text("question,answer\na?,1")

    with pytest.raises(DatasetError, match="give one with --graph"):
        list(read_cases(tmp_path / "a.csv"))
