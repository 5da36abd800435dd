"""Questions with known answers, from our datasets, CLEVR-graph's YAML, or a user's JSONL or CSV."""

import io
import json
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, get_args

from polars.exceptions import PolarsError

import macgraph
from graph_gen.dataset import folder as dataset
from graph_gen.demos import load_or_demo
from graph_gen.grammar.own_text import own_text
from macgraph.errors import DatasetError, GraphError, QuestionError
from macgraph.formats.clevr import clevr_documents
from macgraph.formats.options import DEFAULTS
from macgraph.formats.tables.text_table import without_repeated_headers
from macgraph.formats.text.delimited import parse_delimited
from macgraph.formats.text.files import single_file
from macgraph.graph.cells import Scalar
from macgraph.graph.graph import Graph
from macgraph.graph.schema import schema_of
from macgraph.plan.answer import Answer
from macgraph.plan.checking import check
from macgraph.plan.from_text import from_text
from macgraph.plan.operations import Route
from macgraph.plan.referent import Referent
from macgraph.plan.v1.convert import convert
from macgraph.plan.v1.steps import Op, Plan, Step
from macgraph.reply.reply import Status
from macgraph.store import is_uri

NO_FAMILY = "other"
_TABLES = (".csv", ".tsv", ".tab")
_YES_NO = {"yes": True, "true": True, "no": False, "false": False}


@dataclass(frozen=True)
class Case:
    """A question and what is due. Cases about one graph come in a run, and share its object."""

    graph: Graph
    question: str
    answer: Answer
    family: str = NO_FAMILY
    status: Status = "answered"
    routes: list[list[Scalar]] | None = None
    """Every right answer, when the answer is a route and there is no plan to check it with."""
    breaks_ties: bool = False
    """Whether one name stands for any list that holds it: CLEVR-graph keeps one of each tie."""
    split: str | None = None
    plan: Plan | None = None
    referents: tuple[Referent, ...] = ()
    spans: tuple[tuple[int, int], ...] = ()
    """Where in the question each referent is mentioned."""
    plan_text: str | None = None
    """Its plan as a reply writes it, where the file gives that and not version 1's steps."""

    @property
    def route(self) -> Route | None:
        """Its plan, if it is a dataset's and asks for a route."""
        schema, ids = schema_of(self.graph), {it[:2]: it.ids for it in self.referents}
        if self.plan and self.plan[-1].op is Op.ROUTE:
            plan = convert(self.plan, self.referents, schema).plan
        elif self.plan_text and ids:
            plan = from_text(self.plan_text, lambda it: replace(it, id=ids[it.kind, it.name]))
        else:
            return None
        checked = check(plan, schema).plan
        return checked if isinstance(checked, Route) else None


def read_cases(
    path: str | Path,
    graph: Graph | None = None,
    *,
    splits: Collection[str] = ("train",),
    store: str | None = None,
) -> Iterator[Case]:
    """The cases of a dataset's folder or of a file, which may be compressed.

    `graph` is what a user's own questions are about, or else each names a path or a graph in
    `store`; other files bring their graphs. `splits` picks from a dataset's folder, and its default
    keeps test questions out of training.
    """
    path = Path(path)
    if not path.exists():
        raise DatasetError(f"there is no file or folder {path}")
    if path.is_dir():
        return _from_dataset(path, splits)
    folder = path.resolve().parent
    if folder.name == dataset.QUESTIONS and (folder.parent / dataset.MANIFEST).is_file():
        return _from_dataset(folder.parent, split_names(folder.parent), only=path.name)
    suffix = single_file(path, DEFAULTS).suffix
    if suffix in (".yaml", ".yml"):
        return (Case(*document, breaks_ties=True) for document in clevr_documents(path))
    if suffix in (".jsonl", ".ndjson", *_TABLES):
        return _from_own_file(path, suffix, graph, partial(load_or_demo, store=store))
    raise DatasetError(f"{path} is not a dataset's folder or a .jsonl, .csv or .yaml file")


def split_names(folder: Path) -> list[str]:
    return list(dataset.read_manifest(folder)["splits"])


def _from_dataset(folder: Path, splits: Collection[str], only: str | None = None) -> Iterator[Case]:
    manifest = dataset.read_manifest(folder)
    present = manifest["splits"]
    if unknown := [split for split in splits if split not in present]:
        raise DatasetError(f"{folder} has no split {unknown[0]!r}, only {', '.join(present)}")
    # A folder of that name may be the user's, beside a dataset of many graphs.
    only_graph = macgraph.load(folder / dataset.OWN_GRAPH) if "graph" in manifest else None
    for split in splits:
        for name in present[split]["files"]:
            if only not in (None, name):
                continue
            path = folder / dataset.QUESTIONS / name
            try:
                graphs = (
                    {}
                    if only_graph
                    else dataset.read_graphs(folder, name, "domains" not in manifest)
                )
                for record in dataset.read_table(path).iter_rows(named=True):
                    graph = only_graph or graphs[record["graph"]]
                    yield _from_record(record, graph, split, manifest["version"])
            except (KeyError, TypeError, ValueError, PolarsError) as error:
                raise DatasetError(f"{path} or its graphs are damaged: {error!r}") from error


