"""Checks domain files and their questions: python -m graph_gen.domains [--read] FILE.yaml ..."""

import argparse
import sys
from pathlib import Path
from random import Random

from graph_gen.domains.domain import read_domain
from graph_gen.domains.populating import populated
from graph_gen.domains.questions import read_questions
from macgraph.errors import MacGraphError
from macgraph.plan.checking import check
from macgraph.reply.english.graph_words import GraphWords
from macgraph.reply.english.questions import reading
from macgraph.reply.english.sets import English


def report(path: Path, shows_readings: bool) -> None:
    domain = read_domain(path)
    words = GraphWords(populated(domain, Random(0)))
    questions = read_questions(path.with_suffix(".txt"), domain, words.schema)
    for question in questions if shows_readings else ():
        if question.plan:
            plan = check(question.plan, words.schema).plan
            print(f"{question.text}\n    {reading(plan, English(words))}")
    print(f"{path.name}: {len(questions)} questions")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--read", action="store_true", help="print what each plan says, in English")
    given, failed = parser.parse_args(), False
    for path in given.files:
        try:
            report(path, given.read)
        except MacGraphError as error:
            print(error, file=sys.stderr)
            failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
