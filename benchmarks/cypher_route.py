"""What the service is measured against: a FastAPI route that runs hand-written Cypher."""

import argparse
import os
import sys

import neo4j
import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel


class Pair(BaseModel):
    a: str
    b: str


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("uri")
    parser.add_argument("query")
    parser.add_argument("--port", type=int, default=0)
    given = parser.parse_args()
    driver = neo4j.AsyncGraphDatabase.driver(
        given.uri, auth=("neo4j", os.environ["NEO4J_PASSWORD"])
    )
    app = FastAPI()
    app.get("/readyz")(lambda: None)

    @app.post("/adjacent")
    async def adjacent(pair: Pair) -> dict[str, bool]:
        result = await driver.execute_query(given.query, vars(pair), database_="neo4j")
        return {"answer": result.records[0][0]}

    config = uvicorn.Config(app, port=given.port, log_level="warning")
    listening = config.bind_socket()
    print(f"serving on http://{config.host}:{listening.getsockname()[1]}", file=sys.stderr)
    uvicorn.Server(config).run([listening])


if __name__ == "__main__":
    main()
