"""Whole questions. Each public method of `Asker` is a family of them; wordings.yaml weighs them."""

from graph_gen.domains.grammar.edges import Edges
from graph_gen.domains.grammar.lexicon import Thing
from graph_gen.domains.grammar.terse import Terse
from graph_gen.domains.grammar.unanswerable import Unanswerable
from graph_gen.domains.grammar.voice import UnsayableError, wordings, words
from macgraph.plan import operations as op


class Asker(Edges, Terse, Unanswerable):
    def question(self, family: str = "") -> tuple[str, op.Plan | None]:
        thing = self.voice.pick("subject", self.lexicon.subjects)
        text, plan = getattr(self, family)(thing) if family else self._one_of("asks", thing)
        text = text.strip()
        if self.voice.chance("capital", 0.75):
            text = text[0].upper() + text[1:]
        return text.rstrip("?.") if self.voice.chance("no stop", 0.25) else text, plan

    def _one_of(self, key: str, thing: Thing) -> tuple[str, op.Plan | None]:
        text, plan = getattr(self, self.voice.pick(key, wordings(key)))(thing)
        return text, plan

    # Other families, steered towards what they seldom draw

    def of_role(self, thing: Thing) -> tuple[str, op.Plan | None]:
        self.head = self.role_head()
        return self._one_of("asks with a head", self.head.thing)

    def of_class(self, thing: Thing) -> tuple[str, op.Plan | None]:
        self.head = self.members(self.class_step())
        return self._one_of("asks with a head", self.head.thing)

    def same_kind(self, thing: Thing) -> tuple[str, op.Plan | None]:
        step = self.voice.pick("loop", [each for each in self.lexicon.steps if each.is_loop])
        self.favoured = {step, step.back}
        self.voice.lean("entity", 0.25, 1)
        return self._one_of("asks of a loop", step.start)

    def by_age(self, thing: Thing) -> tuple[str, op.Plan | None]:
        """Adjectives that may run against the number: "older", "best"."""
        self.favoured = {
            each
            for each in thing.properties
            if each.sort == "time" or not words("against").isdisjoint(each.high + each.low)
        }
        if not self.favoured:
            raise UnsayableError("no age")
        for choice in ("by attribute", "most", "than", "whether"):
            self.voice.lean(choice, 0, 0.6)
        self.voice.lean("attribute test", 0.05, 0.17)
        self.voice.lean("condition", 0.03, 0.52)
        return self._one_of("asks of an age", thing)

    def by_edge_value(self, thing: Thing) -> tuple[str, op.Plan | None]:
        steps = [each for each in self.lexicon.steps if each.edges and each.edges.having("number")]
        step = self.voice.pick("valued", steps)
        self.favoured = {step, *(step.edges.properties if step.edges else ())}
        self.voice.lean("by total", 0, 0.25)
        self.voice.lean("by attribute", 0.62, 1)
        self.voice.lean("between two", 0.5, 1)
        return self._one_of("asks of an edge value", step.start)
