"""The study's results, as a table and as a plot."""

from itertools import groupby
from pathlib import Path
from typing import get_args

from matplotlib.figure import Figure

from graph_gen.experiments.focus.study import Result
from macgraph.model.cases import Focus
from macgraph.output.disk import write_via_memory

FOCUSES = get_args(Focus)
SUCCESS = 0.98
"""The accuracy that the article counts as solving a task."""
PANEL_INCHES = 3.8
BAR_WIDTH, BAR_SPACING = 0.25, 0.27


def table(results: list[Result]) -> str:
    """Markdown: the mean accuracy over seeds, then the lowest and highest."""
    rows = [["Data", "Score", "Activation", *(f"Focus: {focus}" for focus in FOCUSES)]]
    for key, group in groupby(results, key=lambda each: (each.task, *_score_and_activation(each))):
        rows.append([*key, *map(_cell, group)])
    solved = [_solved(_with_focus(results, focus)) for focus in FOCUSES]
    rows.append([f"Above {SUCCESS:.0%}", "", "", *solved])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def plot(results: list[Result], path: Path, image_format: str) -> None:
    """A panel for each task: bars for the means, and a dot for each seed."""
    tasks = list(dict.fromkeys(each.task for each in results))
    figure = Figure(figsize=(PANEL_INCHES * len(tasks), PANEL_INCHES), layout="constrained")
    panels = figure.subplots(1, len(tasks), sharey=True, squeeze=False)[0]
    for panel, task in zip(panels, tasks, strict=True):
        for side, focus in enumerate(FOCUSES, start=-1):  # Left of the tick, on it, right of it.
            shown = [each for each in _with_focus(results, focus) if each.task == task]
            places = [at + BAR_SPACING * side for at in range(len(shown))]
            means = [100 * each.mean for each in shown]
            panel.bar(places, means, BAR_WIDTH, label=f"focus: {focus}")
            for place, each in zip(places, shown, strict=True):
                percents = [100 * accuracy for accuracy in each.accuracies]
                panel.plot([place] * len(percents), percents, "k.", markersize=3)
        labels = ["\n".join(_score_and_activation(each)) for each in shown]
        panel.set_xticks(range(len(labels)), labels)
        panel.axhline(100 * SUCCESS, color="grey", linestyle="--", linewidth=0.8)
        panel.set(title=task, ylim=(45, 101))
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Accuracy, % (chance is 50)")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    write_via_memory(path, lambda file: figure.savefig(file, format=image_format, dpi=110))


def _with_focus(results: list[Result], focus: Focus) -> list[Result]:
    return [each for each in results if each.set_up.focus == focus]


def _score_and_activation(result: Result) -> tuple[str, str]:
    return result.set_up.score, result.set_up.activation


def _solved(results: list[Result]) -> str:
    return f"{sum(each.mean > SUCCESS for each in results)} of {len(results)}"


def _cell(result: Result) -> str:
    lowest, highest = 100 * min(result.accuracies), 100 * max(result.accuracies)
    return f"{result.mean:.1%} ({lowest:.1f}–{highest:.1f})"
