"""Runs a plan in the executor, and as Cypher as a user would."""

import json
import re

from macgraph.asking import engine_for
from macgraph.execute.executor import Executor
from macgraph.execute.outcome import read_out
from macgraph.reply.indexed_graph import indexed_graph


def execute(plan, graph, dense=False):
    return read_out(
        plan, Executor(engine_for(None).runner, indexed_graph(graph).arrays, dense)
    ).answer


def run_cypher(server, cypher):
    """The query's one cell. Its plan must neither scan the database nor list paths one by one."""
    parameters = json.loads(json.dumps(cypher.parameters))
    version, _, query = cypher.query.partition("\n")
    assert version == "CYPHER 5"
    with server.driver() as driver, driver.session(database="neo4j") as session:
        result = session.run(f"{version} PROFILE {query}", parameters)
        [[answer]] = result.values()
        plan = result.consume().profile["args"]["string-representation"]
    assert "AllNodesScan" not in plan, plan
    searches = re.findall(r"\*0\.\.(?![01]\])", cypher.query)  # One step needs no pruning.
    assert plan.count("VarLengthExpand(Pruning") == len(searches), plan
    assert "Repeat" not in plan, plan
    return answer
