"""`macgraph ask`."""

import json
import sys
from typing import Annotated

import typer

import macgraph
from api.cli.options import (
    GraphOption,
    LiveOption,
    ModelOption,
    StoreOption,
    open_graph,
    split_pairs,
    with_read_options,
)
from api.cli.terminal import harmless
from macgraph.errors import GraphError, QuestionError
from macgraph.formats.options import ReadOptions


def register(app: typer.Typer) -> None:
    app.command()(ask)


@with_read_options
def ask(
    question: Annotated[
        str | None, typer.Argument(help="In English; - reads one a line from stdin.")
    ] = None,
    graph: GraphOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole reply as JSON.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show each step, its attention and its focus.")
    ] = False,
    verify: Annotated[
        bool, typer.Option("--verify", help="Check the answer with Neo4j or networkx.")
    ] = False,
    dense: Annotated[
        bool, typer.Option("--dense", help="Attend over every row, as in training. Slower.")
    ] = False,
    choose: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=ID", help="Settle an ambiguous name. May be repeated."),
    ] = None,
    plan: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Answer by this plan instead of a question.")
    ] = None,
    live: LiveOption = False,
    store: StoreOption = None,
    model: ModelOption = None,
    *,
    read_options: ReadOptions,
) -> None:
    """Answer a question about a graph.

    \b
    Examples:
      macgraph ask "Which line has the most stations?" --explain
      macgraph ask "Who reports to Ana?" --graph examples/staff
      macgraph ask "Who directed Night Ferry?" --graph neo4j://localhost --live
      macgraph ask - --graph feed.zip --json < questions.txt
      macgraph ask --plan 'all("station").groups(it.size).table()'
    """
    from api.cli.display import show_reply
    from api.imports import import_spacy_alone
    from api.settings import AnswerSettings, read_settings
    from macgraph.formats.text.decoding import as_utf8

    if question is None and plan is None:
        raise typer.BadParameter("give a question, or --plan", param_hint="QUESTION")
    choices = split_pairs("--choose", "NAME=ID", choose)
    options = read_settings(AnswerSettings).for_ask()
    options |= {"choices": choices, "explain": explain, "verify": verify, "dense": dense}
    import_spacy_alone()
    opened = open_graph(graph, store, read_options, live)

    def answer(text: str) -> None:
        reply = macgraph.ask(text, opened, model=model, plan=plan, **options)
        if as_json:
            typer.echo(json.dumps(reply.to_json(), default=str))
        else:
            show_reply(text, reply, verify)

    if question != "-" or plan is not None:
        return answer(question or "")
    failed = False
    for number, line in enumerate(sys.stdin.buffer, 1):
        try:
            if text := as_utf8("the question", line, None, []).decode().strip():
                answer(text)
        except (QuestionError, GraphError) as error:
            # One bad line must not cost the rest their answers.
            typer.echo(harmless(f"Error: line {number}: {error}"), err=True)
            failed = True
    raise typer.Exit(int(failed))
