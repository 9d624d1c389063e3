"""An arena leaves out some of the build or course that it is made of, so it carries that one's code."""

from typing import cast

from msgspec import Struct

from blockbuddies.core.creations import CreationKind, T
from blockbuddies.core.errors import UserError
from blockbuddies.island.rules import ArenaRules
from blockbuddies.storage.codes import read_code


def original_in(rules: Struct, kind: CreationKind[T]) -> T | None:
    """What these rules' arena was made of, if that is of this kind."""
    if not (isinstance(rules, ArenaRules) and rules.arena and rules.arena.code):
        return None
    try:
        return cast(T, read_code(rules.arena.code, {kind.id: kind}).thing)
    except UserError:
        return None
