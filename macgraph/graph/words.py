"""A graph's words for kinds, attributes and values: its own, its vocabulary's and the default."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from pathlib import Path

import yaml

from macgraph.graph.graph import Graph
from macgraph.graph.vocabulary import Vocabulary


@cache
def default_vocabulary() -> Vocabulary:
    text = Path(__file__).with_name("vocabulary.yaml").read_text(encoding="utf-8")
    return Vocabulary.model_validate(yaml.safe_load(text))


@lru_cache(maxsize=4096)
def spoken(identifier: str) -> str:
    """`has_rail` or `hasRail` as "has rail"."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_+", " ", identifier).lower().strip() or identifier


@lru_cache(maxsize=4096)
def plural(noun: str) -> str:
    if noun.endswith("person"):
        return noun.removesuffix("person") + "people"
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    if re.search(r"(ss|x|ch|sh|us)$", noun):
        return noun + "es"
    return noun if noun.endswith("s") else noun + "s"


def nouns(graph: Graph, kind: str) -> list[str]:
    """Singular, plural, and perhaps further such pairs."""
    words = (
        graph.vocabulary.kinds.get(kind) or default_vocabulary().kinds.get(kind) or [spoken(kind)]
    )
    return words if len(words) % 2 == 0 else [*words, plural(words[-1])]


def attribute_name(attribute: str) -> str:
    """What a sentence calls a column: `has_rail` is "rail", and `zone_id` is "zone"."""
    return re.sub(r"^(has|is|num) | id$", "", spoken(attribute))


def attribute_aliases(graph: Graph, attribute: str) -> list[str]:
    default = default_vocabulary().attributes.get(_standard(attribute), [])
    own = graph.vocabulary.attributes.get(attribute, [])
    return list(dict.fromkeys([attribute_name(attribute), *own, *default]))


def value_aliases(graph: Graph, attribute: str) -> dict[str, list[str]]:
    default = default_vocabulary().values.get(_standard(attribute), {})
    own = graph.vocabulary.values.get(attribute, {})
    return {value: own.get(value, []) + default.get(value, []) for value in own | default}


def relation_phrases(graph: Graph, relation: str) -> list[str]:
    return graph.vocabulary.relations.get(relation) or [spoken(relation)]


def _standard(attribute: str) -> str:
    return spoken(attribute).replace("-", " ").replace(" ", "_")


def series(items: Sequence[object], joint: str = "and", most: int = 12) -> str:
    """As "A, B and C", or "A, B and 40 more"."""
    words = [str(item) for item in items[:most]]
    if len(items) > most:
        words.append(f"{len(items) - most:,} more")
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def with_article(noun: str) -> str:
    sounds_open = re.match(
        r"(?!u[bcnrst][aeiou]|eu|one)[aeiou]|hour|honou?r|heir", noun.lower().lstrip("“")
    )
    return f"{'an' if sounds_open else 'a'} {noun}"


def kinds_in_words(kinds: Iterable[str]) -> str:
    return series([spoken(kind) for kind in sorted(kinds)], "or")
