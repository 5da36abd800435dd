"""The shapes of requests and responses, with the examples that OpenAPI shows."""

from typing import Annotated, Any, Literal, Self

from fastapi import Path
from pydantic import BaseModel, ConfigDict, Field, model_validator

from api.service.catalogue import Source
from macgraph.plan.from_text import MOST_CHARACTERS
from macgraph.reply.reply import Reply

# With any constraint, pydantic also refuses lone surrogates, which no encoding can write.
Text = Annotated[str, Field(max_length=1000)]
Question = Annotated[
    str, Field(min_length=1, description="In English. Up to 500 characters, unless set otherwise.")
]
GraphName = Annotated[str, Path(description="A graph's name.", examples=["demo"])]


def _example(**fields: Any) -> ConfigDict:
    return ConfigDict(extra="forbid", json_schema_extra={"examples": [fields]})


class Asking(BaseModel):
    """What a question and a batch share."""

    graph: Text | None = Field(None, description="By default, the first one served.")
    explain: bool = Field(False, description="Add the network's steps to the reply.")
    verify: bool = Field(False, description="Check the answer by an independent evaluation.")
    limit: int | None = Field(
        None, ge=1, description="The most names in a list, or rows in a table."
    )


class AskQuery(Asking):
    question: Question = Field(examples=["Which line has the most stations?"])


class AskRequest(Asking):
    model_config = _example(question="Which line has the most stations?", explain=False)

    question: Question | None = None
    choices: dict[Text, Text] | None = Field(
        None, description="Settles ambiguous names: from a mention's text to a candidate's id."
    )
    plan: str | None = Field(
        None,
        max_length=MOST_CHARACTERS,
        description="Answer by this plan, in a reply's text form, instead of reading the question.",
    )

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if self.question is None and self.plan is None:
            raise ValueError("give a question, or a plan")
        return self


class BatchRequest(Asking):
    model_config = _example(questions=["How many lines are there?", "Which is the longest line?"])

    questions: list[Question] = Field(description="Up to 1,000, unless set otherwise.")


class BatchResponse(BaseModel):
    replies: list[Reply] = Field(description="In the order of the questions.")


class GraphInfo(BaseModel):
    name: str
    source: Source
    version: str | None = Field(description="Changes with each new version of the graph.")
    nodes: int
    edges: int
    kinds: dict[str, int] = Field(examples=[{"station": 60, "line": 5}])
    relations: dict[str, int] = Field(examples=[{"link": 71}])
    attributes: list[str] = Field(examples=[["zone", "disabled_access"]])
    notes: list[str] = Field(description="What the reader merged or skipped.")
    examples: list[str] = Field(description="Questions about this graph.")


class GraphList(BaseModel):
    default: str = Field(description="The graph that is used when a request names none.")
    graphs: list[GraphInfo]


class UploadOptions(BaseModel):
    """The readers' options, less those that name a file or lift a limit."""

    model_config = ConfigDict(extra="forbid")

    source_column: Text | None = None
    target_column: Text | None = None
    line_column: Text | None = None
    relation_column: Text | None = None
    direction_column: Text | None = None
    id_column: Text | None = None
    name_column: Text | None = None
    kind_column: Text | None = None
    references: Text | None = None
    layout: Literal["edges", "matrix", "stops"] | None = None
    directed: bool | None = None
    header: bool | None = None
    decimal_comma: bool | None = None
    delimiter: str | None = Field(None, min_length=1, max_length=1)
    encoding: str | None = Field(None, pattern=r"^[A-Za-z0-9_-]{1,30}$")
    document: int | None = Field(None, ge=1, le=1_000_000)
