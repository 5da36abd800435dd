"""Made-up databases, written as a user would write them, and a way to see that one is unchanged."""

FILMS = """
CREATE (ada:Person:Actor {name: 'Ada Quill', born: 1971, city: 'Leeds'}),
       (bram:Person:Actor {name: 'Bram Osei', born: 1984, city: 'Accra'}),
       (cleo:Person {name: 'Cleo Marsh', born: 1962, city: 'Leeds'}),
       (dev:Person:Actor {name: 'Dev Rao', city: 'Pune'}),
       (sam:Person:Critic {name: 'Sam Lee', born: 1990}),
       (other:Person:Actor {name: 'Sam Lee', born: 1955}),
       (ferry:Film {title: 'Night Ferry', released: 1998, runtimeMinutes: 104,
                    genres: ['noir', 'drama'], premiere: date('1998-03-14')}),
       (salt:Film {title: 'Salt Orchard', released: 2007, runtimeMinutes: 131,
                   genres: ['drama'], premiere: date('2007-11-02')}),
       (moons:Film {title: 'Paper Moons', released: 2019, genres: []}),
       (lantern:Studio {name: 'Lantern Pictures'}),
       (ada)-[:ACTED_IN {roles: ['Pilot'], fee: 40}]->(ferry),
       (ada)-[:ACTED_IN {roles: ['Widow', 'Narrator'], fee: 55}]->(salt),
       (bram)-[:ACTED_IN {roles: ['Stowaway'], fee: 12}]->(ferry),
       (dev)-[:ACTED_IN {roles: ['Clerk']}]->(moons),
       (other)-[:ACTED_IN {roles: ['Farmer'], fee: 9}]->(salt),
       (cleo)-[:DIRECTED]->(ferry), (cleo)-[:DIRECTED]->(moons), (ada)-[:DIRECTED]->(salt),
       (sam)-[:REVIEWED {rating: 4}]->(ferry), (sam)-[:REVIEWED {rating: 4}]->(ferry),
       (sam)-[:REVIEWED {rating: 2.5}]->(salt),
       (ferry)-[:MADE_BY]->(lantern), (salt)-[:MADE_BY]->(lantern)
"""
TRAMS = """
CREATE (a:Halt {title: 'Quay', zone: 1}), (b:Halt {title: 'Mill', zone: 1}),
       (c:Halt {title: 'Zoo', zone: 2}), (d:Halt {title: 'Fort', zone: 3}),
       (p:Person {name: 'Ann'}),
       (a)-[:NEXT {route: 'T1', minutes: 2}]->(b), (b)-[:NEXT {route: 'T1', minutes: 3}]->(c),
       (c)-[:NEXT {route: 'T2', minutes: 4}]->(d), (a)-[:NEXT {route: 'T3', minutes: 9}]->(c),
       (p)-[:NEXT]->(a), (p)-[:NEXT]->(d)
"""


def contents(server):
    queries = [
        "MATCH (n) RETURN elementId(n) AS id, labels(n), properties(n) ORDER BY id",
        "MATCH ()-[r]->() RETURN elementId(r) AS id, type(r), properties(r) ORDER BY id",
        "SHOW INDEXES YIELD name",
        "SHOW CONSTRAINTS YIELD name",
    ]
    return [server.run(query) for query in queries]


def in_neo4j(server, reply):
    """What the reply's query gives when it is run by hand."""
    [[answer]] = server.run(reply.cypher.query, **reply.cypher.parameters)
    return answer
