"""An author's code, and the place in it where something is written."""

import ast
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from importlib import import_module, invalidate_caches
from importlib.util import cache_from_source, find_spec
from operator import attrgetter
from pathlib import Path
from types import ModuleType

from blockbuddies.check.mistake import Place
from blockbuddies.core.game import Game

SHIPPED = "blockbuddies.games."
_WRITING_METHODS = {"append", "extend", "insert", "add", "update", "setdefault", "pop", "remove", "discard"}

Test = Callable[[ast.AST], bool]


class Source:
    """The module that declares a game, with the rest of its package."""

    def __init__(self, module: str, name: str = "GAME") -> None:
        self.module, self._name = module, name
        self._package = ".".join(module.split(".")[: 3 if module.startswith(SHIPPED) else 1])

    def load(self) -> Game:
        """Whatever the author's code raises as it is imported passes through."""
        game = attrgetter(self._name)(import_module(self.module))
        if not isinstance(game, Game):
            raise TypeError(f"{self._name} is not a game; make it with island_game")
        return game

    def load_again(self) -> Game:
        for module in self.modules:
            del sys.modules[module.__name__]
        for file in self.files:  # Python would miss an edit of the same length within the same second
            with suppress(OSError):
                Path(cache_from_source(str(file))).unlink()
        invalidate_caches()
        self.__dict__.pop("_parsed", None)
        return self.load()

    def owns(self, module: str) -> bool:
        return f"{module}.".startswith(f"{self._package}.")

    @property
    def modules(self) -> list[ModuleType]:
        """The author's modules that have been imported so far."""
        return [module for name, module in list(sys.modules.items()) if self.owns(name)]

    @cached_property
    def root(self) -> Path:
        """Its one file, or its package's folder. It is found even if it cannot be imported."""
        if not (spec := find_spec(self._package)):
            return Path(self._package)
        return Path(next(iter(spec.submodule_search_locations or ()), spec.origin or self._package))

    def has_file(self, file: str) -> bool:
        return Path(file).is_relative_to(self.root)

    @property
    def files(self) -> list[Path]:
        """The one that declares the game comes first."""
        if not self.root.is_dir():
            return [self.root]
        stem = self.root.joinpath(*self.module.removeprefix(self._package).split("."))
        declaring = (stem.with_suffix(".py"), stem / "__init__.py")
        return sorted(self.root.rglob("*.py"), key=lambda file: (file not in declaring, file))

    def find(self, *tests: Test, within: str = "") -> Place:
        """The first code that passes the first test, or else the next. Failing all, the game's declaration.

        `within` names a class or a function to look in.
        """
        for test in tests:
            for file, node in self._nodes(within):
                if test(node):
                    return Place(file, getattr(node, "lineno", 1))
        for file, node in self._nodes(within=""):
            if (defines(within) if within else calls("island_game", "Game"))(node):
                return Place(file, getattr(node, "lineno", 1))
        return self.find() if within else Place(self.files[0], 1)

    def change_of(self, name: str, within: str = "") -> Place:
        """Where a variable or an attribute is changed, or else used, in any function but an `__init__`."""
        running = {
            inner
            for _, node in self._nodes(within)
            if isinstance(node, ast.FunctionDef) and node.name != "__init__"
            for inner in ast.walk(node)
        }
        return self.find(
            lambda node: node in running and writes(name)(node),
            lambda node: node in running and _name_of(node) == name,
            within=within,
        )

    def _nodes(self, within: str) -> Iterator[tuple[Path, ast.AST]]:
        for file, nodes in self._parsed.items():
            if within:
                nodes = [inner for node in nodes if defines(within)(node) for inner in _in_order(node)]
            yield from ((file, node) for node in nodes)

    @cached_property
    def _parsed(self) -> dict[Path, list[ast.AST]]:
        parsed = {}
        for file in self.files:
            try:
                parsed[file] = _in_order(ast.parse(file.read_bytes()))
            except (OSError, SyntaxError, ValueError):  # a file that cannot be read has no lines to name
                continue
        return parsed


def _in_order(tree: ast.AST) -> list[ast.AST]:
    return sorted(ast.walk(tree), key=lambda node: getattr(node, "lineno", 0))


def _name_of(node: ast.AST) -> str:
    """`kit.buddy`, `buddy` and `buddy[0][1]` are all "buddy"."""
    if isinstance(node, ast.Subscript):
        return _name_of(node.value)
    return getattr(node, "attr", "") or getattr(node, "id", "")


def says(text: object) -> Test:
    return lambda node: isinstance(node, ast.Constant) and node.value == text


def calls(*names: str) -> Test:
    return lambda node: isinstance(node, ast.Call) and _name_of(node.func) in names


def calls_with(name: str, text: object) -> Test:
    return lambda node: calls(name)(node) and any(map(says(text), ast.walk(node)))


def passes(argument: str, test: Test = lambda node: True) -> Test:
    """A keyword argument with something in it that passes a test."""
    return lambda node: (
        isinstance(node, ast.keyword) and node.arg == argument and any(map(test, ast.walk(node.value)))
    )


def defines(name: str) -> Test:
    return lambda node: isinstance(node, ast.ClassDef | ast.FunctionDef) and node.name == name


def writes(*names: str) -> Test:
    """An assignment to a variable, an attribute or one of its items, or a call such as its `append`."""

    def test(node: ast.AST) -> bool:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            return node.func.attr in _WRITING_METHODS and _name_of(node.func.value) in names
        return isinstance(getattr(node, "ctx", None), ast.Store | ast.Del) and _name_of(node) in names

    return test
