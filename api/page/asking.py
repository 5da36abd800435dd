"""Questions that the service asks of a graph on the page's behalf."""

from dataclasses import dataclass
from pathlib import Path

from macgraph import Graph, Reply
from macgraph.asking import ask_many
from macgraph.plan.operations import Plan
from macgraph.plan.text import plan_text
from macgraph.reply.options import DEFAULTS, Options


@dataclass(frozen=True)
class Asker:
    graph: Graph
    model: Path | None = None
    options: Options = DEFAULTS

    def ask(self, question: str) -> Reply:
        return ask_many([question], self.graph, self.options, self.model)[0]

    def run(self, plan: Plan) -> Reply:
        options = self.options._replace(plan=plan_text(plan))
        return ask_many([""], self.graph, options, self.model)[0]
