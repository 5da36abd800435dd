"""The input and control units, for questions of one length. Here the choices are hard."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from macgraph.model.attention import MASKED
from macgraph.model.frozen.layers import Array, Linear, array, relu, softmax
from macgraph.model.v1 import control
from macgraph.model.v1.control import KEY_WIDTH, OPERANDS, POINTERS, WORD
from macgraph.model.v1.frozen.layers import Neighbourhood, Norm, Recurrence
from macgraph.plan.v1.steps import READ_OUTS, Plan, Step

Ids = NDArray[np.int64]


class Parse(NamedTuple):
    plan: Plan
    confidence: float
    attention: list[list[float]]
    """For each step, the weight on each place of the slotted question."""


class Control:
    def __init__(self, module: control.Control) -> None:
        self.config = module.config
        self.from_word, self.roles = Linear.of(module.from_word), array(module.roles.weight)
        self.phrases, self.encoder = Neighbourhood(module.phrases), Recurrence(module.encoder)
        self.contextual, self.word_norm = (
            Linear.of(module.contextual[0]),
            Norm(module.contextual[1]),
        )
        self.whole, self.project = Linear.of(module.whole), Linear.of(module.project)
        self.actions, self.from_slots = array(module.actions.weight), Linear.of(module.from_slots)
        self.recur, self.query = Recurrence(module.recur), Linear.of(module.query)
        self.state, self.state_norm = Linear.of(module.state[0]), Norm(module.state[1])
        self.action, self.step_key = Linear.of(module.action), Linear.of(module.step_key)
        self.before_point, self.point = Linear.of(module.point[0]), Linear.of(module.point[2])

    def __call__(self, words: Array, roles: Ids) -> list[Parse]:
        """Each question's plan, by taking the likeliest choice at every step."""
        size, length = roles.shape
        width, heads = self.config.control_width, self.config.heads
        contextual, whole = self._encode(words, roles)
        projected = self.project(contextual)
        by_head = projected[..., : 2 * width].reshape(size, length, 2, heads, -1)
        keys, values = by_head.transpose(2, 0, 3, 1, 4)  # each (B, H, T, D/H)
        keys = keys / math.sqrt(width // heads)
        slot_keys = projected[..., 2 * width :].transpose(0, 2, 1) / math.sqrt(KEY_WIDTH)
        not_slot = (roles == WORD)[:, None] * np.float32(MASKED)

        step_keys = np.zeros((size, KEY_WIDTH, self.config.max_steps), np.float32)
        given, history = whole, np.zeros((size, width), np.float32)
        questions = np.arange(size)[:, None]
        made, ended = [], [False] * size
        for step in range(self.config.max_steps):
            history = self.recur.step(self.recur.inputs(given), history[None])[0]
            query = self.query(history).reshape(size, heads, -1, 1)
            weights = softmax((keys @ query)[..., 0])
            attended = (weights[:, :, None] @ values).reshape(size, width)
            together = np.concatenate([attended, history, whole], -1)
            state = relu(self.state_norm(self.state(together)))
            actions = softmax(self.action(state))
            action = actions.argmax(-1)

            step_keys[..., step] = self.step_key(history)
            slots, operands = self._point(
                state + self.actions[action], slot_keys, step_keys[..., : step + 1]
            )
            slots = softmax(slots + not_slot)
            pointed = slots.argmax(-1)
            chance = actions.max(-1) * slots.max(-1).prod(-1) * operands.max(-1).prod(-1)
            made.append((action, operands.argmax(-1), pointed, chance, weights.sum(1) / heads))
            ended = [
                over or self.config.actions[at].op in READ_OUTS
                for over, at in zip(ended, action.tolist(), strict=True)
            ]
            if all(ended):
                break
            slot_words = contextual[questions, pointed].reshape(size, -1)
            given = self.actions[action] + self.from_slots(slot_words) + whole

        columns = [np.stack(column, 1).tolist() for column in zip(*made, strict=True)]
        mentions = ((roles > WORD).cumsum(1) - 1).tolist()
        return [self._plan(*choices) for choices in zip(mentions, *columns, strict=True)]

    def _encode(self, words: Array, roles: Ids) -> tuple[Array, Array]:
        size, length = roles.shape
        x = self.phrases(self.from_word(words) * (roles == WORD)[..., None] + self.roles[roles])
        inputs = self.encoder.inputs(x.reshape(size * length, -1)).reshape(2, size, length, -1)
        inputs[1] = inputs[1, :, ::-1]
        states = np.zeros((length + 1, 2, size, self.encoder.width), np.float32)
        for at in range(length):
            states[at + 1] = self.encoder.step(inputs[:, :, at], states[at])
        both = np.concatenate([states[1:, 0], states[:0:-1, 1]], -1).transpose(1, 0, 2)
        contextual = self.word_norm(self.contextual(np.concatenate([both, x], -1)))
        return contextual, self.whole(both.max(1))

    def _point(self, state: Array, slot_keys: Array, step_keys: Array) -> tuple[Array, Array]:
        """Logits over the places of the question, and chances over none and the earlier steps."""
        size, earlier = len(state), step_keys.shape[-1] - 1
        pointing = self.point(relu(self.before_point(state)))
        split = (POINTERS + OPERANDS) * KEY_WIDTH
        queries = pointing[:, :split].reshape(size, -1, KEY_WIDTH)
        operands = queries[:, POINTERS:] @ step_keys
        by_distance = pointing[:, split:].reshape(size, OPERANDS, -1)[..., :earlier]
        operands[..., 1:] += by_distance[..., ::-1]
        return queries[:, :POINTERS] @ slot_keys, softmax(operands)

    def _plan(self, mentions: list[int], *columns: list[Any]) -> Parse:
        steps, attention, confidence = [], [], 1.0
        for action, operands, slots, chance, weights in zip(*columns, strict=True):
            earlier = (at - 1 if at else None for at in operands)
            pointed = (mentions[at] if at else None for at in slots)
            steps.append(Step(self.config.actions[action], *earlier, *pointed))
            attention.append(weights)
            confidence *= chance
            if steps[-1].op in READ_OUTS:
                break
        return Parse(tuple(steps), confidence, attention)
