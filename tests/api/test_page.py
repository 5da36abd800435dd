"""The page, in headless Chromium."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from graph_gen import generate_graph
from macgraph.store import open_store
from tests.api.serving import TOKEN, serving
from tests.browser import chromium

ADJACENT = "Is Oakfield adjacent to Harbour?"


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser, client):
    """Every test also shows that the page runs without errors, offline and within its policy."""
    context = browser.new_context(
        base_url=str(client.base_url),
        reduced_motion="reduce",
        permissions=["clipboard-read", "clipboard-write"],
    )
    page, faults, requests = context.new_page(), [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: faults.append(dialog.message))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("request", lambda request: requests.append(request.url))
    yield page
    context.close()
    assert faults == []
    assert [url for url in requests if not url.startswith(("http://127.0.0.1:", "data:"))] == []


def visit(page, question="", graph="town", base=""):
    page.goto(f"{base}/?{urlencode({'graph': graph, 'q': question})}")
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".stop").first).to_be_attached()


def expect_lit(page, *names):
    titles = page.locator(".lit .stop title")
    expect(titles).to_have_count(len(names))
    expect(titles.filter(has_text=re.compile("|".join(names)))).to_have_count(len(names))


def test_a_question_is_typed_with_completion_and_answered_by_keyboard(page):
    visit(page)
    page.keyboard.press("/")
    page.keyboard.type("Is oakf")
    expect(page.get_by_role("option", name="Oakfield")).to_be_visible()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.keyboard.type("adjacent to Harbour?\n")
    expect(page.locator(".sentence")).to_contain_text("Yes")
    expect(page.locator(".reading")).to_contain_text("Oakfield")
    expect_lit(page, "Oakfield", "Harbour")
    expect(page.locator(".lit .strand")).to_have_count(1)


def test_picking_a_graph_and_an_example_makes_a_link_that_can_be_shared(page):
    visit(page)
    page.get_by_label("Graph").select_option("demo")
    expect(page.locator(".stop")).to_have_count(60)
    page.locator("#examples button").first.click()
    sentence = page.locator(".sentence").inner_text()

    page.get_by_role("button", name="Copy link").click()
    link = page.evaluate("navigator.clipboard.readText()")
    page.go_back()
    expect(page.locator(".sentence")).to_have_count(0)
    page.goto(link)
    expect(page.locator(".sentence")).to_have_text(sentence)


def test_the_end_to_end_network_shows_the_edge_that_it_read(page, town_file):
    with serving(graphs=[str(town_file)], model="end-to-end") as client:
        visit(page, ADJACENT, base=str(client.base_url))
        expect(page.locator(".sentence")).to_contain_text("Yes")
        page.locator(".steps button").last.click()
        expect(page.locator(".tags:visible")).to_contain_text("Oakfield to Harbour (Red Line)")
        expect(page.locator(".lit .strand")).to_have_count(1)
        expect(page.locator(".gauge:visible")).to_have_count(2)


def test_steps_shade_words_light_rows_and_show_focus(page):
    visit(page, "Which stations are adjacent to Millbrook?")
    page.locator(".steps button").first.press("Enter")
    expect_lit(page, "Millbrook")
    shades = page.locator("mark:visible").evaluate_all(
        "marks => marks.map(mark => getComputedStyle(mark).backgroundColor)"
    )
    assert len(set(shades)) > 1
    expect(page.get_by_role("meter").first).to_have_attribute("aria-valuetext", re.compile("found"))
    page.keyboard.press("ArrowDown")
    expect_lit(page, "Millbrook", "Harbour", "Castle Hill")
    expect(page.locator(".halo")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(page.locator("figcaption")).to_contain_text("Evidence")
    page.get_by_role("button", name="Play the steps").click()
    expect(page.locator("figcaption")).to_contain_text("Step 2")


def test_a_missing_station_reads_as_low_focus(page):
    visit(page, "Is there a station called Zanzibar?")
    page.locator(".steps button").first.click()
    expect(page.get_by_role("meter").first).to_have_attribute("aria-valuetext", re.compile("low"))
    expect_lit(page)


def test_the_cypher_is_copied_with_its_parameters(page):
    visit(page, ADJACENT)
    page.get_by_role("button", name="Copy Cypher").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert re.search(r'^:param \w+ => "Oakfield";$.*MATCH', copied, re.MULTILINE | re.DOTALL)


def test_an_ambiguous_name_offers_choices_which_the_link_keeps(page):
    visit(page, "Is Church Street adjacent to Harbour?", "twins")
    page.locator(".choices button", has_text="Red Line").click()
    expect(page.locator(".sentence")).to_contain_text("Yes")
    page.reload()
    expect(page.locator(".sentence")).to_contain_text("Yes")


def test_an_unknown_name_offers_others(page):
    visit(page, "Is Oakfield East adjacent to Harbour?")
    page.locator(".choices button", has_text="Oakfield").click()
    expect(page.get_by_label("Question")).to_have_value(ADJACENT)
    expect(page.locator(".sentence")).to_contain_text("Yes")


def test_names_are_text_and_injected_script_cannot_run(page, client):
    visit(page, "Which stations are adjacent to Harbour?", "twins")
    expect(page.locator(".sentence")).to_contain_text("<img src=x")
    expect(page.locator(".legend")).to_contain_text("<b>Green</b>")
    expect(page.locator("main img, #map img, #map b")).to_have_count(0)
    policy = client.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_the_map_pans_and_zooms_and_its_labels_never_overlap(page):
    visit(page, graph="demo")
    page.locator("#map > svg").focus()
    moves = [
        lambda: page.keyboard.press("+"),
        lambda: page.keyboard.press("ArrowLeft"),
        lambda: (page.mouse.move(800, 300), page.mouse.wheel(0, 300)),
        lambda: (page.mouse.down(), page.mouse.move(700, 350), page.mouse.up()),
    ]
    for move in moves:
        track = page.locator(".strand").first
        before = track.get_attribute("d")
        move()
        expect(track).not_to_have_attribute("d", before)
        boxes = page.locator(".label").evaluate_all(
            "labels => labels.map(label => label.getBBox()).map(b => [b.x, b.y, b.width, b.height])"
        )
        assert len(boxes) > 10
        for at, (x, y, width, height) in enumerate(boxes):
            for x2, y2, width2, height2 in boxes[:at]:
                across = min(x + width, x2 + width2) - max(x, x2)
                assert min(across, min(y + height, y2 + height2) - max(y, y2)) <= 1


def test_a_huge_graph_shows_the_part_around_the_answer(page, tmp_path):
    graph = generate_graph(3000, integer_names=True)
    open_store(tmp_path).save("big", graph)
    name = graph.nodes["name"][2500]
    with serving(graphs=["big"], store=str(tmp_path)) as client:
        visit(page, f"Is there a station called {name}?", "big", client.base_url)
        expect_lit(page, name)
        expect(page.locator("figcaption")).to_contain_text("of 3,000")


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 320, "height": 640})
    visit(page, ADJACENT)
    page.locator(".steps button").last.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator("#map")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("meter").first).to_be_in_viewport()


def test_an_error_is_shown(page):
    page.goto("/?graph=gone")
    expect(page.get_by_role("alert")).to_contain_text("no graph is called 'gone'")


def test_a_private_service_asks_for_its_token(page):
    with serving(token=TOKEN, private=True) as client:
        page.goto(str(client.base_url))
        page.get_by_label("needs its token").fill("wrong")
        page.keyboard.press("Enter")
        page.get_by_label("was refused").fill(TOKEN)
        page.keyboard.press("Enter")
        expect(page.locator(".stop")).to_have_count(60)


def test_the_api_docs_work_offline(page):
    page.goto("/docs#/questions/ask")
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"status"')
