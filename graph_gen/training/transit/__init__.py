"""Questions about generated transit networks, each with its spans and its plan, to train on."""

from collections.abc import Iterator
from random import Random

from graph_gen.domains.questions import Question
from graph_gen.training.transit.converted import ConvertedQuestions
from graph_gen.training.transit.frames import FramedQuestions
from graph_gen.training.transit.networks import random_network
from macgraph.graph.graph import Graph

QUESTIONS_A_NETWORK = 100


def transit_questions(rng: Random, held_out: bool = False) -> Iterator[tuple[Graph, Question]]:
    """Without end, from the grammar and from the frames by turns.

    `held_out` draws only on the wordings that are otherwise never used.
    """
    while True:
        network = random_network(rng)
        sources = ConvertedQuestions(network, held_out), FramedQuestions(network, held_out)
        for _ in range(QUESTIONS_A_NETWORK // len(sources)):
            for source in sources:
                yield network.graph, source.draw(rng)
