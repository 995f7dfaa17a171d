"""Runs a Python solution. See protocol.ts."""

from __future__ import annotations

import importlib.util
import inspect
import json
import math
import numbers
import os
import sys
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from types import ModuleType
from typing import Any


def send(message: dict[str, Any]) -> None:
    os.write(3, (json.dumps(message) + "\n").encode())


def load(path: Path) -> ModuleType:
    """Imports the file so that its siblings, and any package around it, can be imported too."""
    root, names = path.parent, [path.stem]
    while (root / "__init__.py").exists() and root != root.parent:
        names.insert(0, root.name)
        root = root.parent
    sys.path[:1] = [str(path.parent), str(root), os.getcwd()]
    sys.argv = [str(path)]
    spec = importlib.util.spec_from_file_location(".".join(names), path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(spec.name, module)
    spec.loader.exec_module(module)
    return module


def arity(function: Any, skip: int = 0) -> dict[str, Any]:
    try:
        parameters = list(inspect.signature(function).parameters.values())[skip:]
    except (TypeError, ValueError):
        parameters = []
    positional = [each for each in parameters if each.kind <= each.VAR_POSITIONAL]
    needed = [
        each
        for each in positional
        if each.default is each.empty and each.kind < each.VAR_POSITIONAL
    ]
    return {"needs": len(needed), "takes": bool(positional)}


def methods_of(cls: type) -> Iterator[dict[str, Any]]:
    for name in dir(cls):
        raw = inspect.getattr_static(cls, name, None)
        if name.startswith("__"):
            continue
        if isinstance(raw, (staticmethod, classmethod)):
            yield {"name": name, **arity(getattr(cls, name)), "instance": None}
        elif callable(raw) and not inspect.isclass(raw):
            yield {"name": name, **arity(raw, skip=1), "instance": arity(cls)}
        elif type(raw).__name__.endswith("property"):
            yield {"name": name, "needs": 0, "takes": False, "instance": arity(cls)}


def members_of(module: ModuleType, folder: Path) -> Iterator[dict[str, Any]]:
    """The functions and methods that the file defines, or takes from a sibling."""

    def is_sibling(value: Any) -> bool:
        source = getattr(sys.modules.get(value.__module__), "__file__", None)
        return source is not None and Path(source).parent == folder

    found = {
        name: value
        for name, value in vars(module).items()
        if callable(value) and isinstance(getattr(value, "__module__", None), str)
    }
    for name, value in found.items():
        own = value.__module__ == module.__name__
        if not own and not is_sibling(value):
            continue
        # What the file itself defines is its counterpart of a default export.
        if not inspect.isclass(value):
            yield {"owner": None, "name": name, **arity(value), "instance": None, "isDefault": own}
        elif not issubclass(value, BaseException) and not hasattr(value, "assertEqual"):
            yield from ({"owner": name, **each, "isDefault": own} for each in methods_of(value))


def call(module: ModuleType, target: dict[str, Any], game: dict[str, Any]) -> Any:
    def given(wanted: bool) -> list[object]:
        return [game["input"]] if wanted and not game["byBall"] else []

    holder: Any = getattr(module, target["owner"]) if target["owner"] else module
    if target["instance"]:
        holder = holder(*given(target["toConstructor"]))
    for pins in game["input"] if game["byBall"] else []:
        result = getattr(holder, target["roller"])(pins)
        # A game that never changes returns its successor.
        if isinstance(result, type(holder)):
            holder = result
    member = getattr(holder, target["name"])
    return member(*given(target["toMethod"])) if callable(member) else member


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:1000]


def answer(module: ModuleType, target: dict[str, Any], game: dict[str, Any]) -> dict[str, Any]:
    try:
        value = call(module, target, game)
        is_number = not isinstance(value, bool) and isinstance(value, (numbers.Real, Decimal))
        if is_number and math.isfinite(value):
            return {"kind": "number", "value": float(value)}
        return {"kind": "other", "text": repr(value)[:1000]}
    except (Exception, SystemExit) as error:  # noqa: BLE001
        return {"kind": "exception", "text": describe(error)}


def main() -> None:
    request = json.loads(sys.stdin.buffer.read())
    path = Path(request["file"])
    try:
        module = load(path)
        found = [] if request["target"] else members_of(module, path.parent)
        members = [each for each in found if each["needs"] <= 1]
    except (Exception, SystemExit) as error:  # noqa: BLE001
        send({"error": describe(error)})
        return
    send({"members": members})
    for game in request["games"]:
        send(answer(module, request["target"], game))


if __name__ == "__main__":
    main()
    # A thread that the solution left running must not keep the worker alive.
    os._exit(0)
