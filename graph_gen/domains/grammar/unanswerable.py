"""Near misses: the schema knows the event, but not what the wh-word asks of it."""

import re

from graph_gen.domains.grammar.lexicon import Thing
from graph_gen.domains.grammar.phrases import Phrases
from graph_gen.domains.grammar.voice import UnsayableError, unsettled, words


class Unanswerable(Phrases):
    def wrong_wh(self, thing: Thing) -> tuple[str, None]:
        wh = self.voice.pick("wh", ("where", "where", "who", "who", "why", "when", "how much"))
        name, _ = self.name(thing)
        if wh in ("when", "how much"):
            step = self.step(thing.steps)
            things = filter(None, (thing, step.end, step.edges))
            if any(_may_tell(each, wh) for each in things):
                raise UnsayableError("a value could answer")
            verb, other = self.voice.pick("verb", step.verbs), self.name(step.end)[0]
            if wh == "how much" and verb.auxiliary[0] != "did":
                raise UnsayableError("no event")
        else:
            verb = self.voice.pick("phrase", self.held(thing.having("time")).dated)
            other = "by" if wh == "who" else ""
            is_done = re.fullmatch(r"was \w+ed \{\}", verb.finite[0])
            if _may_answer(thing, wh) or (wh == "who" and not is_done):
                raise UnsayableError("a row could answer")
        event = verb.filled("").bare[0].strip()
        if not event:
            raise UnsayableError("no verb to mark")
        if not verb.bare[0].endswith("{}") or (not other and event.endswith((" from", " back"))):
            raise UnsayableError("the verb needs its date")
        asked, done = unsettled(self.voice.pick("case", (wh, wh.capitalize()))), unsettled(event)
        if wh == "who" and self.voice.chance("active", 0.75):
            return f"{asked} {done} {name}?", None
        return f"{asked} {verb.auxiliary[0]} {name} {done} {other}?", None


def _may_tell(thing: Thing, wh: str) -> bool:
    """Whether it has a time or an amount, if only as text or as a kind: a weekday, a season."""
    nouns = [*thing.nouns, *(each for held in thing.properties for each in held.nouns)]
    used = " ".join(each.one for each in nouns).split()
    is_named = not words(f"answers {wh}").isdisjoint(used)
    return is_named or bool(thing.having("time" if wh == "when" else "number"))


def _may_answer(thing: Thing, wh: str) -> bool:
    """Errs towards yes, by the words of its text attributes and its relations."""
    texts, steps = thing.having("text"), thing.steps
    said = [phrase for each in texts for phrase in each.given.says]
    said += [verb.finite[0] for each in steps for verb in each.verbs]
    nouns = [*(e.nouns for e in texts), *(e.end.nouns + e.roles for e in steps)]
    used = set(" ".join([*said, *(each.one for some in nouns for each in some)]).split())
    if wh == "who":
        is_named = any(word.endswith(("er", "or")) for word in used - {"for", "under", "over"})
        return is_named or "by" in used or any(each.end.is_person for each in steps)
    return not used.isdisjoint(
        words(f"answers {wh}") | (words("places") if wh == "where" else set())
    )
