"""The page's files, and the two routes that only it needs."""

from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, FastAPI, Query, Request
from pydantic import BaseModel, ConfigDict, Field
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from api.page.live_maps import LiveMapMaker
from api.page.maps import MOST_NODES, Map, MapMaker
from api.page.names import Completer, Completions
from api.service.problems import documented
from api.service.schemas import GraphName, Text
from api.service.state import in_turn, service_of
from macgraph import Graph

STATIC = Path(__file__).parent / "static"
# Without this a browser guesses, and after an upgrade mixes old modules with new ones.
REVALIDATE = {"Cache-Control": "no-cache"}

router = APIRouter(prefix="/v1/graphs/{name}", tags=["page"], responses=documented(404, 422, 503))


class MapRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"around": ["s1"]}]})

    around: list[Text] = Field([], max_length=MOST_NODES, description="Ids of nodes.")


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
