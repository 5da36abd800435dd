"""The MAC network (Hudson and Manning 2018, section 2), reading a graph's two tables.

Equation numbers (c1, r3, w2, ...) are the paper's. docs/end-to-end.md says where this departs
from it. All attention is soft, and nothing is supervised but the answer.

    B questions    T words    D width       K key width    H heads
    V keys         N rows     C columns     S earlier steps
"""

from dataclasses import asdict, dataclass
from enum import IntEnum
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from macgraph.model.attention import MASKED, focus_of
from macgraph.model.cases import Focus

WORD_WIDTH, KEY_WIDTH = 160, 128
PADDING, PLAIN_WORD, ROLES = 0, 1, 20
"""Every other role is that of a name: its kind, and how many of that kind came before it."""
COLUMNS = 3
"""A node's row is (node, attribute, value), and an edge's is (source, target, line)."""
TABLES, HEADS = 2, COLUMNS
NODES, EDGES = range(TABLES)
SHARPNESS = 10.0
"""Keys are of unit length, so a dot product needs this much to stand out in a softmax."""


class Verdict(IntEnum):
    """The answers that every graph has. Answer `len(Verdict) + v` is the value with key v."""

    NO = 0
    YES = 1
    NOT_RECORDED = 2
    UNSUPPORTED = 3


@dataclass(frozen=True)
class Config:
    width: int = 64
    steps: int = 2
    dropout: float = 0.1
    focus: Focus = "maximum"
    gate: bool = True
    self_attention: bool = True

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


class Question(NamedTuple):
    words: Tensor  # (B, T, WORD_WIDTH)
    roles: Tensor  # (B, T)
    keys: Tensor  # (B, T, K): a name's key, and zero for any other word


class Knowledge(NamedTuple):
    """The graphs of a batch, one after another. A cell holds its key's place in `keys`."""

    keys: Tensor  # (V, K)
    nodes: Tensor  # (N, C)
    edges: Tensor  # (N, C)
    own_nodes: Tensor  # (B, N): whether the row is of the graph that this question is about
    own_edges: Tensor  # (B, N)
    own_values: Tensor  # (B, V): whether the key is a value in that graph


class Control(NamedTuple):
    state: Tensor  # (B, D)
    keys: Tensor  # (B, H, K): what each head found named
    attention: Tensor  # (B, H, T)


class Read(NamedTuple):
    query: Tensor  # (B, C, K)
    row: Tensor  # (B, C, K)
    focus: Tensor  # (B, 1)
    attention: Tensor  # (B, N)


class Memory(NamedTuple):
    state: Tensor  # (B, D)
    keys: Tensor  # (B, TABLES * C, K): the rows that were read, to look up or to answer with


class Step(NamedTuple):
    control: Control
    reads: list[Read]
    memory: Memory


class InputUnit(nn.Module):
    """Section 2.1: a bidirectional LSTM gives the contextual words cw and the question q."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        width = config.width
        self.from_word, self.from_role = nn.Linear(WORD_WIDTH, width), nn.Embedding(ROLES, width)
        self.drop = nn.Dropout(config.dropout)
        self.forwards = nn.LSTM(width, width, batch_first=True)
        self.backwards = nn.LSTM(width, width, batch_first=True)
        self.context = nn.Linear(2 * width, width)

    def forward(self, question: Question) -> tuple[Tensor, Tensor]:
        words = self.drop(self.from_word(question.words) + self.from_role(question.roles))
        # Each question is reversed within its own length, so that no word ever follows padding.
        last = (question.roles != PADDING).sum(1, keepdim=True) - 1  # (B, 1)
        places = torch.arange(words.shape[1], device=words.device)
        reverse = ((last - places) % len(places)).unsqueeze(-1).expand_as(words)
        ahead, behind = self.forwards(words)[0], self.backwards(words.gather(1, reverse))[0]
        q = torch.cat([ahead, behind], -1).take_along_dim(last.unsqueeze(-1), 1).squeeze(1)
        cw = self.context(torch.cat([ahead, behind.gather(1, reverse)], -1))
        return cw, q  # (B, T, D), (B, 2D)


class ControlUnit(nn.Module):
    """Section 2.2.1: what to do at this step, as attention on the words."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        width = config.width
        self.from_question = nn.ModuleList(nn.Linear(2 * width, width) for _ in range(config.steps))
        self.combine = nn.Linear(2 * width, width)
        self.weigh = nn.Linear(width, HEADS)
        self.join = nn.Linear(HEADS * width, width)

    def forward(self, step: int, c: Tensor, q: Tensor, cw: Tensor, question: Question) -> Control:
        cq = self.combine(torch.cat([c, self.from_question[step](q)], -1))  # c1
        ca = self.weigh(cq.unsqueeze(1) * cw).transpose(1, 2)  # c2.1: (B, H, T)
        cv = ca.masked_fill(question.roles.unsqueeze(1) == PADDING, MASKED).softmax(-1)  # c2.2
        c = self.join((cv @ cw).flatten(1))  # c2.3
        return Control(c, F.normalize(cv @ question.keys, dim=-1), cv)


