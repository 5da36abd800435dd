"""Wordings for a graph of any sort, made from its own kinds, relations and vocabulary."""

import re
import tomllib
from string import Template

import polars as pl

from graph_gen.grammar.grammar import SHIPPED
from graph_gen.grammar.wording_files import Wordings
from macgraph.graph.graph import Graph
from macgraph.graph.words import nouns, relation_phrases

MOST_RELATIONS = 200
_PREPOSITIONS = frozenset(
    ["in", "on", "at", "by", "of", "to", "for", "from", "with", "under", "into", "over", "near"]
)
_PEOPLE = frozenset(
    ["person", "employee", "user", "member", "customer", "author", "actor", "student", "manager"]
)


def relational_wordings(graph: Graph) -> Wordings:
    texts = tomllib.loads((SHIPPED / "relational.toml").read_text(encoding="utf-8"))
    templates = {name: Template(text) for name, text in texts.items()}
    kinds = {
        kind: _kind_words(graph, kind, number)
        for number, kind in enumerate(graph.nodes["kind"].unique().sort())
    }
    parts = [
        templates["common"].substitute(),
        *(templates["kind"].substitute(words) for words in kinds.values()),
    ]
    for number, (relation, source, target) in enumerate(_signatures(graph)):
        words = _relation_words(relation, number, kinds[source], kinds[target])
        for at, phrase in enumerate(relation_phrases(graph, relation)):
            forms = _forms(_literal(phrase))
            text = templates["relation"].substitute(words | forms)
            if at > 0:
                # A relation's plans, above the first header, are defined with its first phrase.
                text = text[text.index("\n[") :]
            parts.append(text)
            if "noun" in forms:
                parts.append(templates["noun"].substitute(words | forms))
    wordings = Wordings(hold_out=False)
    wordings.parse("\n".join(parts), "the graph's own wordings")
    wordings.read([SHIPPED / "manners.txt"])
    return wordings


def _signatures(graph: Graph) -> list[tuple[str, str, str]]:
    """The commonest combinations of relation, source kind and target kind."""
    kind_of = pl.col("source", "target").replace_strict(graph.nodes["id"], graph.nodes["kind"])
    counts = graph.edges.select("relation", kind_of).group_by(pl.all()).len()
    commonest = counts.sort("len", "relation", "source", "target", descending=True)
    return commonest.head(MOST_RELATIONS).drop("len").rows()


def _kind_words(graph: Graph, kind: str, number: int) -> dict[str, str]:
    words = [_literal(word) for word in nouns(graph, kind)]
    is_people = not _PEOPLE.isdisjoint(words)
    return {
        "k": str(number),
        "kind": repr(kind),
        "slot": kind,
        "one": words[0],
        "many": words[1],
        "who": "who" if is_people else "what",
        "whom": "whom" if is_people else "who",
        "that": "who" if is_people else "that",
    }


def _relation_words(
    relation: str, number: int, source: dict[str, str], target: dict[str, str]
) -> dict[str, str]:
    """The words of its two kinds end in `_s` for the source and `_t` for the target."""
    return {
        "r": str(number),
        "relation": repr(relation),
        "s": source["k"],
        "t": target["k"],
        **{f"{name}_s": word for name, word in source.items()},
        **{f"{name}_t": word for name, word in target.items()},
    }


def _forms(phrase: str) -> dict[str, str]:
    """A relation's phrase as a verb: "reports to", "(is) part of", "(has as its) genre"."""
    first, _, rest = phrase.partition(" ")
    if first == "has" and rest:
        return _verb(phrase, f"have {rest}") | {"noun": rest}
    if first.endswith("s") and not first.endswith("ss") and first != "is":
        stem = re.sub(r"(?<=[^aeiou])ies$", "y", first)  # "carries"
        stem = re.sub(r"(?:(?<=ch|sh|ss)|(?<=[xo]))es$|s$", "", stem)  # "teaches", "owns"
        return _verb(phrase, f"{stem} {rest}".strip())
    if first == "is" or not _PREPOSITIONS.isdisjoint(phrase.split()):
        base = phrase.removeprefix("is ")
        return {
            "does": f"is {base}",
            "do": f"are {base}",
            "aux": "is",
            "base": base,
            "infinitive": f"be {base}",
        }
    if first.endswith("ed"):
        return _verb(phrase, phrase)
    return _verb(f"has the {phrase}", f"have the {phrase}") | {"noun": phrase}


def _verb(does: str, do: str) -> dict[str, str]:
    return {"does": does, "do": do, "aux": "does", "base": do, "infinitive": do}


def _literal(words: str) -> str:
    """Without the marks that mean something in a wordings file."""
    return " ".join(re.sub(r"[][(){}<>|=#]", " ", words).split())
