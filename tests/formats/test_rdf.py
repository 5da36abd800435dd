import pytest

from tests.formats.samples import assert_same, edges_of, load, names_of, node, noted, refusal

PREFIXES = """@prefix : <http://example.org/> . @prefix o: <http://example.org/other#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
"""
STAFF = f"""{PREFIXES}
:Person a owl:Class ; rdfs:label "Person" . :knows a owl:SymmetricProperty .
:ann a owl:NamedIndividual, :Person ; rdfs:label "Anne"@fr, "Ann"@en ; :age 30 ; o:age "old" ;
    :code "007" ; :nick "A", "Nan" ; :knows :bo ; :worksAt [ a :Firm ; :name "Acme" ] ;
    :likes ( :bo :Cy_Lee ) .
:bo a :Person ; :nick "B" .
"""


def test_types_are_kinds_literals_attributes_and_labels_names():
    graph = load({"staff.ttl": STAFF})
    assert sorted(graph.nodes.select("name", "kind").rows()) == [
        ("Acme", "Firm"),
        ("Ann", "Person"),
        ("Cy Lee", "entity"),
        ("bo", "Person"),
    ]
    ann = node(graph, "Ann")
    assert (ann["age"], ann["age_2"], ann["code"], ann["nick"]) == (30, "old", "007", ["A", "Nan"])
    assert graph.vocabulary.names == {"http://example.org/ann": ["Anne"]}
    assert edges_of(graph, "worksAt") == [("Ann", "Acme", None, "->")]
    assert edges_of(graph, "knows") == [("Ann", "bo", None, "--")]
    assert [edge[1] for edge in edges_of(graph, "likes")] == ["Cy Lee", "bo"]
    assert noted(graph, "skipped 2 terms of its schema")
    assert_same(load({"upload": STAFF.replace("\n", "\r\n").encode("utf-16")}), graph)


def test_n_triples_of_one_link_relation_are_a_transit_network():
    graph = load({"upload": "# map\n<urn:x:Op%C3%A9ra> <http://example.org/next> <urn:x:Elm> .\n"})
    assert names_of(graph) == ["Elm", "Opéra"]
    assert edges_of(graph) == [("Elm", "Opéra", None, "--")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (":a :b", "not sound Turtle"),
        (':a :b "x"^^<http://www.w3.org/2001/XMLSchema#integer> .', "'x', which is no integer"),
        ("<< :a :b :c >> :d :e .", "RDF-star"),
        ("", "has no nodes"),
    ],
)
def test_a_mistake_is_named(text, words):
    assert words in refusal({"map.ttl": PREFIXES + text})
