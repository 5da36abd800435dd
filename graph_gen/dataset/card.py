"""The dataset card. Its header tells Hugging Face `datasets` which files make each table."""

import json
import re
from collections import Counter, defaultdict
from typing import Any

import yaml

from graph_gen.dataset.folder import (
    ATTRIBUTES,
    EDGES,
    MANIFEST,
    NODES,
    OWN_GRAPH,
    QUESTIONS,
    TABLES,
)
from graph_gen.dataset.options import SPLITS

COMMONEST_SHOWN = 3

TEXT = """\
---
{header}---

# Questions about graphs

Made by `macgraph generate dataset`, macgraph {macgraph}, with seed {seed}. Questions come from a
grammar whose wordings are model-written. {answers}

`{questions}/` has a record for each question. Its {as_json} and each mention's
`value` are JSON text, as their types vary. {graphs}

## Splits

| Split | Questions | Holds |
|---|---|---|
{splits}

## Options

```yaml
{options}```

## Answer balance

Over all splits; `{manifest}` has the full counts for each.

| Family | Questions | Commonest answers |
|---|---|---|
{families}
"""
BY_NETWORKX = "Answers are computed with networkx."
BY_PLAN = "Each answer is that of its `plan`, which `macgraph ask --plan` takes."
GENERATED = f"""`{NODES}/` and `{EDGES}/` hold each graph once,
under its id in the column `graph`. No two splits share a graph."""
PACKED = f" Their attributes are JSON text, in the column `{ATTRIBUTES}`."
OWN = f"""Every question is about the one graph in `{OWN_GRAPH}/`. No two splits share a
question."""


def card(manifest: dict[str, Any]) -> str:
    splits, options, is_own = manifest["splits"], manifest["options"], "graph" in manifest
    configs = [
        {
            "config_name": table,
            "default": table == QUESTIONS,
            "data_files": [
                {"split": split, "path": f"{table}/{split}-*.{options['format']}"}
                for split in splits
            ],
        }
        for table in ((QUESTIONS,) if is_own else TABLES)
    ]
    header = {"language": ["en"], "task_categories": ["question-answering"], "configs": configs}
    answers: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for split in splits.values():
        for family, counts in split["answers"].items():
            answers[family].update(counts)
    split_rows = (
        f"| {name} | {split['questions']:,} | {SPLITS[name]} |" for name, split in splits.items()
    )
    return TEXT.format(
        header=yaml.safe_dump(header, sort_keys=False),
        macgraph=manifest["macgraph"],
        seed=options["seed"],
        questions=QUESTIONS,
        answers=BY_NETWORKX if manifest["version"] == 1 else BY_PLAN,
        as_json="`plan`, " * (manifest["version"] == 1) + "`parameters`, `answer`",
        graphs=OWN if is_own else GENERATED + PACKED * ("domains" in manifest),
        splits="\n".join(split_rows),
        options="".join(f"{key}: {json.dumps(value)}\n" for key, value in options.items()),
        manifest=MANIFEST,
        families="\n".join(_balance(family, answers[family]) for family in sorted(answers)),
    )


def _balance(family: str, counts: Counter[str]) -> str:
    total, commonest = counts.total(), counts.most_common(COMMONEST_SHOWN)
    shares = (f"{_escaped(answer)}: {count / total:.1%}" for answer, count in commonest)
    return f"| `{family}` | {total:,} | {', '.join(shares)} |"


def _escaped(text: str) -> str:
    """A value from a user's graph stays text in Markdown."""
    return re.sub(r"([\\`*_\[\]<>|&])", r"\\\1", " ".join(text.split()))
