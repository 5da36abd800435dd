"""`/v1/ask`: one question, or a batch."""

import math
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.service.problems import documented
from api.service.schemas import Asking, AskQuery, AskRequest, BatchRequest, BatchResponse
from api.service.state import service_of, unless_hung_up
from macgraph.errors import QuestionError
from macgraph.reply.options import Options
from macgraph.reply.reply import Reply

router = APIRouter(prefix="/v1/ask", tags=["questions"], responses=documented(404, 422, 503))


@router.post("", response_model=Reply, responses=documented(408, 413))
async def ask(request: Request, body: AskRequest) -> Response:
    """Answers a question. One that has no answer still gets 200, and `status` says why."""
    [reply] = await _answer(request, [body.question or ""], body, body.choices, body.plan)
    return _json(reply)


@router.get("", response_model=Reply)
async def ask_by_link(request: Request, query: Annotated[AskQuery, Query()]) -> Response:
    """The same, with the question in the address."""
    [reply] = await _answer(request, [query.question], query)
    return _json(reply)


@router.post("/batch", response_model=BatchResponse, responses=documented(408, 413))
async def ask_batch(request: Request, body: BatchRequest) -> Response:
    """Answers many questions about one version of one graph, faster than one at a time."""
    replies = await _answer(request, body.questions, body)
    return _json(b'{"replies":[%s]}' % b",".join(replies))


async def _answer(
    request: Request,
    questions: list[str],
    asking: Asking,
    choices: dict[str, str] | None = None,
    plan: str | None = None,
) -> list[bytes]:
    service = service_of(request)
    settings, catalogue = service.settings, service.catalogue
    is_batch = isinstance(asking, BatchRequest)
    if len(questions) > settings.max_batch:
        raise QuestionError(
            f"{len(questions):,} questions are over the limit of {settings.max_batch:,}"
        )
    for at, question in enumerate(questions):
        if fault := _fault(question, settings.max_question_length):
            which = f"questions[{at}]" if is_batch else "the question"
            raise QuestionError(f"{which} {fault}")

    served = await catalogue.get(asking.graph or catalogue.default)
    entry = request.scope["log"]
    entry["graph"] = served.name
    if settings.log_questions:
        entry["questions"] = questions if plan is None else [plan]

    options = Options(
        choices or {},
        asking.explain,
        asking.verify,
        limit=min(asking.limit or settings.max_list, settings.max_list),
        plan=plan,
        **settings.for_ask(),
    )
    seconds = settings.batch_budget if is_batch else math.inf
    replies = await unless_hung_up(request, service.ask(questions, served, options, seconds))
    if len(replies) == 1:
        entry["status"] = replies[0].status
    return [reply.json for reply in replies]


def _fault(question: str, most: int) -> str | None:
    """Found before queueing, so that a batch is refused whole and no work is wasted."""
    if len(question) > most:
        return f"has {len(question):,} characters, over the limit of {most:,}"
    return "is empty" if question.isspace() else None


def _json(content: bytes) -> Response:
    return Response(content, media_type="application/json")
