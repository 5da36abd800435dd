"""Questions as the network takes them: each name is one word, and carries its key."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from macgraph.model.end_to_end.network import (
    KEY_WIDTH,
    PLAIN_WORD,
    WORD_WIDTH,
    Knowledge,
    Question,
)
from macgraph.model.v1.checkpoint import load_checkpoint
from macgraph.parse.end_to_end.keys import keys_of
from macgraph.parse.end_to_end.tables import Tables
from macgraph.parse.tokens import tokenise
from macgraph.parse.v1.parser import Parser
from macgraph.plan.referent import Referent
from macgraph.plan.v1.steps import WORD_LABELS

LABELS = ("station", "line", *WORD_LABELS)
ORDINALS = 3
"""A name is the first of its kind in the question, the second, or a later one."""


class Asked(NamedTuple):
    words: list[str]
    """A name is blank here: the network knows it only by its role and its key."""
    roles: list[int]
    bounds: list[tuple[int, int]]
    """Where each word lies in the text."""
    names: list[str]
    """What each name's key is made from."""
    tables: Tables


@cache
def shared_parser() -> Parser:
    """The shipped version 1 model lends its tagger and its word vectors, and nothing else."""
    return Parser(load_checkpoint(), cache_size=0)


def asked(
    text: str, spans: Sequence[tuple[int, int]], referents: Sequence[Referent], tables: Tables
) -> Asked:
    question = Asked([], [], [], [*map(tables.text_of, referents)], tables)

    def add(word: str, role: int, start: int, end: int) -> None:
        question.words.append(word)
        question.roles.append(role)
        question.bounds.append((start, end))

    def add_words(start: int, end: int) -> None:
        for token in tokenise(text[start:end]):
            add(token.text.lower(), PLAIN_WORD, start + token.start, start + token.end)

    done, seen = 0, Counter[str]()
    for (start, end), (label, *_) in zip(spans, referents, strict=True):
        add_words(done, start)
        ordinal = min(seen[label], ORDINALS - 1)
        add("", PLAIN_WORD + 1 + ORDINALS * LABELS.index(label) + ordinal, start, end)
        done, seen[label] = end, seen[label] + 1
    add_words(done, len(text))
    return question


def collate(batch: Sequence[Asked]) -> tuple[Question, Knowledge, list[int]]:
    """The network's inputs, and for each question the place at which its graph's keys start."""
    graphs = list(dict.fromkeys(each.tables for each in batch))
    numbers = [graphs.index(each.tables) for each in batch]
    starts = [0, *accumulate(len(graph.keys) for graph in graphs[:-1])]

    def own(sizes: list[int]) -> NDArray[np.bool_]:
        is_own: NDArray[np.bool_] = np.equal.outer(numbers, np.repeat(range(len(graphs)), sizes))
        return is_own

    knowledge = (
        np.concatenate([graph.keys for graph in graphs]),
        np.concatenate([it.nodes + start for it, start in zip(graphs, starts, strict=True)]),
        np.concatenate([it.edges + start for it, start in zip(graphs, starts, strict=True)]),
        own([len(graph.nodes) for graph in graphs]),
        own([len(graph.edges) for graph in graphs]),
        own([len(it.keys) for it in graphs]) & np.concatenate([it.is_value for it in graphs]),
    )
    return (
        _questions(batch),
        Knowledge(*map(torch.from_numpy, knowledge)),
        [starts[number] for number in numbers],
    )


def _questions(batch: Sequence[Asked]) -> Question:
    roles = np.zeros((len(batch), max(len(each.roles) for each in batch)), np.int64)
    for at, each in enumerate(batch):
        roles[at, : len(each.roles)] = each.roles
    words = np.zeros((*roles.shape, WORD_WIDTH), np.float32)
    if plain := [word for each in batch for word in each.words if word]:
        words[roles == PLAIN_WORD] = shared_parser().vectors([plain])[0]
    keys = np.zeros((*roles.shape, KEY_WIDTH), np.float32)
    keys[roles > PLAIN_WORD] = keys_of(name for each in batch for name in each.names)
    return Question(*map(torch.from_numpy, (words, roles, keys)))
