"""The input and control units (Hudson and Manning 2018, sections 2.1 and 2.2.1).

They read a question whose mentions are slots, and choose each step of its plan.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from macgraph.model.attention import MASKED
from macgraph.model.v1.config import Config
from macgraph.model.v1.tagger import Span
from macgraph.model.v1.words import Neighbourhood

OPERANDS, POINTERS = 3, 2
"""How many earlier steps, and how many mentions, one step may point at."""
KEY_WIDTH = 32
PAD, START, WORD, FIRST_SLOT = range(4)
"""The role of each place in a slotted question; a slot's is FIRST_SLOT plus its label's number."""


def slotted(
    length: int, mentions: Sequence[Span], labels: Sequence[str]
) -> tuple[list[int], list[int]]:
    """A start mark, then the question with each mention as one slot: each place's word and role."""
    places, roles = [0], [START]
    done = 0
    for start, end, label in mentions:
        places += range(done, start + 1)
        roles += [WORD] * (start - done) + [FIRST_SLOT + labels.index(label)]
        done = end
    return [*places, *range(done, length)], roles + [WORD] * (length - done)


class Question(NamedTuple):
    words: Tensor  # cw (B, T, D)
    whole: Tensor  # q (B, 1, D)
    keys: Tensor  # (B, H, T, D/H)
    values: Tensor  # (B, H, T, D/H)
    slot_keys: Tensor  # (B, T, KEY_WIDTH)
    padding: Tensor  # (B, T), added to scores
    not_slot: Tensor  # (B, T), added to scores


class Control(nn.Module):
    def __init__(self, config: Config) -> None:
        super().__init__()
        word, width = config.word_width, config.control_width
        self.config = config
        self.from_word = nn.Linear(config.piece_width + config.trigram_width, word)
        self.roles = nn.Embedding(FIRST_SLOT + len(config.labels), word)
        self.phrases = Neighbourhood(word, 1)
        self.encoder = nn.GRU(word, word, batch_first=True, bidirectional=True)
        self.contextual = nn.Sequential(nn.Linear(3 * word, width), nn.LayerNorm(width))
        self.whole = nn.Linear(2 * word, width)
        self.project = nn.Linear(width, 2 * width + KEY_WIDTH)

        self.actions = nn.Embedding(len(config.actions), width)
        self.from_slots = nn.Linear(POINTERS * width, width, bias=False)
        self.recur = nn.GRU(width, width, batch_first=True)
        self.query = nn.Linear(width, width)
        self.state = nn.Sequential(nn.Linear(3 * width, width), nn.LayerNorm(width), nn.ReLU())
        self.action = nn.Linear(width, len(config.actions))
        self.point = nn.Sequential(
            nn.Linear(width, width),
            nn.ReLU(),
            nn.Linear(width, (POINTERS + OPERANDS) * KEY_WIDTH + OPERANDS * config.max_steps),
        )
        self.step_key = nn.Linear(width, KEY_WIDTH)
        self.drop = nn.Dropout(config.dropout)
        nn.init.normal_(self.actions.weight, std=0.5)

    def encode(self, words: Tensor, roles: Tensor) -> Question:  # (B, T, _), (B, T)
        """The input unit. A slot shows its label and nothing of its name."""
        present = (roles != PAD).unsqueeze(-1)
        shown = roles == WORD
        if self.training:
            # With a word hidden now and then, no one word of a wording can carry its meaning alone.
            shown = shown & (torch.rand_like(words[..., 0]) > self.config.dropout / 2)
        x = self.from_word(self.drop(words)) * shown.unsqueeze(-1) + self.roles(roles)
        x = self.phrases(x, present) * present
        states = self.drop(self.encoder(x)[0])
        contextual = self.contextual(torch.cat([states, x], -1))
        whole = self.whole(states.masked_fill(~present, -1).amax(1, keepdim=True))
        width = self.config.control_width
        keys, values, slot_keys = self.project(contextual).split([width, width, KEY_WIDTH], -1)
        padding = (roles == PAD) * MASKED
        not_slot = ((roles == PAD) | (roles == WORD)) * MASKED
        return Question(
            contextual, whole, self._heads(keys), self._heads(values), slot_keys, padding, not_slot
        )

    def forward(
        self, question: Question, actions: Tensor, slots: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Logits of each step's action, slots and operands, given the true steps before it."""
        chosen = self._chosen(question, actions[:, :-1], slots[:, :-1])
        history, _ = self.recur(nn.functional.pad(chosen, (0, 0, 1, 0)) + question.whole)
        control = self._attend(question, history)
        return self.action(control), *self._point(question, control, actions, history)

    def _chosen(self, question: Question, actions: Tensor, slots: Tensor) -> Tensor:
        """What steps chose, which stands for the paper's previous control state."""
        pointed = question.words[torch.arange(len(slots))[:, None, None], slots]  # (B, S, 2, D)
        chosen: Tensor = self.actions(actions) + self.from_slots(pointed.flatten(2))
        return chosen

    def _attend(self, question: Question, history: Tensor) -> Tensor:
        query = self._heads(self.query(history))  # c1
        scores = query @ question.keys.transpose(2, 3) / math.sqrt(query.shape[-1])  # c2.1
        weights = (scores + question.padding[:, None, None]).softmax(-1)  # c2.2
        attended = (weights @ question.values).transpose(1, 2).flatten(2)  # c2.3
        together = torch.cat([attended, history, question.whole.expand_as(history)], -1)
        control: Tensor = self.state(together)
        return control

    def _point(
        self, question: Question, control: Tensor, actions: Tensor, history: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Logits over slots (B, S, 2, T) and over earlier steps (B, S, 3, S); 0 is none.

        State n of `history` has just been told of step n - 1, so it is that step's key in the
        self-attention (w2.1), which also weighs how far back the step is.
        """
        queries, back = self.point(control + self.actions(actions)).split(
            [(POINTERS + OPERANDS) * KEY_WIDTH, OPERANDS * self.config.max_steps], -1
        )
        for_slots, for_steps = queries.unflatten(-1, (-1, KEY_WIDTH)).split([POINTERS, OPERANDS], 2)
        slots = for_slots @ question.slot_keys.transpose(1, 2)[:, None] / math.sqrt(KEY_WIDTH)
        operands = for_steps @ self.step_key(history).transpose(1, 2)[:, None]

        states = torch.arange(history.shape[1], device=history.device)
        gaps = (states[:, None] - states)[:, None]  # (S, 1, S)
        back = back.unflatten(-1, (OPERANDS, -1)).gather(-1, gaps.clamp(min=0).expand_as(operands))
        operands = (operands + back * (states > 0)).masked_fill(gaps < 0, MASKED)
        return slots + question.not_slot[:, None, None], operands

    def _heads(self, x: Tensor) -> Tensor:
        return torch.unflatten(x, -1, (self.config.heads, -1)).transpose(1, 2)