class ReadUnit(nn.Module):
    """Section 2.2.2: attention over the rows of one table, and how well the best of them fitted."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.focus = config.focus
        # At first each head asks for one column, and the memory for none.
        start = torch.eye(COLUMNS, HEADS + TABLES * COLUMNS)
        self.mix = nn.Linear(config.width, start.numel())
        self.mix.bias = nn.Parameter(start.flatten())

    def forward(
        self, control: Control, memory: Memory, keys: Tensor, rows: Tensor, own: Tensor
    ) -> Read:
        known = torch.cat([control.keys, F.normalize(memory.keys, dim=-1)], 1)
        query = self.mix(control.state).unflatten(-1, (COLUMNS, -1)) @ known  # r1, r2: (B, C, K)
        # Rows share their keys, so each key is multiplied once and the cells look the result up.
        cells = rows.T.expand(len(query), -1, -1)  # (B, C, N)
        fits = query @ keys.T  # (B, C, V)
        ra = SHARPNESS * fits.gather(-1, cells).sum(1)  # r3.1: (B, N)
        rv = ra.masked_fill(~own, MASKED).softmax(-1)  # r3.2
        shares = torch.zeros_like(fits).scatter_add(-1, cells, rv.unsqueeze(1).expand_as(cells))
        return Read(query, shares @ keys, focus_of(ra, self.focus, own), rv)  # r3.3


class WriteUnit(nn.Module):
    """Section 2.2.3: the new memory, from what was read and from the earlier steps."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        width, self.config = config.width, config
        self.from_rows = nn.Linear(2 * TABLES * COLUMNS * KEY_WIDTH, width)
        self.from_focus = nn.Linear(TABLES, width)
        self.combine = nn.Linear(3 * width, width)
        self.weigh = nn.Linear(width, 1)
        self.from_earlier = nn.Linear(width, width, bias=False)
        self.gate = nn.Linear(width, 1)

    def forward(self, c: Tensor, reads: list[Read], earlier: list[Step]) -> Memory:
        last = earlier[-1].memory
        keys = torch.cat([read.row for read in reads], 1)
        seen = torch.cat([keys, *(read.query for read in reads)], 1).flatten(1)
        focus = torch.cat([read.focus for read in reads], -1) / SHARPNESS
        r = F.elu(self.from_rows(seen) + self.from_focus(focus))
        m = self.combine(torch.cat([r, r * c, last.state], -1))  # w1
        if self.config.self_attention:
            controls = torch.stack([step.control.state for step in earlier], 1)  # (B, S, D)
            memories = torch.stack([step.memory.state for step in earlier], 1)  # (B, S, D)
            sa = self.weigh(c.unsqueeze(1) * controls).softmax(1)  # w2.1
            m = m + self.from_earlier((sa * memories).sum(1))  # w2.2, w2.3
        if not self.config.gate:
            return Memory(m, keys)
        kept = self.gate(c).sigmoid()  # w3.1
        return Memory(m.lerp(last.state, kept), keys.lerp(last.keys, kept.unsqueeze(-1)))  # w3.2


class OutputUnit(nn.Module):
    """Section 2.3: a verdict, or else whichever of the graph's values the memory holds."""

    def __init__(self, config: Config) -> None:
        super().__init__()
        width = config.width
        self.classify = nn.Sequential(
            nn.Linear(3 * width, 2 * width), nn.ELU(), nn.Linear(2 * width, len(Verdict) + 1)
        )

    def forward(self, q: Tensor, memory: Memory, knowledge: Knowledge) -> Tensor:
        sorts = self.classify(torch.cat([q, memory.state], -1)).log_softmax(-1)
        value = F.normalize(memory.keys[:, COLUMNS - 1], dim=-1)  # From the node table.
        fits = 2 * SHARPNESS * value @ knowledge.keys.T
        which = fits.masked_fill(~knowledge.own_values, MASKED).log_softmax(-1)
        return torch.cat([sorts[:, :-1], sorts[:, -1:] + which], -1)  # (B, len(Verdict) + V)


class EndToEnd(nn.Module):
    FORMAT_VERSION, ARCHITECTURE = 2, "end-to-end"

    def __init__(self, config: Config) -> None:
        super().__init__()
        self.config = config
        self.input, self.control = InputUnit(config), ControlUnit(config)
        self.read_nodes, self.read_edges = ReadUnit(config), ReadUnit(config)
        self.write, self.output = WriteUnit(config), OutputUnit(config)
        self.first_control = nn.Parameter(torch.zeros(config.width))
        self.first_memory = nn.Parameter(torch.zeros(config.width))

    def forward(self, question: Question, knowledge: Knowledge) -> tuple[Tensor, list[Step]]:
        """The log of each answer's chance, and the steps that led there."""
        cw, q = self.input(question)
        keys, nodes, edges, own_nodes, own_edges, _ = knowledge
        steps = [self._start(len(q))]
        for at in range(self.config.steps):
            control, _, memory = steps[-1]
            control = self.control(at, control.state, q, cw, question)
            reads = [
                self.read_nodes(control, memory, keys, nodes, own_nodes),
                self.read_edges(control, memory, keys, edges, own_edges),
            ]
            steps.append(Step(control, reads, self.write(control.state, reads, steps)))
        return self.output(q, steps[-1].memory, knowledge), steps[1:]

    def _start(self, size: int) -> Step:
        c, m = self.first_control.expand(size, -1), self.first_memory.expand(size, -1)
        no_keys = m.new_zeros(size, TABLES * COLUMNS, KEY_WIDTH)
        return Step(Control(c, m.new_empty(0), m.new_empty(0)), [], Memory(m, no_keys))
