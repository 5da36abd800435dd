"""The three passes through the planner that reading one question takes, from arrays to arrays.

likeness  the pieces of rows, and of words -> each row's greatest cosine with a word
scene     Scenes                           -> each token's chance to be unread, memory, tables
step      Steps, memory, tables            -> each option's chance, control's attention, memory
"""

from typing import Literal, Protocol

from macgraph.model.planner.inputs import Arrays, Encoding

Pass = Literal["likeness", "scene", "step"]


class Passes(Protocol):
    """The planner in PyTorch, or its export."""

    def run(self, name: Pass, arrays: Arrays) -> Arrays: ...


class Runnable(Protocol):
    """A checkpoint of either."""

    @property
    def network(self) -> Passes: ...
    @property
    def speller(self) -> Encoding: ...
