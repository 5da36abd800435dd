"""XML from strangers: streamed, without entities, and bounded in depth."""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException, ElementTree

from macgraph.errors import GraphError
from macgraph.formats.text.files import File
from macgraph.formats.text.nesting import too_deep


def xml_elements(file: File, max_depth: int) -> Iterator[tuple[str, str, Element]]:
    """("start" or "end", the tag without its namespace, the element), in the file's order."""
    depth = 0
    try:
        for event, element in ElementTree.iterparse(file.stream(), ("start", "end")):
            depth += 1 if event == "start" else -1
            if depth > max_depth:
                raise too_deep(file.name, max_depth)
            yield event, tag_of(element), element
    except DefusedXmlException:
        raise GraphError(f"{file.name} declares XML entities, which are refused") from None
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise GraphError(f"{file.name} is not sound XML: {error}") from None


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]
