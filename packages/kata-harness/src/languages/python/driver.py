"""The driver for Python. See docs/drivers.md."""

from __future__ import annotations

import importlib
import importlib.util
import inspect
import json
import math
import numbers
import os
import re
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from types import ModuleType
from typing import Any

CONSTRUCTOR, LAST_ITEM, MADE = "<new>", "<last>", "<made>"
STARTED_IN, PASSWORD = sys.argv[1:]
LIBRARY_PATH = sys.path[1:]
STANDARD_LIBRARY = (sysconfig.get_path("stdlib"), sysconfig.get_path("platstdlib"))
PRELOADED = frozenset(sys.modules)
DEEPEST_PACKAGE = 8
NUMBERS = (numbers.Real, Decimal)

Fields = list[object]


def is_theirs(file: str | None) -> bool:
    if not file or file == __file__ or file.startswith(("<", *STANDARD_LIBRARY)):
        return False
    return not re.search("(site|dist)-packages", file)


def is_library(name: str) -> bool:
    """A library is loaded once. A module with no file is a folder of the solution's, or built in."""
    top = sys.modules.get(name.partition(".")[0])
    file = getattr(top, "__file__", None)
    return not is_theirs(file) if file else not hasattr(top, "__path__")


def load(path: Path) -> ModuleType:
    """Imports the file from the root of its package; or else from each folder above it in turn."""
    package_root = path.parent
    while (package_root / "__init__.py").exists() and package_root != package_root.parent:
        package_root = package_root.parent
    roots = dict.fromkeys([package_root, *list(path.parents)[:DEEPEST_PACKAGE]])
    errors: list[ImportError] = []
    for beside in ([], [str(path.parent), STARTED_IN]):
        for root in roots:
            try:
                return import_from(root, path, beside)
            except ImportError as error:
                errors.append(error)
    # The attempt that got furthest names what is really missing.
    raise max(errors, key=lambda error: len(traceback.extract_tb(error.__traceback__)))


def import_from(root: Path, path: Path, beside: list[str]) -> ModuleType:
    for name in [name for name in sys.modules.keys() - PRELOADED if not is_library(name)]:
        del sys.modules[name]
    sys.path[:] = [str(root), *beside, *LIBRARY_PATH]
    sys.argv = [str(path)]
    package = ".".join(path.parent.relative_to(root).parts)
    if package:
        parent = importlib.import_module(package)
        if path.stem == "__init__":
            return parent
    name = ".".join(filter(None, [package, path.stem.replace(".", "_")]))
    if getattr(sys.modules.get(name), "__file__", None) == str(path):
        return sys.modules[name]
    # By its path, since its name may be one that the standard library has taken.
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(name, module)
    spec.loader.exec_module(module)
    return module


def signature(function: Any) -> Fields:
    options: dict[str, Any] = {}
    if sys.version_info >= (3, 14):
        # Otherwise annotations are evaluated, and one that is only for a type checker fails.
        options["annotation_format"] = importlib.import_module("annotationlib").Format.FORWARDREF
    try:
        parameters = list(inspect.signature(function, **options).parameters.values())
    except (TypeError, ValueError):
        parameters = []
    positional = [each for each in parameters if each.kind <= each.VAR_POSITIONAL]
    fixed = [each for each in positional if each.kind < each.VAR_POSITIONAL]
    needs = sum(each.default is each.empty for each in fixed)
    arity = "many" if len(fixed) < len(positional) else "fixed"
    return [needs, arity, *(f"{each.name}:?" for each in positional)]


def members(subject: Any) -> Iterator[Fields]:
    is_module = isinstance(subject, ModuleType)
    if inspect.isclass(subject):
        yield ["new", CONSTRUCTOR, "new", "public", "?", *signature(subject)]
    elif isinstance(subject, dict):
        names = [key for key in subject if isinstance(key, str)]
        yield from (["value", key, key, "public", "?:key", 0, "fixed"] for key in names)
        return
    elif not is_module and not is_theirs(file_of(type(subject))):
        return

    homes = dict.fromkeys(vars(subject) if is_module else dir(subject), subject)
    for name, home in {**passed_on(subject), **homes}.items():
        raw = inspect.getattr_static(home, name, None)
        access = "private" if name.startswith("_") else "public" if name in homes else "borrowed"
        is_static = isinstance(raw, (staticmethod, classmethod))
        if is_module:
            if not (callable(raw) and is_theirs(file_of(raw))):
                continue
        elif name.startswith("__") or inspect.isclass(subject) != is_static:
            continue

        if inspect.isclass(raw):
            if not issubclass(raw, BaseException) and not hasattr(raw, "assertEqual"):
                yield ["holder", f"{name}.", name, access, "?", 0, "fixed"]
        elif callable(raw) or is_static:
            function = getattr(subject, name)
            returns = "?:async" if inspect.iscoroutinefunction(function) else "?"
            yield ["function", name, name, access, returns, *signature(function)]
        else:
            returns = "?" if hasattr(raw, "__get__") else type_of(raw)
            yield ["value", name, name, access, returns, 0, "fixed"]


