"""`/v1/graphs`: what is served, and changes to the store."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from api.service.access import NEEDS_TOKEN
from api.service.catalogue import Catalogue, Served
from api.service.problems import BusyError, documented
from api.service.schemas import GraphInfo, GraphList, GraphName, UploadOptions
from api.service.state import in_turn, service_of, unless_hung_up
from api.service.uploads import read_apart
from graph_gen.grammar.questions import example_questions
from macgraph import Graph
from macgraph.errors import StoreError, StoreUnavailableError, UnknownGraphError
from macgraph.graph.summary import edge_count, summarise
from macgraph.store import check_name

router = APIRouter(prefix="/v1/graphs", tags=["graphs"])

FILE_BODY = {
    "description": "One file in any format that macgraph reads, or a zip of a folder.",
    "required": True,
    "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
}


@router.get("", responses=documented(503))
async def list_graphs(request: Request) -> GraphList:
    """Every graph that is ready for questions."""
    catalogue = service_of(request).catalogue
    graphs = [await _info(request, served) for served in catalogue.loaded().values()]
    return GraphList(default=catalogue.default, graphs=graphs)


@router.get("/{name}", responses=documented(404, 422, 503))
async def describe_graph(request: Request, name: GraphName) -> GraphInfo:
    """A graph's sizes and attributes, and questions to try."""
    return await _info(request, await service_of(request).catalogue.get(name))


@router.put(
    "/{name}",
    dependencies=[NEEDS_TOKEN],
    response_description="The graph replaced one of the same name.",
    responses={
        201: {"model": GraphInfo, "description": "The graph is new."},
        **documented(401, 403, 404, 408, 409, 413, 422, 503),
    },
    openapi_extra={"requestBody": FILE_BODY},
)
async def put_graph(
    request: Request,
    response: Response,
    name: GraphName,
    options: Annotated[UploadOptions, Query()],
) -> GraphInfo:
    """Stores the body as a graph, all or nothing. It is being served when this returns."""
    service = service_of(request)
    catalogue, settings = service.catalogue, service.settings
    try:
        check_name(name)
    except StoreError as error:
        raise HTTPException(422, str(error)) from None
    await _check_writable(catalogue, name)

    reading = options.model_dump() | {
        "max_bytes": settings.max_upload_bytes,
        "max_unpacked_bytes": settings.max_unpacked_bytes,
    }
    async with _on_disk(request) as upload, service.uploads:
        memory = settings.max_upload_memory_bytes
        graph = await unless_hung_up(request, read_apart(upload, reading, memory))
        # The reply is of this graph, though another PUT may replace it at once.
        facts = await in_turn(request, lambda: _facts(graph))
        saved = await run_in_threadpool(catalogue.store.save, name, graph, replace=True)
    await catalogue.catch_up(name)
    with suppress(UnknownGraphError):  # A DELETE came after it.
        await catalogue.get(name)
    response.status_code = 201 if saved.is_new else 200
    return GraphInfo(name=name, source="store", version=saved.version, **facts)


@router.delete(
    "/{name}",
    status_code=204,
    dependencies=[NEEDS_TOKEN],
    responses=documented(401, 403, 404, 409, 422, 503),
)
async def delete_graph(request: Request, name: GraphName) -> None:
    """Removes a graph from the store."""
    catalogue = service_of(request).catalogue
    await _check_writable(catalogue, name)
    try:
        await run_in_threadpool(catalogue.store.remove, name)
    except UnknownGraphError:
        raise UnknownGraphError(f"no stored graph is called {name!r}") from None
    with suppress(StoreUnavailableError):  # The graph is gone, whatever befell the store since.
        await catalogue.catch_up(name)


async def _check_writable(catalogue: Catalogue, name: str) -> None:
    if source := catalogue.outside_store(name):
        place = "a file" if source == "file" else "a database of its own"
        raise HTTPException(409, f"the graph {name!r} is served from {place}, not from the store")
    await catalogue.watch.refresh()


@asynccontextmanager
async def _on_disk(request: Request) -> AsyncIterator[Path]:
    try:
        with TemporaryDirectory(prefix="macgraph-") as folder:
            upload = Path(folder, "upload")
            with upload.open("wb") as file:
                async for chunk in request.stream():
                    await run_in_threadpool(file.write, chunk)
            yield upload
    except OSError as error:
        # Python's own words for a folder that is full from the start list every path it tried.
        cause = os.strerror(error.errno) if error.errno else "an error of the system's"
        raise BusyError(f"the temporary folder cannot take the upload: {cause}") from error


async def _info(request: Request, served: Served) -> GraphInfo:
    facts = await in_turn(request, lambda: served.derived(_facts))
    return GraphInfo(name=served.name, source=served.source, version=served.version, **facts)


def _facts(graph: Graph) -> dict[str, Any]:
    summary = summarise(graph)
    return {
        "nodes": len(graph.nodes),
        "edges": edge_count(graph),
        "kinds": summary.kinds,
        "relations": summary.relations,
        "attributes": graph.attributes,
        "notes": graph.notes,
        "examples": example_questions(graph),
    }
