"""The page, in headless Chromium, and once through in Firefox."""

import csv
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from graph_gen import generate_graph
from macgraph.store import open_store
from tests.api.serving import TOKEN, serving
from tests.browser import chromium
from tests.firefox import firefox

ADJACENT = "Is Oakfield adjacent to Harbour?"
TWINS = "How do I get from Church Street to Church Street?"
PHONE = {"width": 390, "height": 720}
AWKWARD = ["=1+1", "007", "@home", 'say "when", please', "Ópera"]


def write_graph(folder, **tables):
    folder.mkdir()
    for name, rows in tables.items():
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    return folder


@pytest.fixture(scope="module")
def client(town_file, twins_folder, tmp_path_factory):
    root = tmp_path_factory.mktemp("page")
    # A typed graph that is too large to draw whole: 1,200 parcels, each sent to one of 60 depots.
    post = write_graph(
        root / "post",
        nodes=[
            ("id", "name", "kind", "weight"),
            *((f"d{at}", f"Depot D{at}", "depot", "") for at in range(60)),
            *((f"p{at}", f"Parcel P{at}", "parcel", at % 9) for at in range(1200)),
            *((f"o{at}", name, "oddity", at - 2) for at, name in enumerate(AWKWARD)),
        ],
        edges=[
            ("source", "target", "relation"),
            *((f"p{at}", f"d{at % 60}", "sent_to") for at in range(1200)),
        ],
    )
    # 30 lines in five colours, white and black among them.
    colours = ["#ffffff", "#000000", "#868f98", "#dc241f", "#0019a8"]
    paint = write_graph(
        root / "paint",
        edges=[
            ("source", "target", "line", "line_colour"),
            *((f"Stop {at}", f"Stop {at + 1}", f"L{at}", colours[at % 5]) for at in range(30)),
        ],
    )
    open_store(root / "store").save("big", generate_graph(3000, integer_names=True))
    graphs = [str(town_file), f"twins={twins_folder}", "demo", "demo-films", str(post), str(paint)]
    with serving(graphs=[*graphs, "big"], store=str(root / "store")) as client:
        yield client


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
    local = ("http://127.0.0.1:", "data:", "blob:")
    assert [url for url in requests if not url.startswith(local)] == []


def visit(page, question="", graph="town", base="", **more):
    page.goto(f"{base}/?{urlencode({'graph': graph, 'q': question, **more})}")
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".stop").first).to_be_attached()


def ask(page, question):
    page.get_by_label("Question").fill(question)
    page.keyboard.press("Enter")


def click_node(page, name):
    page.locator(".stop", has_text=re.compile(f"^{name}$")).click()
    expect(page.locator("#node h3")).to_have_text(name)


def styles(elements, name):
    return elements.evaluate_all("(all, name) => all.map(it => getComputedStyle(it)[name])", name)


