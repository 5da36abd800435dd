"""The service and its page on a user's own database."""

import pytest
from playwright.sync_api import expect

from tests.api.serving import AUTHORISED, TOKEN, TOWN, assert_problem, eventually, serving
from tests.browser import chromium

DIRECTORS = {"plan": 'find("Film", "Night Ferry").follow("DIRECTED")'}
NEW_DIRECTOR = (
    "MATCH (n {title: 'Night Ferry'}) CREATE (n)<-[:DIRECTED]-(:Person {name: 'Eve Tan'})"
)


def answer(client, request):
    return client.post("/v1/ask", json=request).json()["answer"]


def test_a_database_is_read_again_at_an_interval(films):
    with serving(graphs=[f"films={films.uri}"], refresh_seconds=0.1, token=TOKEN) as client:
        info = client.get("/v1/graphs/films").json()
        assert (info["source"], info["kinds"]["Actor"], info["edges"]) == ("neo4j", 4, 13)
        assert answer(client, DIRECTORS) == ["Cleo Marsh"]
        films.run(NEW_DIRECTOR)
        eventually(lambda: answer(client, DIRECTORS) == ["Cleo Marsh", "Eve Tan"])
        assert client.get("/v1/graphs/films").json()["version"] != info["version"]

        assert_problem(client.put("/v1/graphs/films", content=TOWN, headers=AUTHORISED), 409)
        refused = client.post("/v1/ask", json=DIRECTORS | {"graph": films.uri})
        assert refused.status_code in (404, 422)


def test_live_names_are_read_again_in_the_background(films):
    with serving(graphs=[f"films={films.uri}"], live=True, refresh_seconds=0.1) as client:
        films.run(NEW_DIRECTOR)
        eventually(lambda: client.get("/v1/graphs/films/names?text=Eve").json()["names"])
        assert client.get("/v1/graphs/films").json()["edges"] == 14


@pytest.mark.parametrize("live", [False, True])
def test_the_page_answers_and_draws(films, live):
    with (
        serving(graphs=[films.uri], live=live, budget=60, threshold=0) as client,
        chromium() as browser,
    ):
        page, faults = browser.new_page(reduced_motion="reduce"), []
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(f"{client.base_url}/?q=Who+directed+Night+Ferry%3F")
        expect(page.locator(".sentence")).to_contain_text("Cleo Marsh")
        expect(page.locator(".lit .stop title")).to_have_count(2)
        expect(page.locator(".lit .strand")).to_have_count(1)
        expect(page.locator("#examples button").first).to_be_visible()
        page.locator(".lit .stop", has_text="Cleo Marsh").click()
        expect(page.locator("#node dl button", has_text="Night Ferry").first).to_be_visible()
    assert faults == []
