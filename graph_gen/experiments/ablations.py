"""What each part of the end-to-end network is for: it is trained again without one at a time."""

from collections.abc import Iterator, Sequence
from functools import partial

from graph_gen.experiments.drills import BATCH_SIZE, exam, lessons, marks, trained
from macgraph.model.end_to_end.network import Config, EndToEnd

ABLATIONS = {
    "focus: maximum": Config(),
    "focus: sum": Config(focus="sum"),
    "focus: none": Config(focus="none"),
    "no gate": Config(gate=False),
    "no self-attention": Config(self_attention=False),
}
PASSES = 2
"""Over the lessons, in a run."""

Marks = dict[str, float]


def by_ablation(
    sizes: Sequence[int], steps: int, questions: int, seeds: int
) -> Iterator[tuple[str, list[list[Marks]]]]:
    """Each variant's marks, by size of network and then by seed."""
    pool = lessons(steps * BATCH_SIZE // PASSES)
    exams = [exam(size, questions) for size in sizes]
    for name, config in ABLATIONS.items():
        networks = [trained(partial(EndToEnd, config), pool, steps, seed) for seed in range(seeds)]
        yield name, [[marks(network, each) for network in networks] for each in exams]