def hold(page, pattern):
    """Leaves such requests unanswered, and returns the list that they go into."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def expect_lit(page, *names):
    titles = page.locator(".lit .stop title")
    expect(titles).to_have_count(len(names))
    expect(titles.filter(has_text=re.compile("|".join(names)))).to_have_count(len(names))


# Asking


def test_a_question_is_typed_with_completion_and_answered_by_keyboard(page):
    visit(page)
    page.keyboard.press("/")
    page.keyboard.type("Is oakf")
    expect(page.get_by_role("option", name="Oakfield")).to_be_visible()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.keyboard.type("adjacent to Harbour?\n")
    expect(page.locator(".sentence")).to_contain_text("Yes")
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
    visit(page, "How many stations are adjacent to Millbrook?")
    results = ["Millbrook", "Harbour and Castle Hill", "2"]
    expect(page.locator(".result")).to_have_text(results)
    page.locator(".steps button").first.press("Enter")
    expect_lit(page, "Millbrook")
    darkest = page.locator("mark:visible").evaluate_all(
        "marks => marks.sort((a, b) => parseInt(b.title) - parseInt(a.title))[0].textContent"
    )
    assert darkest == "Millbrook"
    assert len(set(styles(page.locator("mark:visible"), "backgroundColor"))) > 1
    expect(page.locator(".detail:visible")).to_contain_text(re.compile("Shading.*gauge"))
    expect(page.get_by_role("meter").first).to_have_attribute("aria-valuetext", re.compile("found"))
    page.keyboard.press("ArrowDown")
    expect_lit(page, "Millbrook", "Harbour", "Castle Hill")
    expect(page.locator(".halo")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(page.locator("figcaption")).to_contain_text("Evidence")


def test_playing_leaves_time_to_read_and_resumes_after_a_pause(page):
    visit(page, "How many stations are adjacent to Millbrook?")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    caption = page.locator("figcaption")
    page.get_by_role("button", name="Play the steps").press("Enter")
    page.clock.run_for(4000)
    expect(caption).to_contain_text("Step 1")
    page.clock.run_for(1000)
    page.get_by_role("button", name="Pause").press("Enter")
    page.clock.run_for(20_000)
    page.get_by_role("button", name="Play from here").press("Enter")
    expect(caption).to_contain_text("Step 2")
    page.clock.run_for(5000)
    expect(caption).to_contain_text("Step 3")


def test_a_step_with_no_rows_is_not_found(page):
    visit(page, "How do I get from Oakfield to Castle Hill avoiding Millbrook?")
    expect(page.locator(".result").last).to_have_text("no route")
    page.locator(".steps button").last.click()
    expect(page.locator(".gauge.low:visible").first).to_contain_text("none")
    expect(page.locator(".gauge:not(.low):visible")).to_have_count(0)


def test_a_missing_station_reads_as_low_focus(page):
    visit(page, "Is there a station called Zanzibar?")
    page.locator(".steps button").first.click()
    expect(page.get_by_role("meter").first).to_have_attribute("aria-valuetext", re.compile("none"))
    expect_lit(page)


def test_the_cypher_is_copied_with_its_parameters(page):
    visit(page, ADJACENT)
    page.get_by_role("button", name="Copy Cypher").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert re.search(r'^:param \w+ => "Oakfield";$.*MATCH', copied, re.MULTILINE | re.DOTALL)


def test_completing_in_the_middle_of_a_name_does_not_repeat_its_end(page):
    visit(page)
    box = page.get_by_label("Question")
    for before, after in [("Is Cas", "le Hill near?"), ("Is Cas", "le near?"), ("Is Cas", "near?")]:
        box.fill(before + after)
        box.evaluate("(box, at) => box.setSelectionRange(at, at)", len(before))
        page.keyboard.type("t")
        page.get_by_role("option", name="Castle Hill").click()
        expect(box).to_have_value("Is Castle Hill near?")


# Choices and refusals


def test_each_mention_is_chosen_apart_and_the_choices_are_kept(page):
    visit(page, TWINS, "twins")
    words, sentence = page.locator(".choices .words"), page.locator(".sentence")
    assert words.inner_html().endswith("</mark> to Church Street?")
    page.locator(".choices button", has_text="Red Line").click()
    expect(words).to_have_js_property("innerHTML", TWINS[:-14] + "<mark>Church Street</mark>?")
    page.locator(".choices button", has_text="Blue Line").click()
    expect(sentence).to_contain_text(re.compile("first “Church Street” is .*Red.*second .*Blue"))
    page.reload()
    expect(sentence).to_contain_text("as you chose")

    with page.expect_response("**/ask") as again:
        ask(page, TWINS)
    assert again.value.json()["status"] == "answered"
    ask(page, TWINS.replace("How do I get", "How many stops is it"))
    expect(sentence).to_contain_text("3 stops")
    page.get_by_role("button", name="Choose again").click()
    expect(page.locator(".status")).to_have_text("Which one?")


def test_a_link_with_an_id_that_was_never_offered_says_so(page):
    visit(page, TWINS, "twins", name="@18", id="b")
    expect(page.get_by_role("alert")).to_contain_text("it could be 'a' or 'd'")
    page.get_by_role("button", name="Ask without the choices").click()
    expect(page.locator(".status")).to_have_text("Which one?")


def test_a_reading_that_is_picked_is_not_doubted_again(page, town_file):
    with serving(graphs=[str(town_file)], threshold=1) as client:
        visit(page, "Oakfield next to Harbour?", base=str(client.base_url))
        expect(page.locator(".status")).to_have_text("Not sure")
        page.get_by_role("group", name="Did you mean").get_by_role("button").first.click()
        expect(page.locator(".sentence")).to_contain_text("Yes")


@pytest.mark.parametrize("words", ["Help", "The Salt Orchard"])
def test_what_is_no_question_gets_questions_to_click(page, words):
    visit(page, words, "demo-films")
    expect(page.locator(".sentence")).not_to_contain_text("Try “")
    page.locator(".choices button").first.click()
    expect(page.locator(".status")).to_have_text("Answered")


def test_a_declined_question_marks_its_words_and_moves_a_large_map(page):
    visit(page, "Who insured Parcel P777?", "post")
    expect(page.locator(".status")).to_have_text("Cannot answer")
    expect(page.locator(".unread mark")).to_have_text("insured")
    expect_lit(page, "Parcel P777")
    expect(page.locator("figcaption")).to_contain_text("of 1,265")
    ask(page, "Who insured the oddities?")
    expect(page.locator(".stop", has_text="Ópera")).to_be_attached()
    ask(page, "Which depot was Parcel P58 sent to?")
    expect_lit(page, "Parcel P58", "Depot D58")
    click_node(page, "Depot D58")
    expect(page.locator("#node")).to_contain_text("and 8 more")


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


# Any graph


def test_a_typed_graph_shows_its_schema_its_relations_and_examples(page):
    visit(page, graph="demo-films")
    expect(page.locator(".diagram .kind")).to_contain_text(["born", "genre", "city", "award"])
    expect(page.locator(".diagram .relation", has_text="acted in")).to_contain_text("role")
    colours = styles(page.locator(".strand"), "stroke")
    assert len(set(colours)) == 6
    assert set(colours) == set(styles(page.locator(".diagram .arrow"), "borderRightColor"))
    expect(page.locator(".legend")).to_contain_text("sequel of")

    page.get_by_role("button", name="Who acted in The Salt Orchard?").click()
    expect(page.locator(".status")).to_have_text("Answered")
    expect(page.locator(".label.edge").first).to_have_text("acted in")
    ask(page, "What is the shortest path from Tram of Widows to Oranges in Winter?")
    expect(page.locator(".route small").first).to_contain_text(re.compile("[↑↓]"))


def test_a_click_shows_a_node_and_leads_on_to_its_neighbours(page):
    visit(page, graph="demo-films")
    click_node(page, "Nine Fathoms")
    expect(page.locator("#node dl")).to_contain_text(re.compile("genrethriller.*149,000,000"))
    page.locator("#node").get_by_role("button", name="Silver Gull").click()
    expect_lit(page, "Silver Gull", "Nine Fathoms", "The Glacier Choir", "The Quiet Ferryman")
    page.get_by_role("button", name="Add its name").click()
    expect(page.get_by_label("Question")).to_have_value("Silver Gull ")
    page.get_by_role("button", name="Close").click()
    expect_lit(page)


def test_a_table_is_sorted_and_charted(page):
    visit(page, graph="demo-films", plan='all("film").groups(it.genre).table(it.count())')
    genres = page.locator("td:first-child")
    expect(genres.first).to_have_text("adventure")
    page.locator("th button").last.click()
    expect(genres.last).to_have_text("documentary")
    widths = [float(each[:-2]) for each in styles(page.locator(".chart div"), "width")]
    assert widths[0] == pytest.approx(5 * widths[-1], abs=1)
    page.locator("th button").last.click()
    expect(genres.first).to_have_text("documentary")


def test_a_download_keeps_text_as_text_and_numbers_as_numbers(page):
    visit(page, graph="post", plan='all("oddity").ascending(it.weight).table(it.weight)')
    expect(page.locator(".chart")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    rows = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert list(rows) == [
        ["oddity", "weight"],
        ["'=1+1", "-2"],
        ["'007", "-1"],
        ["'@home", "0"],
        ['say "when", please', "1"],
        ["Ópera", "2"],
    ]


def test_a_ranking_is_numbered_in_its_order_and_a_plain_list_is_not(page):
    visit(page, "Which 3 films have the highest rating?", "demo-films")
    best = ["The Clockwork Fox", "Grandmother Thunder", "The Quiet Ferryman"]
    expect(page.locator(".ranking li")).to_have_text(best)
    ask(page, "Who acted in Nine Fathoms?")
    expect(page.locator(".sentence")).to_contain_text("Callum Reddaway")
    expect(page.locator(".ranking")).to_have_count(0)


# The map


def test_two_clicks_offer_the_route_whose_change_is_marked(page):
    visit(page, ADJACENT)
    page.get_by_label("Show the whole map").click()
    click_node(page, "Castle Hill")
    click_node(page, "Stanmoor")
    expect(page.get_by_label("Question")).to_have_value(ADJACENT)
    page.get_by_role("button", name="route from Castle Hill to Stanmoor").click()
    expect(page.locator(".route b")).to_have_text(["Castle Hill", "Harbour", "Stanmoor"])
    expect(page.locator(".route small")).to_have_text(["Red Line via Millbrook", "Blue Line"])
    expect(page.locator(".stop.change")).to_have_text("Harbour")
    expect(page.locator(".label.change")).to_have_text("Harbour")


def test_a_line_that_a_route_goes_without_is_not_lit(page):
    visit(page, "How do I get from Oakfield to Millbrook without the Blue Line?")
    expect_lit(page, "Oakfield", "Harbour", "Millbrook")
    expect(page.locator(".reading")).to_contain_text("without the Blue Line")
    expect(page.locator(".lit .strand")).to_have_count(1)
    expect(page.locator(".legend")).to_have_text("Red Line")


def test_many_lines_have_a_legend_and_white_and_black_ones_an_outline(page):
    visit(page, graph="paint")
    expect(page.locator(".legend li")).to_have_count(5)
    expect(page.locator(".legend li").first).to_have_text("L0, L5, L10, L15, L20, L25")
    clear = "rgba(0, 0, 0, 0)"
    for scheme, tone, colour in [("light", "pale", "255"), ("dark", "inky", "0")]:
        page.emulate_media(color_scheme=scheme)
        assert styles(page.locator(f".outline.{tone}"), "stroke") not in ([], [clear])
        assert styles(page.locator(f".strand.{tone}"), "stroke") == [
            f"rgb({', '.join([colour] * 3)})"
        ]


def test_the_greatest_hub_keeps_its_label_on_a_crowded_map(page):
    page.set_viewport_size(PHONE)
    visit(page, graph="demo")
    hub = page.locator(".stop").evaluate_all(
        "all => all.sort((a, b) => b.r.baseVal.value - a.r.baseVal.value)[0].textContent"
    )
    expect(page.locator(".label").get_by_text(hub, exact=True)).to_be_visible()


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


def test_a_huge_graph_shows_the_part_around_the_answer(page):
    visit(page, "Is there a station called 2500?", "big")
    expect_lit(page, "2500")
    expect(page.locator("figcaption")).to_contain_text("of 3,000")


# A phone


def expect_apart(*elements):
    """Each is wholly on the screen, and below the one before."""
    bottom = 0
    for element in elements:
        expect(element).to_be_in_viewport(ratio=0.99)
        box = element.bounding_box()
        assert box["y"] >= bottom - 1
        bottom = box["y"] + box["height"]


def test_on_a_phone_nothing_hides_the_answer_the_map_or_the_legend(page):
    page.set_viewport_size(PHONE)
    visit(page, graph="demo")
    parts = [page.locator(each) for each in ("figcaption", "#map > svg", ".legend li >> nth=-1")]
    expect_apart(*parts[1:])
    page.locator("#examples button").last.click()
    expect_apart(*parts[:2], page.locator(".sentence"))

    visit(page, "Is Church Street adjacent to Harbour?", "twins")
    page.locator(".choices button").last.click()
    expect_apart(*parts, page.locator(".sentence"))
    page.locator(".steps button").last.click()
    expect_apart(*parts, page.get_by_role("meter").first)
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320


# Failures


def test_a_frozen_service_does_not_leave_the_old_answer(page):
    page.clock.install()
    visit(page, ADJACENT)
    hold(page, "**/ask")
    with page.expect_request("**/ask"):
        ask(page, "Is Oakfield adjacent to Stanmoor?")
    expect(page.locator("#reply")).to_have_text("Waiting for the service…")
    expect_lit(page)
    page.clock.fast_forward(31_000)
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    page.unroute_all(behavior="ignoreErrors")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".sentence")).to_contain_text("No")


def test_a_failed_switch_leaves_nothing_of_the_old_graph(page):
    visit(page, ADJACENT)
    page.route("**/graphs/demo", lambda route: route.abort())
    page.get_by_label("Graph").select_option("demo")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.locator(".stop, .sentence, .kind, .legend li, #examples li")).to_have_count(0)


def test_a_failed_first_load_says_what_failed_and_asking_recovers(page):
    page.route("**/v1/graphs", lambda route: route.fulfill(status=404, body="Not Found"), times=1)
    page.goto("/")
    expect(page.get_by_role("alert")).to_contain_text("v1/graphs with status 404")
    ask(page, ADJACENT)
    expect(page.locator(".sentence")).to_contain_text("Yes")


@pytest.mark.parametrize("name", ["gone", "a/b"])
def test_a_link_to_an_unknown_graph_offers_those_that_there_are(page, name):
    page.goto(f"/?{urlencode({'graph': name, 'q': ADJACENT})}")
    expect(page.get_by_role("alert")).to_have_text(f"No graph is called “{name}”.")
    page.get_by_role("button", name="Open town").click()
    expect(page.locator(".sentence")).to_contain_text("Yes")


def test_what_is_typed_while_the_page_loads_is_kept(page):
    held = hold(page, "**/v1/graphs")
    with page.expect_request("**/v1/graphs"):
        page.goto("/")
    page.get_by_label("Question").fill("Is it")
    held[0].continue_()
    expect(page.locator(".stop")).to_have_count(5)
    page.get_by_label("Graph").select_option("demo")
    expect(page.locator(".stop")).to_have_count(60)
    expect(page.get_by_label("Question")).to_have_value("Is it")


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


def test_it_works_in_firefox(client, tmp_path):
    with firefox(tmp_path) as tab:
        tab.open(f"{client.base_url}/?graph=demo-films")
        tab.wait_for(".diagram .relation", "acted in")
        tab.click("#question")
        tab.type("Who directed nine fat")
        tab.click("#completions li", "Nine Fathoms")
        tab.type("\ue007")  # WebDriver's Enter.
        tab.wait_for(".sentence", "directed Nine Fathoms")
        tab.wait_for(".label.edge", "directed")
        tab.click(".steps button")
        tab.wait_for("figcaption", "Step 1")
        tab.click(".lit .stop", "Nine Fathoms")
        tab.click("#node button", "Silver Gull")
        tab.click("#node button", "path from Nine Fathoms to Silver Gull")
        tab.wait_for(".route", "won")

        tab.resize(**PHONE)
        tab.click("#examples button", "For each country")
        tab.click("th button", "number")
        tab.wait_for("tbody tr:first-child", "Canada")
        assert tab.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert tab.faults == []
