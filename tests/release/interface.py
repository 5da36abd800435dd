"""Describes what a program can rely on, as facts under paths such as "macgraph.ask() > limit".

`breaks.py` says how each fact may change.
"""

import argparse
import dataclasses
import inspect
from pathlib import Path
from typing import get_args, get_type_hints
from unittest.mock import patch

import pytest
import typer
from pydantic import BaseModel, TypeAdapter

import graph_gen
import macgraph
from api.cli import build_app
from api.settings import Settings
from tests.release.program import run_trainer


def describe():
    commands = describe_command("macgraph", typer.main.get_command(build_app()))
    return dict([*_python(), *commands, *_trainer(), *_settings()])


def _python():
    for package in (macgraph, graph_gen):
        for name in package.__all__:
            path, thing = f"{package.__name__}.{name}", getattr(package, name)
            if not inspect.isclass(thing):
                yield from describe_call(path, thing)
                continue
            yield path, {"bases": [base.__name__ for base in thing.__mro__ if not _is_ours(base)]}
            yield from describe_members(path, thing)
            if _fields(thing):
                yield from describe_call(path, thing)
    # `load` takes these as **read_options.
    for option in dataclasses.fields(Settings.model_fields["read_options"].annotation):
        yield f"macgraph.load() > {option.name}", {"by_name": True} | _default(option.default)


def describe_call(path, function):
    yield f"{path}()", {}
    parameters = [
        each
        for each in inspect.signature(function).parameters.values()
        if each.name != "self" and each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    for position, parameter in enumerate(parameters):
        facts = {"by_name": parameter.kind is not parameter.POSITIONAL_ONLY}
        if parameter.kind is not parameter.KEYWORD_ONLY:
            facts["position"] = position
        if parameter.default is parameter.empty:
            facts["required"] = True
        else:
            facts |= _default(parameter.default)
        yield f"{path}() > {parameter.name}", facts


def describe_members(path, cls):
    """Its attributes and methods, and those of its parts, whose class names are not public."""
    for name, hint in _fields(cls).items():
        yield f"{path} > {name}", {}
        for part in _our_classes(hint):
            yield from describe_members(f"{path} > {name}", part)
    for name, member in inspect.getmembers(cls):
        if name.startswith("_"):
            continue
        if inspect.isroutine(member) and _is_ours(member):
            yield from describe_call(f"{path} > {name}", member)
        elif isinstance(member, property) and _is_ours(member.fget):
            yield f"{path} > {name}", {}


def _fields(cls):
    if issubclass(cls, BaseModel):
        return {name: field.annotation for name, field in cls.model_fields.items()}
    return get_type_hints(cls)


def _our_classes(hint):
    if inspect.isclass(hint) and _is_ours(hint):
        yield hint
    for argument in get_args(hint):
        yield from _our_classes(argument)


def _is_ours(thing):
    return str(getattr(thing, "__module__", "")).startswith(("macgraph", "graph_gen"))


def describe_command(path, command):
    yield path, {}
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for parameter in command.params:
        facts = {"required": True} if parameter.required else _default(parameter.default)
        facts["repeats"] = parameter.multiple or parameter.nargs == -1
        if parameter in arguments:
            yield f"{path} > argument {arguments.index(parameter) + 1}", facts
            continue
        facts["is_flag"] = parameter.is_flag
        if parameter.envvar:
            facts["setting"] = parameter.envvar
        yield from _spellings(path, parameter.opts + parameter.secondary_opts, facts)
    for name, below in getattr(command, "commands", {}).items():
        yield from describe_command(f"{path} {name}", below)


def _trainer():
    path = "python -m macgraph.training"
    yield path, {}
    stop = patch.object(argparse.ArgumentParser, "parse_args", autospec=True, side_effect=EOFError)
    with stop as parse_args, pytest.raises(EOFError):
        run_trainer()
    actions = [each for each in parse_args.call_args.args[0]._actions if each.dest != "help"]
    arguments = [each for each in actions if not each.option_strings]
    for action in actions:
        facts = {"required": True} if action.required else _default(action.default)
        if action in arguments:
            yield f"{path} > argument {arguments.index(action) + 1}", facts
        else:
            facts["is_flag"] = action.nargs == 0
            yield from _spellings(path, action.option_strings, facts)


def _spellings(path, spellings, facts):
    """A further spelling of a required option asks nothing more of anyone."""
    yield f"{path} > {spellings[0]}", facts
    for spelling in spellings[1:]:
        yield f"{path} > {spelling}", {fact: facts[fact] for fact in facts if fact != "required"}


def _settings():
    yield "settings", {}
    for name, field in Settings.model_fields.items():
        variable = (Settings.model_config["env_prefix"] + name).upper()
        default = field.get_default(call_default_factory=True)
        facts = {"required": True} if field.is_required() else _default(default)
        yield f"settings > {variable}", facts


def _default(value):
    """As JSON. A function, a factory or a place inside the installation has no value to hold."""
    is_installed = isinstance(value, Path) and value.is_absolute()
    if is_installed or callable(value) or repr(value) == "<factory>":
        return {}
    # Without its own defaults, a record that gains a field is still the same.
    plain = TypeAdapter(type(value)).dump_python(value, mode="json", exclude_defaults=True)
    return {"default": plain}
