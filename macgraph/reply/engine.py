"""A checkpoint, ready to answer: from questions, or plans, to replies."""

from macgraph.execute.cell_runner import CellRunner
from macgraph.graph.graph import Graph
from macgraph.model.checkpoint import Checkpoint
from macgraph.parse.parser import Parser
from macgraph.reply.answering import reply_to
from macgraph.reply.indexed_graph import indexed_graph
from macgraph.reply.meaning import of_plan_text, of_question
from macgraph.reply.options import Options
from macgraph.reply.reply import Reply


class Engine:
    def __init__(self, checkpoint: Checkpoint, cache_size: int = 10_000) -> None:
        self.checkpoint = checkpoint
        self.parser = Parser(checkpoint, cache_size)
        self.runner = CellRunner(checkpoint.network.cell, cache_size)

    def answer(self, questions: list[str], graph: Graph, options: Options) -> list[Reply]:
        indexed = indexed_graph(graph)
        if options.plan is not None:
            meanings = [of_plan_text(options.plan, indexed, options.choices) for _ in questions]
        else:
            parses = zip(questions, self.parser.parse(questions, indexed.lexicon), strict=True)
            meanings = [
                of_question(text, tokens, parsed, indexed, options.choices)._replace(
                    confidence=self.checkpoint.calibrated(parsed.confidence)
                )
                for text, (tokens, parsed) in parses
            ]
        return [reply_to(meaning, graph, self.runner, options) for meaning in meanings]
