"""How many examples the end-to-end network needs, beside a recurrent network with no MAC cell."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import torch
from torch import Tensor, nn

from graph_gen.experiments.drills import ALL, exam, lessons, marks, trained
from macgraph.model.end_to_end.network import (
    COLUMNS,
    KEY_WIDTH,
    PLAIN_WORD,
    Config,
    EndToEnd,
    InputUnit,
    Knowledge,
    Question,
    Step,
    Verdict,
)

EXAM_STATIONS, LARGEST_EXAM = 20, 1000


class Recurrent(nn.Module):
    """The same input unit and tables. An LSTM reads the rows, each beside the whole question."""

    FORMAT_VERSION = EndToEnd.FORMAT_VERSION

    def __init__(self, config: Config) -> None:
        super().__init__()
        width, self.config = config.width, config
        self.input = InputUnit(config)
        self.from_question = nn.Linear(2 * width + COLUMNS * KEY_WIDTH, width)
        self.from_node = nn.Linear(COLUMNS * KEY_WIDTH, width)
        self.from_edge = nn.Linear(COLUMNS * KEY_WIDTH, width)
        self.reader = nn.LSTM(width, width, batch_first=True)
        self.classify = nn.Sequential(
            nn.Linear(3 * width, 2 * width), nn.ELU(), nn.Linear(2 * width, len(Verdict))
        )

    def forward(self, question: Question, knowledge: Knowledge) -> tuple[Tensor, list[Step]]:
        _, q = self.input(question)
        names = question.keys.take_along_dim(_first(question.roles > PLAIN_WORD, COLUMNS), 1)
        asked = self.from_question(torch.cat([q, names.flatten(1)], -1))  # (B, D)
        nodes, edges = (knowledge.keys[it].flatten(1) for it in (knowledge.nodes, knowledge.edges))
        every_row = torch.cat([self.from_node(nodes), self.from_edge(edges)])
        own = torch.cat([knowledge.own_nodes, knowledge.own_edges], -1)
        places = _first(own, int(own.sum(1).max())).squeeze(-1)  # (B, N)
        states, _ = self.reader((every_row[places] + asked.unsqueeze(1)).relu())
        found = states.masked_fill(~own.gather(1, places).unsqueeze(-1), -1).amax(1)
        return self.classify(torch.cat([q, found], -1)).log_softmax(-1), []


NETWORKS: dict[str, Callable[[Config], nn.Module]] = {"MAC": EndToEnd, "recurrent": Recurrent}


def by_examples(
    counts: Sequence[int], steps: int, seeds: int
) -> Iterator[tuple[int, list[list[float]]]]:
    """The share right, by network and then by seed. Every run has the same number of steps."""
    pool, questions = lessons(max(counts)), exam(EXAM_STATIONS, min(max(counts), LARGEST_EXAM))

    def share(network: Callable[[Config], nn.Module], count: int, seed: int) -> float:
        return marks(trained(partial(network, Config()), pool[:count], steps, seed), questions)[ALL]

    for count in counts:
        yield count, [[share(it, count, seed) for seed in range(seeds)] for it in NETWORKS.values()]


def _first(is_wanted: Tensor, count: int) -> Tensor:
    """The places (B, count, 1) of the first that are wanted, then of others if those run out."""
    return is_wanted.byte().argsort(dim=1, descending=True, stable=True)[:, :count, None]