def _from_record(record: dict[str, Any], graph: Graph, split: str, version: int) -> Case:
    mentions = record["mentions"]
    referents = tuple(
        Referent(
            each["label"],
            each["name"],
            tuple(each["ids"]),
            each["attribute"] or None,
            json.loads(each["value"]),
        )
        for each in mentions
    )
    return Case(
        graph,
        record["question"],
        json.loads(record["answer"]),
        record["family"],
        record["status"],
        split=split,
        plan=tuple(map(Step.from_json, json.loads(record["plan"]))) if version == 1 else None,
        plan_text=None if version == 1 else record["plan"] or None,
        referents=referents,
        spans=tuple((each["start"], each["end"]) for each in mentions),
    )


def _from_own_file(
    path: Path, suffix: str, graph: Graph | None, load: Callable[[str], Graph]
) -> Iterator[Case]:
    @lru_cache(maxsize=8)
    def graph_named(source: str) -> Graph:
        if is_uri(source):  # It would be sent the password.
            raise GraphError("a file of questions cannot name a database: give --graph")
        beside = path.parent / source
        return load(str(beside) if beside.exists() else source)

    try:
        text = own_text(path, single_file(path, DEFAULTS).read())
        rows = _table_rows(path, text) if suffix in _TABLES else _json_rows(path, text)
    except GraphError as error:  # --delimiter is for graphs alone.
        raise DatasetError(str(error).removesuffix(", or give --delimiter")) from None
    for line, row in rows:
        source = row.get("graph")
        try:
            if graph is None and not (source and isinstance(source, str)):
                raise ValueError("it names no graph; give one with --graph")
            yield _from_row(row, graph or graph_named(str(source)))
        except ValueError as error:
            raise DatasetError(f"{path}: line {line}: {error}") from error


def _json_rows(path: Path, text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    for line, record in enumerate(io.StringIO(text, newline=""), start=1):
        if not record.strip():
            continue
        row = None
        with suppress(ValueError):
            row = json.loads(record)
        if not isinstance(row, dict):
            raise DatasetError(f"{path}: line {line}: it is not a JSON object")
        yield line, row


def _table_rows(path: Path, text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    table = without_repeated_headers(parse_delimited(str(path), text.encode(), DEFAULTS, []), [])
    typed = {"answer", "routes"}.intersection(table.frame.columns)
    rows = (
        row | {key: _from_cell(row[key] or "") for key in typed}
        for row in table.frame.iter_rows(named=True)
    )
    return zip(table.numbers, rows, strict=True)


def _from_cell(cell: str) -> Any:
    """A cell holds JSON, or names parted by semicolons, or plain text."""
    with suppress(ValueError):
        return json.loads(cell)
    if ";" in cell:
        return [name.strip() for name in cell.split(";") if name.strip()]
    return cell.strip() or None


def _from_row(row: dict[str, Any], graph: Graph) -> Case:
    question, answer, routes = row.get("question"), row.get("answer"), row.get("routes")
    status: Status = row.get("status") or "answered"
    if not isinstance(question, str) or not question.strip():
        raise ValueError("it has no question")
    if status not in get_args(Status):
        raise ValueError(f"the status {status!r} is none of {', '.join(get_args(Status))}")
    if plan := row.get("plan") if isinstance(row.get("plan"), str) else None:
        by_plan = _by_plan(plan, graph)
        answer = by_plan if answer is None else answer
    elif status == "answered" and "answer" not in row and not routes:
        raise ValueError("it has no answer")
    if not (answer is None or isinstance(answer, Scalar) or _is_list(answer) or _is_table(answer)):
        raise ValueError("its answer is not yes, no, a number, a name, a list of names or a table")
    if routes is not None and not (isinstance(routes, list) and all(map(_is_list, routes))):
        raise ValueError("its routes are not lists of names")
    if isinstance(answer, str):
        answer = _YES_NO.get(answer.lower(), answer)
    family = str(row.get("family") or NO_FAMILY)
    return Case(graph, question, answer, family, status, routes, plan_text=plan or None)


def _by_plan(plan: str, graph: Graph) -> Answer:
    try:
        reply = macgraph.ask("", graph, plan=plan)
    except QuestionError as error:
        raise ValueError(f"its plan is malformed: {error}") from error
    if reply.status != "answered":
        raise ValueError(f"its plan gives no answer: {reply.text}")
    return reply.answer


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(row, list) for row in value)


def _is_list(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, Scalar) for item in value)
