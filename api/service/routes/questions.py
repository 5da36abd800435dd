"""`/v1/ask`. Replies are written straight to JSON: validating them would cost as much as asking."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic_core import to_json

from api.service.inference import Manner
from api.service.problems import documented
from api.service.schemas import Asking, AskQuery, AskRequest, BatchRequest, BatchResponse
from api.service.state import service_of
from macgraph.errors import QuestionError
from macgraph.reply.reply import Reply

router = APIRouter(prefix="/v1/ask", tags=["questions"], responses=documented(404, 422, 503))


@router.post("", response_model=Reply, responses=documented(413))
async def ask(request: Request, body: AskRequest) -> Response:
    """Answers a question. One that has no answer still gets 200, and `status` says why."""
    [reply] = await _answer(request, [body.question or ""], body, body.choices, body.plan)
    return _json(reply.to_json())


@router.get("", response_model=Reply)
async def ask_by_link(request: Request, query: Annotated[AskQuery, Query()]) -> Response:
    """The same, with the question in the address."""
    [reply] = await _answer(request, [query.question], query)
    return _json(reply.to_json())


@router.post("/batch", response_model=BatchResponse, responses=documented(413))
async def ask_batch(request: Request, body: BatchRequest) -> Response:
    """Answers many questions about one version of one graph, faster than one at a time."""
    replies = await _answer(request, body.questions, body)
    return _json({"replies": [reply.to_json() for reply in replies]})


async def _answer(
    request: Request,
    questions: list[str],
    asking: Asking,
    choices: dict[str, str] | None = None,
    plan: str | None = None,
) -> list[Reply]:
    service = service_of(request)
    settings, catalogue = service.settings, service.catalogue
    if len(questions) > settings.max_batch:
        raise QuestionError(
            f"{len(questions):,} questions are over the limit of {settings.max_batch:,}"
        )
    for at, question in enumerate(questions):
        if fault := _fault(question, settings.max_question_length):
            which = f"questions[{at}]" if isinstance(asking, BatchRequest) else "the question"
            raise QuestionError(f"{which} {fault}")

    served = await catalogue.get(asking.graph or catalogue.default)
    entry = request.scope["log"]
    entry["graph"] = served.name
    if settings.log_questions:
        entry["questions"] = questions if plan is None else [plan]

    limit = min(asking.limit or settings.max_list, settings.max_list)
    chosen = tuple(choices.items()) if choices else ()
    manner = Manner(served.graph, served.model, limit, chosen, asking.explain, asking.verify, plan)
    replies = await service.ask(questions, manner)
    if len(replies) == 1:
        entry["status"] = replies[0].status
    return replies


def _fault(question: str, most: int) -> str | None:
    """Found before queueing, so that a batch is refused whole and no work is wasted."""
    if len(question) > most:
        return f"has {len(question):,} characters, over the limit of {most:,}"
    return "is empty" if question.isspace() else None


def _json(content: Any) -> Response:
    return Response(to_json(content, inf_nan_mode="null"), media_type="application/json")
