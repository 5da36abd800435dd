"""A reply, drawn for the terminal. Names only ever go in as Text, never as markup."""

import shlex
from types import NoneType
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from api.cli.terminal import harmless
from macgraph.reply.english.attribute_words import cell
from macgraph.reply.english.writing import figure
from macgraph.reply.reply import Alternative, Reply

HALF_GAUGE = 5
"""Focus has no bounds, so its bar only ever nears the end. This much fills half."""
BAR = 10
MOST_ROWS = 5
MOST_WORDS = 3
FULL_SHADE = 0.35
"""Attention that is spread evenly should look pale, so full shade needs at least this much."""
# From most attention to least, as a share of the step's highest weight.
SHADES = ((0.66, "bold black on yellow1"), (0.33, "black on gold3"), (0.1, "yellow"), (0, "dim"))


def show_reply(question: str, reply: Reply, was_checked: bool) -> None:
    console = Console(highlight=False)
    if reply.steps:
        if reply.reading:
            console.print(Text.assemble(("Read as  ", "dim"), _text(reply.reading)))
            plan = Text.assemble(("Plan     ", "dim"), _text(reply.plan or ""), "\n")
            console.print(plan, soft_wrap=True)
        for number, step in enumerate(reply.steps, 1):
            console.print(_step(number, step, question), "")
    style = "bold" if reply.status == "answered" else "yellow"
    console.print(_text(reply.text, style), soft_wrap=True)
    if reply.columns and isinstance(reply.answer, list) and len(reply.answer) > 1:
        console.print(_table(reply.columns, reply.answer))
    for line in _afterthoughts(reply, was_checked):
        console.print(_text(line), soft_wrap=True)


def _afterthoughts(reply: Reply, was_checked: bool) -> list[str]:
    lines = []
    names = reply.answer if isinstance(reply.answer, list) and not reply.columns else []
    if any(cell(name) not in reply.text for name in names if not isinstance(name, list)):
        lines += [f"  {name}" for name in names]
    if reply.status == "ambiguous":
        texts = [mention.text for mention in reply.mentions]
        lines += [
            f'  --choose "{key}={each.id}"  {each.name} ({each.hint})'
            for mention in reply.mentions
            if mention.match == "several"
            for key in [mention.text if texts.count(mention.text) == 1 else f"@{mention.start}"]
            for each in mention.candidates
        ]
    offered = reply.alternatives
    if reply.status == "unsure" and reply.reading and reply.plan:
        offered = [Alternative(reply.reading, reply.plan), *offered]
    for other in offered:
        lines += [f"  {other.reading}", f"    --plan {shlex.quote(other.plan)}"]
    if reply.verified is not None:
        lines.append(f"An independent evaluation {'agrees' if reply.verified else 'DISAGREES'}.")
    elif was_checked and reply.status == "answered":
        lines.append(
            "An independent evaluation gave up, as it would be too much work."
            if reply.plan
            else "This answer has no plan, so there is nothing to check it by."
        )
    return lines


def _table(columns: list[str], rows: list[Any]) -> Table:
    table = Table(box=None, header_style="dim")
    for at, heading in enumerate(columns):
        is_number = all(type(row[at]) in (int, float, NoneType) for row in rows)
        table.add_column(_text(heading), justify="right" if is_number else "left", overflow="fold")
    for row in rows:
        table.add_row(*(_text(figure(it) if type(it) is float else cell(it)) for it in row))
    return table


def _step(number: int, step: dict[str, Any], question: str) -> Table:
    title = _text(step["does"], "bold")
    if step["algorithm"]:
        title.append("  (run by a graph algorithm)", "not bold dim")
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", width=7, justify="right")
    table.add_column(overflow="fold")
    table.add_row(Text(f"Step {number}", "not dim bold cyan"), title)
    if step["words"]:
        table.add_row("words", _shaded(question, step["words"]))
        table.add_row("", _weights(step["words"]))
    scores = [(name, score) for name, score in step["focus"].items() if score is not None]
    if step.get("soft"):
        # Its rows share one softmax, and the network has its own idea of how much focus is enough.
        shares = [f"{row['name']} {row['attention']:.0%}" for row in step["rows"][:MOST_ROWS]]
        table.add_row("rows", _text(", ".join(shares)) if shares else Text("spread thin", "dim"))
        table.add_row("focus", ", ".join(f"{score:.1f} {name}" for name, score in scores))
        return table
    rows, result = _rows(step), _text(step["result"])
    table.add_row("rows", rows)
    if result.plain != rows.plain:
        table.add_row("result", result)
    table.add_row("focus", Text("\n").join(_gauge(name, score) for name, score in scores))
    return table


def _shaded(question: str, words: list[dict[str, Any]]) -> Text:
    text = _text(question)
    most = max([FULL_SHADE, *(word["weight"] for word in words)])
    for word in words:
        style = next(style for share, style in SHADES if word["weight"] >= share * most)
        text.stylize(style, word["start"], word["end"])
    return text


def _weights(words: list[dict[str, Any]]) -> Text:
    """The shading in figures, which survive a pipe."""
    top = sorted(words, key=lambda word: -word["weight"])[:MOST_WORDS]
    figures = [f"{word['text']} {word['weight']:.0%}" for word in top if word["weight"] >= 0.05]
    return _text(", ".join(figures), "dim")


def _rows(step: dict[str, Any]) -> Text:
    names = [row["name"] for row in step["rows"] if row["attention"] > 0.5][:MOST_ROWS]
    if not names:
        return Text("none", "dim")
    more = step["size"] - len(names)
    return _text(", ".join(names)).append(f" and {more:,} more" if more > 0 else "", "dim")


def _gauge(table: str, score: float) -> Text:
    """Zero is in the middle: the bar grows right when something was found, and left when not."""
    length = max(1, round(BAR * abs(score) / (abs(score) + HALF_GAUGE)))
    colour, verdict = ("green", "found") if score > 0 else ("red", "low")
    left, right = (0, length) if score > 0 else (length, 0)
    return Text.assemble(
        ("·" * (BAR - left), "dim"),
        ("█" * left, colour),
        "│",
        ("█" * right, colour),
        ("·" * (BAR - right), "dim"),
        (f" {score:+5.1f} {verdict:5}", colour),
        (f" {table}", "dim"),
    )


def _text(words: str, style: str = "") -> Text:
    return Text(harmless(words).replace("\n", " "), style)
