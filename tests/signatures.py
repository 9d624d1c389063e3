"""The line by which the kit's reference gives each public name, read from the source."""

import ast
import builtins
import dataclasses
import inspect
import sys
from importlib import import_module

from msgspec import Struct

from blockbuddies import kit

MADE_BY_THE_KIT = ("Game", "Match", "Play")  # so their arguments are not public


def signature(module, name):
    """`name` may be a member, such as `Clock.running`."""
    owner, _, member = name.partition(".")
    thing = inspect.unwrap(getattr(module, owner))
    if member:
        kind = next(each for each in thing.__mro__ if _statement(_tree(each), member))
        return name + _after_the_name(_statement(_tree(kind), member), sys.modules[kind.__module__])
    if owner in MADE_BY_THE_KIT:
        return f"class {name}"
    if inspect.isclass(thing) and thing.__module__.startswith("blockbuddies."):
        return f"{name}({', '.join(_class_arguments(thing))})"
    while isinstance(node := _statement(_tree(module), name), ast.ImportFrom):
        module = import_module(node.module)
    return name + _after_the_name(node, module)


def _tree(thing):
    tree = ast.parse(inspect.getsource(thing))
    return tree.body[0] if inspect.isclass(thing) else tree


def _statement(tree, name):
    """The first that binds a name, which of several overloads is the plainest."""
    for node in tree.body:
        targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
        if isinstance(targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple):  # as in `A, B = 1, 2`
            values = dict(zip(map(ast.unparse, targets[0].elts), node.value.elts, strict=True))
            if name in values:
                return ast.Assign([], values[name])
        bound = [getattr(node, "name", ""), *(getattr(each, "id", "") for each in targets)]
        if name in (*bound, *(alias.name for alias in getattr(node, "names", ()))):
            return node
    return None


def _after_the_name(node, module):
    if isinstance(node, ast.AnnAssign):
        return _typed("", node.annotation, node.value, module)
    if isinstance(node, ast.Assign):
        return f" = {_value(node.value, module)}"
    if "property" in map(ast.unparse, node.decorator_list):
        return f": {_text(node.returns)}"
    return f"({', '.join(_arguments(node.args, module))}) -> {_text(node.returns)}"


def _arguments(given, module):
    placed = [*given.posonlyargs, *given.args]
    for each, default in zip(
        placed, [None] * (len(placed) - len(given.defaults)) + given.defaults, strict=True
    ):
        if each.arg != "self":
            yield _typed(each.arg, each.annotation, default, module)
        if each in given.posonlyargs[-1:]:
            yield "/"
    if given.vararg:
        yield _typed(f"*{given.vararg.arg}", given.vararg.annotation, None, module)
    elif given.kwonlyargs:
        yield "*"
    for each, default in zip(given.kwonlyargs, given.kw_defaults, strict=True):
        yield _typed(each.arg, each.annotation, default, module)
    if given.kwarg:
        yield _typed(f"**{given.kwarg.arg}", given.kwarg.annotation, None, module)


def _class_arguments(kind):
    """Those of its `__init__`, or its fields. Only `Event` itself shows the `tick` that all events have."""
    own = [each for each in kind.__mro__ if each.__module__.startswith("blockbuddies.")]
    if not (dataclasses.is_dataclass(kind) or issubclass(kind, tuple | Struct)):
        for each in own:
            if init := _statement(_tree(each), "__init__"):
                return list(_arguments(init.args, sys.modules[each.__module__]))
        return []
    arguments = []
    for name, parameter in inspect.signature(kind).parameters.items():
        owner = next(each for each in own if name in vars(each).get("__annotations__", ()))
        if owner is not kit.Event or kind is kit.Event:
            if parameter.kind is parameter.KEYWORD_ONLY and "*" not in arguments:
                arguments.append("*")
            arguments.append(
                name + _after_the_name(_statement(_tree(owner), name), sys.modules[owner.__module__])
            )
    return arguments


def _typed(name, annotation, default, module):
    if isinstance(default, ast.Call) and ast.unparse(default.func) == "field":
        given = {each.arg: each.value for each in default.keywords}
        factory = given.get("default_factory")
        default = given.get("default", factory and getattr(factory, "body", ast.Call(factory, [], [])))
    return f"{name}: {_text(annotation)}" + (f" = {_value(default, module)}" if default else "")


def _value(node, module):
    """As it is written, unless that is a marked text or names a constant that a reader cannot look up."""
    names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
    private = {name for name in names - {*kit.__all__, *vars(builtins)} if name.isupper()}
    if private or names & {"N_", "NC_"}:
        value = eval(ast.unparse(node), vars(module))
        return repr(str(value) if isinstance(value, str) else value).replace("'", '"')
    return _text(node)


def _text(node):
    return ast.unparse(node).replace("'", '"')
