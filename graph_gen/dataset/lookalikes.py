"""Names that a user's graph lacks, made of pieces of those that it has."""

from random import Random

from macgraph.graph.graph import Graph
from macgraph.graph.words import nouns
from macgraph.parse.keys import bare, name_key

TRIES_A_NAME, EXTRA_TRIES, MOST_TRIES = 4, 100, 5_000


def lookalike_names(graph: Graph, rng: Random) -> dict[str, list[str]]:
    """For each kind of node: the start of one name with the end of another."""
    aliases = [alias for words in graph.vocabulary.names.values() for alias in words]
    found = {}
    for table in graph.nodes.partition_by("kind"):
        kind = table["kind"][0]
        singulars = nouns(graph, kind)[::2]
        names = [bare(name, singulars) for name in table["name"]]
        taken = {"", *map(name_key, [*names, *table["name"], *aliases])}
        tries = min(TRIES_A_NAME * len(names) + EXTRA_TRIES, MOST_TRIES)
        spliced = (_splice(rng.choice(names), rng.choice(names)) for _ in range(tries))
        found[kind] = [name for name in spliced if name_key(bare(name, singulars)) not in taken]
    return found


def _splice(one: str, other: str) -> str:
    """It has as many words as `one`."""
    if not other.split():
        return one
    last = other.split()[-1]
    start, space, _ = one.rpartition(" ")
    if space:
        return f"{start} {last}"
    first_half, second_half = one[: (len(one) + 1) // 2], last[len(last) // 2 :]
    return first_half + second_half
