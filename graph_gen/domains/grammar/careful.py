"""A domain with only those of its words that are safe to use in any sentence."""

import re

from graph_gen.domains.domain import Attribute, Domain, Kind, Relation
from graph_gen.domains.grammar.english import noun
from graph_gen.domains.grammar.voice import words

_WITH_A_UNIT = re.compile(r"\{\} (years old|percent|people|(\w+ )?[a-z]+[^su\W]s\b)")
_STRANDED = re.compile(r" (at|for|in|on|to|with) by$")
"""As in "is taught in by"."""


def careful(domain: Domain) -> Domain:
    """The first words of each list are the plainest."""
    kinds = {name: _kind(each) for name, each in domain.kinds.items()}
    relations = {name: _relation(each) for name, each in domain.relations.items()}
    return domain.model_copy(update={"kinds": kinds, "relations": relations})


def _kind(kind: Kind) -> Kind:
    # "Person" stays, as it says that the question word is "who".
    nouns = [each for at, each in enumerate(kind.nouns) if at == 0 or each == "person"]
    return kind.model_copy(update={"nouns": nouns, "attributes": _attributes(kind.attributes)})


def _relation(relation: Relation) -> Relation:
    lists = ("verbs", "verbs_back", "source_nouns", "target_nouns", "edge_nouns")
    first = {name: getattr(relation, name)[:1] for name in lists}
    first["verbs_back"] = [each for each in first["verbs_back"] if not _STRANDED.search(each)]
    return relation.model_copy(update=first | {"attributes": _attributes(relation.attributes)})


def _attributes(attributes: dict[str, Attribute]) -> dict[str, Attribute]:
    return {name: _attribute(each) for name, each in attributes.items() if not _is_label(each)}


def _is_label(attribute: Attribute) -> bool:
    """A number that nobody would compare or add up, or a yes or no that is spelt "Y" or "N"."""
    if not attribute.range:
        return {each.upper() for each in attribute.values} == {"Y", "N"}
    return any(each.split()[-1] in words("labels") for each in attribute.nouns[:1])


def _attribute(attribute: Attribute) -> Attribute:
    lists = ("nouns", "high", "low", "when_true", "when_false")
    first = {name: getattr(attribute, name)[:1] for name in lists}
    says = attribute.says
    if attribute.range:
        says = [each for each in says if _is_complete(each)]
        for things in first["nouns"]:
            if noun(things).is_plural and isinstance(attribute.range[0], int):
                is_counted = things.split()[-1] not in words("sums of money")
                first["nouns"] = [f"number of {things}" if is_counted else things]
    return attribute.model_copy(update=first | {"says": says[:1]})


def _is_complete(says: str) -> bool:
    """ "Costs {}" and "is {} metres deep" are, where "is {} deep" lacks its unit."""
    is_sum = says.endswith(" {}") and says.split()[-2] in words("how much") - {"weighs", "weighed"}
    return is_sum or says.endswith((" in {}", " on {}")) or bool(_WITH_A_UNIT.search(says))
