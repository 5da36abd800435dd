"""Makes a dataset, part by part, on as many processes and machines as are given."""

import hashlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import Any

from graph_gen.dataset import v1
from graph_gen.dataset.destination import Destination, Shard
from graph_gen.dataset.folder import OWN_GRAPH, graph_digest
from graph_gen.dataset.options import DatasetOptions, Part
from graph_gen.dataset.parts import PartWriter
from graph_gen.dataset.summary import Summary
from graph_gen.domains.domain import domains_named
from macgraph.errors import DatasetError
from macgraph.formats.export.write import draft_export, export_names
from macgraph.graph.graph import Graph

_TABLE_FORMATS = {"jsonl": "csv", "parquet": "parquet"}
"""How a user's own graph is written, by the dataset's format."""

_OF_NETWORKS = ("stations", "schema", "integer_names")
_writer: PartWriter
"""In a worker process: made once, as a user's graph may be large."""


def generate_dataset(
    out: str | Path,
    options: DatasetOptions,
    *,
    graph: Graph | None = None,
    workers: int = 1,
    shard: str = "0/1",
    replace: bool = False,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
    inputs: Iterable[str | Path | None] = (),
) -> int:
    """Writes a dataset about generated graphs, or about `graph`, into the folder `out`.

    Its bytes depend on neither `workers` nor the number of shards. Returns how many other shards
    are still to come, which is 0 once the dataset is complete. `inputs` are paths that the caller
    has read, and that must not be among the files replaced.
    """
    share, table_format = Shard.parse(shard), _TABLE_FORMATS[options.format]
    graph_files = export_names(graph, table_format) if graph else []
    is_old = not share.is_whole and v1.has_shards(Path(out))
    writer = PartWriter(v1.as_begun(options), graph, 1) if is_old else PartWriter(options, graph)
    destination = Destination(Path(out), _recipe(writer), share, graph_files)
    parts = list(options.parts(writer.held_out))[share.number :: share.total]
    destination.check([options.file_name(part) for part in parts], replace, inputs)
    if not destination.has_shard:
        total, summary = sum(len(part.questions) for part in parts), Summary()
        with destination.drafting() as draft:
            if graph and share.number == 0:
                draft_export(graph, draft / OWN_GRAPH, table_format)
            on_progress(0, total)
            with closing(_write_parts(writer, parts, draft, workers)) as written:
                for each in written:
                    summary.merge(each)
                    on_progress(summary.answers.total(), total)
            destination.publish(draft, summary)
    return destination.finish()


def _recipe(writer: PartWriter) -> dict[str, Any]:
    options, unused = writer.options, list(v1.LATER_OPTIONS if writer.version == 1 else ())
    recipe = {"version": writer.version, "macgraph": version("macgraph"), "options": {}}
    if writer.graph:
        recipe["graph"] = {"sha256": graph_digest(writer.graph)}
        unused += [*_OF_NETWORKS, "questions_per_graph"]
    elif options.domains:
        domains = "".join(
            each.model_dump_json() for each in domains_named(options.domains).values()
        )
        recipe["domains"] = {"sha256": hashlib.sha256(domains.encode()).hexdigest()}
        unused += _OF_NETWORKS
    chosen = {name: value for name, value in options.to_json().items() if name not in unused}
    return recipe | {"options": chosen}


def _write_parts(
    writer: PartWriter, parts: list[Part], folder: Path, workers: int
) -> Generator[Summary, None, None]:
    workers = min(workers, len(parts))
    if workers <= 1:
        yield from (writer.write(part, folder) for part in parts)
        return
    # Polars' threads do not survive a fork.
    context = multiprocessing.get_context("spawn")
    given = writer.options, writer.graph, writer.version
    pool = ProcessPoolExecutor(workers, context, _start_worker, given)
    try:
        yield from pool.map(_write_part, parts, [folder] * len(parts))
    except BrokenExecutor as error:
        raise DatasetError("a worker was killed, perhaps for want of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(options: DatasetOptions, graph: Graph | None, format_version: int) -> None:
    global _writer
    # Ctrl-C is the parent's to handle; and a worker must not outlive a parent that is killed.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _writer = PartWriter(options, graph, format_version)


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _write_part(part: Part, folder: Path) -> Summary:
    return _writer.write(part, folder)
