"""The work of one request to `/v1/ask`: from its questions to their replies in JSON."""

from typing import NamedTuple

from pydantic_core import to_json

from api.service.catalogue import Served
from macgraph.asking import ask_many
from macgraph.plan.budget import Deadline
from macgraph.reply.options import Options
from macgraph.reply.reply import Reply, Status

_OUT_OF_TIME = Reply("too_costly", text="That is too much work: the batch has used up its time.")


class Written(NamedTuple):
    status: Status
    json: bytes


class Inference:
    """If the scheduler starts it again, it goes on from the question that it had reached."""

    def __init__(
        self, questions: list[str], served: Served, options: Options, seconds: float
    ) -> None:
        self._questions, self._served, self._options = questions, served, options
        self._seconds_left = seconds
        self._replies: list[Written] = []

    def __call__(self) -> list[Written]:
        deadline = Deadline(self._seconds_left)
        for question in self._questions[len(self._replies) :]:
            reply = self._reply_to(question) if self._seconds_left > 0 else _OUT_OF_TIME
            # Validating a reply, as FastAPI would, costs as much as asking.
            json = to_json(reply.to_json(), inf_nan_mode="null")
            self._replies.append(Written(reply.status, json))
            self._seconds_left = deadline.seconds_left
        return self._replies

    def _reply_to(self, question: str) -> Reply:
        options = self._options
        if self._seconds_left < options.budget:
            options = options._replace(budget=self._seconds_left)
        return ask_many([question], self._served.graph, options, self._served.model)[0]