def passed_on(subject: Any) -> dict[str, Any]:
    """Nothing lists what a __getattr__ gives, so it is asked for the names of what its object holds."""
    if not hasattr(type(subject), "__getattr__"):
        return {}
    held = [inspect.getattr_static(subject, name, None) for name in dir(subject)]
    theirs = [each for each in held if is_theirs(file_of(type(each)))]
    return {name: each for each in theirs for name in dir(each) if answers_to(subject, name)}


def answers_to(subject: Any, name: str) -> bool:
    try:
        return hasattr(subject, name)
    except Exception:  # noqa: BLE001
        # A property such as the score may fail until there is a game.
        return True


def file_of(value: Any) -> str | None:
    name = str(getattr(value, "__module__", None))
    loaded = {module.__name__: module for module in Driver.modules}
    return getattr(loaded.get(name) or sys.modules.get(name), "__file__", None)


def type_of(value: Any) -> str:
    types = {type(None): "none", bool: "boolean", str: "text", list: "[?]", tuple: "[?]"}
    return types.get(type(value), "int" if isinstance(value, NUMBERS) else "object")


def settle(value: Any) -> Any:
    return importlib.import_module("asyncio").run(value) if inspect.iscoroutine(value) else value


def use(subject: Any, name: str, args: list[Any]) -> Any:
    if name == CONSTRUCTOR:
        return subject(*args)
    if name == LAST_ITEM:
        return subject[-1]
    if name.endswith("."):
        return getattr(subject, name[:-1])
    member = subject[name] if isinstance(subject, dict) else getattr(subject, name)
    return settle(member(*args) if callable(member) else member)


class Driver:
    modules: tuple[ModuleType, ...] = ()
    ball = 0

    def make(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        if value[:1] != [MADE]:
            return [self.make(item) for item in value]
        subject: Any = self.modules[value[1]]
        for name, after, uses in value[2]:
            for at, values in enumerate(uses):
                self.ball = at + 1 if len(uses) > 1 else self.ball
                result = use(subject, name, [self.make(each) for each in values])
                subject = result if after == "take" else subject
            self.ball = 0 if len(uses) > 1 else self.ball
        return subject

    def reply(self, want: str, *what: Any) -> list[Fields]:
        self.ball = 0
        try:
            if want == "load":
                Driver.modules = tuple(load(Path(path)) for path in what)
                return [answer(None)]
            subject = self.make(what[0])
            found = members(subject) if want == "members" else iter([])
            return [*(["member", *fields] for fields in found), answer(subject)]
        except BaseException as error:  # noqa: BLE001
            return [["error", f"{type(error).__name__}: {error}", where(error), self.ball]]


def answer(value: Any) -> Fields:
    if type_of(value) == "int" and math.isfinite(value):
        return ["number", float(value)]
    try:
        return ["other", type_of(value), repr(value)]
    except Exception:  # noqa: BLE001
        # A __repr__ that fails is no reason to lose the object.
        return ["other", "object", type(value).__name__]


def where(error: BaseException) -> str:
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if is_theirs(frame.f_code.co_filename):
            return f"{Path(frame.f_code.co_filename).name}:{line}"
    return ""


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for descriptor in (0, 1):
        os.dup2(os.open(os.devnull, os.O_RDWR), descriptor)
    driver = Driver()
    for request in requests:
        for fields in driver.reply(*json.loads(request)):
            line = "\t".join(re.sub("[\t\r\n]+", " ", str(field)[:1000]) for field in fields)
            replies.write(f"{PASSWORD}{line}\n".encode(errors="replace"))
        replies.flush()


if __name__ == "__main__":
    main()
    # A thread that the solution left running must not keep the driver alive.
    os._exit(0)
