"""Has a question name a node as people do: by a surname, a code, a slip, or a name not there."""

from random import Random

from graph_gen.domains.domain import Domain
from graph_gen.domains.questions import Question, Span
from graph_gen.training.planner.subjects import written_by
from macgraph.plan import operations as op


def renamed(question: Question, domain: Domain, rng: Random) -> Question:
    finds = (
        {it.name: it for it in question.plan.walk() if isinstance(it, op.Find)}
        if question.plan
        else {}
    )
    spans = [span for span in question.spans if span.literal in finds]
    if not spans:
        return question
    span = rng.choice(spans)
    typed = rng.choice(_ways(finds[span.literal or ""], domain, rng))
    shift = len(typed) - (span.end - span.start)
    moved = [
        Span(start + shift * (start > span.start), end + shift * (end >= span.end), literal)
        for start, end, literal in question.spans
    ]
    text = question.text[: span.start] + typed + question.text[span.end :]
    return question._replace(text=text, spans=moved)


def _ways(find: op.Find, domain: Domain, rng: Random) -> list[str]:
    kind, name = domain.kinds[find.kind], find.name
    elsewhere = rng.choice(list(rng.choice(written_by()).domain.kinds.values()))
    slip, place = rng.randrange(len(name)), kind.names.index(name)
    ways = [rng.choice(elsewhere.names), (name[:slip] + name[slip + 1 :]).strip() or name]
    first, *_, last = [*name.split()[:1], *name.split()]
    ways += [word for word in (first, last, last) if len(word) > 3 and word.istitle()]
    codes = (each.values[place : place + 1] for each in kind.attributes.values() if each.unique)
    return ways + [code for each in codes for code in each] * 2
