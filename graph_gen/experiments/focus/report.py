"""The study's results, as a table and as a plot."""

from itertools import groupby
from pathlib import Path
from typing import get_args

from matplotlib.figure import Figure

from graph_gen.experiments.focus.study import Result
from macgraph.model.attention import Focus

FOCUSES = get_args(Focus)
SUCCESS = 0.98
"""The accuracy that the article counts as solving a task."""


def table(results: list[Result]) -> str:
    """Markdown: the mean accuracy over seeds, then the lowest and highest."""
    rows = [["Data", "Score", "Activation", *(f"Focus: {focus}" for focus in FOCUSES)]]
    for key, group in groupby(results, key=lambda each: (each.task, *each.set_up[:2])):
        rows.append([*key, *map(_cell, group)])
    solved = [[each.mean > SUCCESS for each in _with_focus(results, focus)] for focus in FOCUSES]
    rows.append([f"Above {SUCCESS:.0%}", "", "", *(f"{sum(it)} of {len(it)}" for it in solved)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in rows)


def plot(results: list[Result], path: Path) -> None:
    """A panel for each task: bars for the means, and a dot for each seed."""
    tasks = list(dict.fromkeys(each.task for each in results))
    figure = Figure(figsize=(3.8 * len(tasks), 3.8), layout="constrained")
    panels = figure.subplots(1, len(tasks), sharey=True, squeeze=False)[0]
    for panel, task in zip(panels, tasks, strict=True):
        for slot, focus in enumerate(FOCUSES):
            shown = [each for each in _with_focus(results, focus) if each.task == task]
            places = [at + 0.27 * (slot - 1) for at in range(len(shown))]
            panel.bar(places, [100 * each.mean for each in shown], 0.25, label=f"focus: {focus}")
            for place, each in zip(places, shown, strict=True):
                percents = [100 * accuracy for accuracy in each.accuracies]
                panel.plot([place] * len(percents), percents, "k.", markersize=3)
        panel.set_xticks(range(len(shown)), ["\n".join(each.set_up[:2]) for each in shown])
        panel.axhline(100 * SUCCESS, color="grey", linestyle="--", linewidth=0.8)
        panel.set(title=task, ylim=(45, 101))
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Accuracy, % (chance is 50)")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    figure.savefig(path, dpi=110)


def _with_focus(results: list[Result], focus: Focus) -> list[Result]:
    return [each for each in results if each.set_up.focus == focus]


def _cell(result: Result) -> str:
    return (
        f"{result.mean:.1%} ({100 * min(result.accuracies):.1f}–{100 * max(result.accuracies):.1f})"
    )
