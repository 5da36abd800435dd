"""The page's files, and the routes that only it needs."""

from pathlib import Path
from typing import Annotated
from weakref import WeakKeyDictionary

from fastapi import APIRouter, FastAPI, HTTPException, Query, Request
from pydantic import BaseModel, ConfigDict, Field
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from api.page.asking import Asker
from api.page.examples import checked_examples
from api.page.live_maps import LiveMapMaker
from api.page.maps import MOST_NODES, Map, MapMaker
from api.page.names import Completer, Completions
from api.page.nodes import Named, Profile, named_in, profile
from api.page.outline import Outline, outline
from api.service.catalogue import Served
from api.service.problems import documented
from api.service.schemas import GraphName, Text
from api.service.state import in_turn, service_of
from macgraph import Graph
from macgraph.reply.options import Options

STATIC = Path(__file__).parent / "static"
# Without this a browser guesses, and after an upgrade mixes old modules with new ones.
REVALIDATE = {"Cache-Control": "no-cache"}
EXAMPLE_SHARE = 0.25
"""Of the time budget. An example should be quick, and a few dozen may be tried."""

_examples = WeakKeyDictionary[Served, list[str]]()
"""Not `derived`, whose lock must not be held by work that pauses."""

router = APIRouter(prefix="/v1/graphs/{name}", tags=["page"], responses=documented(404, 422, 503))


class MapRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"around": ["s1"]}]})

    around: list[Text] = Field([], max_length=MOST_NODES, description="Ids of nodes.")


class Examples(BaseModel):
    examples: list[str]


@router.post("/map", responses=documented(408, 413))
async def draw_map(request: Request, name: GraphName, body: MapRequest) -> Map:
    """The whole graph laid out for drawing; of a huge one, the part around some nodes."""
    served = await service_of(request).catalogue.get(name)
    return await in_turn(request, lambda: served.derived(_map_maker).draw(body.around))


def _map_maker(graph: Graph) -> MapMaker | LiveMapMaker:
    return LiveMapMaker(graph) if graph.is_live else MapMaker(graph)


@router.get("/names")
async def complete_name(
    request: Request,
    name: GraphName,
    text: Annotated[str, Query(max_length=200, examples=["Is there a station called Har"])],
) -> Completions:
    """Names that the text may be about to end with."""
    served = await service_of(request).catalogue.get(name)
    return await in_turn(request, lambda: served.derived(Completer).complete(text))


@router.get("/named")
async def find_names(
    request: Request,
    name: GraphName,
    text: Annotated[str, Query(max_length=2000, examples=["What is Harbour like?"])],
) -> Named:
    """The nodes whose names stand in a text, whether or not it can be read as a question."""
    served = await service_of(request).catalogue.get(name)
    return await in_turn(request, lambda: named_in(served.graph, text))


@router.get("/node")
async def describe_node(
    request: Request,
    name: GraphName,
    node_id: Annotated[str, Query(alias="id", max_length=1000, examples=["s1"])],
) -> Profile:
    """A node's attributes, and its neighbours by each relation."""
    served = await service_of(request).catalogue.get(name)
    if found := await in_turn(request, lambda: profile(_asker(request, served), node_id)):
        return found
    raise HTTPException(404, f"no node has the id {node_id!r}")


@router.get("/schema")
async def outline_graph(request: Request, name: GraphName) -> Outline:
    """The kinds, and the relations between them, each with its attributes."""
    served = await service_of(request).catalogue.get(name)
    return await in_turn(request, lambda: served.derived(outline))


@router.get("/examples")
async def list_examples(request: Request, name: GraphName) -> Examples:
    """Questions about any sort of graph, each of which its model has been seen to answer."""
    served = await service_of(request).catalogue.get(name)
    if served not in _examples:
        asker = _asker(request, served, EXAMPLE_SHARE)
        _examples[served] = await in_turn(request, lambda: checked_examples(asker))
    return Examples(examples=_examples[served])


def _asker(request: Request, served: Served, share: float = 1) -> Asker:
    options = Options(**service_of(request).settings.for_ask())
    return Asker(served.graph, served.model, options._replace(budget=options.budget * share))


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(REVALIDATE)
        if path.endswith(".js"):  # Windows may call it text/plain, which no browser runs.
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


def add_page(app: FastAPI) -> None:
    """The files hold nothing from any graph, so they need no token."""

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(STATIC / "index.html", headers=REVALIDATE)

    @app.get("/docs", include_in_schema=False)
    async def docs() -> FileResponse:
        return FileResponse(STATIC / "docs.html", headers=REVALIDATE)

    app.mount("/static", _Files(directory=STATIC))
    app.mount("/swagger", _Files(packages=[("fastapi_offline", "static")]))
