"""The controls of a game. Its commands, keys, pad buttons, legends and phone layout follow from them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from blockbuddies.core.language import N_, NC_, joined

if TYPE_CHECKING:
    from blockbuddies.core.match import Match

Holds = Callable[["Match", int], Collection[str]]  # the actions that a seat has a reason to keep down
Steering = Literal["", "rocker", "stick"]
Keys = tuple[str, ...]  # one for each key set; a key is a physical position, named as a US keyboard prints it

# The four key sets: WASD, the arrows, YGHJ and OKL;
UP: Keys = ("w", "arrow_up", "y", "o")
DOWN: Keys = ("s", "arrow_down", "h", "l")
LEFT: Keys = ("a", "arrow_left", "g", "k")
RIGHT: Keys = ("d", "arrow_right", "j", ";")
# The keys and the pad's button of a game's first button, and of its second.
USUAL_BUTTONS: tuple[tuple[Keys, str], ...] = ((("v", "/", "n", "p"), "a"), (("c", ".", "b", "i"), "x"))

NO_KEY = ""
PARTY_KEYS = "party"  # the table of keys that stay with their players from game to game

POINTER_REACH = 600  # the most that a pointer's x or y can be, either way
LEAN = "lean"  # the command of an analogue stick, which carries its x and z
FULL_LEAN, AT_REST = 100, (0, 0)

ACTION_NAMES = {
    "forward": NC_("direction", "Forward"),
    "back": NC_("direction", "Back"),
    "left": NC_("direction", "Left"),
    "right": NC_("direction", "Right"),
    "up": N_("Up"),
    "down": N_("Down"),
    "lower": NC_("action", "Lower"),
    "raise": NC_("action", "Raise"),
    "place": NC_("put a block", "Place"),
    "drop": NC_("action", "Drop"),
    "press": NC_("action", "Press"),
    "show": NC_("action", "Show"),
    "use": NC_("action", "Use"),
    "remove": N_("Remove"),
    "jump": N_("Jump"),
    "dash": N_("Dash"),
    "undo": N_("Undo"),
    "restart": N_("Restart"),
    "hint": N_("Hint"),
    "skip": N_("Skip"),
    "sky": NC_("block color", "Sky"),
    "mint": NC_("block color", "Mint"),
    "sun": NC_("block color", "Sun"),
    "berry": NC_("block color", "Berry"),
    "left_shoulder": NC_("gamepad button", "Left shoulder"),
    "right_shoulder": NC_("gamepad button", "Right shoulder"),
    "third": NC_("gamepad button", "Third"),
}


def is_lean(at: tuple[int, int]) -> bool:
    return max(map(abs, at)) <= FULL_LEAN


def action_name(action: str) -> str:
    return ACTION_NAMES.get(action) or action.replace("_", " ").capitalize()


@dataclass(frozen=True)
class Control:
    """One thing that a player can press. As it is, it sends no command, and the game's screen acts on it."""

    action: str
    label: str = ""  # by default the action's name
    keys: Keys | None = None
    pad: str | None = None  # named as on an Xbox pad
    icon: str = ""  # on a phone; by default the one named like the action, if there is one
    minor: bool = False  # seldom needed, so a phone gives it a small key

    @property
    def commands(self) -> tuple[str, ...]:
        return ()


class Tap(Control):
    """A control whose press is a command, such as `place`."""

    @property
    def commands(self) -> tuple[str, ...]:
        return (self.action,)


class Held(Control):
    """A control whose press and release are commands, such as `+jump` and `-jump`."""

    @property
    def commands(self) -> tuple[str, ...]:
        return f"+{self.action}", f"-{self.action}"


class Group:
    """Controls that a legend shows under one caption."""

    steering: Steering = ""
    analogue = False

    def __init__(self, label: str, *controls: Control, rows: Sequence[Sequence[str]] = ()) -> None:
        """`rows` has their actions as the keys lie under the hand, if that is not in one row."""
        self.label, self.controls = label, controls
        self.rows = rows or [[control.action for control in controls]]


class Rocker(Group):
    """The held actions `left` and `right`."""

    steering = "rocker"

    def __init__(self, label: str = N_("Run")) -> None:
        super().__init__(label, Held("left", keys=LEFT, pad="left"), Held("right", keys=RIGHT, pad="right"))


class Stick(Group):
    """The actions `forward`, `back`, `left` and `right`. An `analogue` one sends `lean` as well."""

    steering = "stick"

    def __init__(
        self,
        label: str = NC_("steer with a stick", "Move"),
        kind: type[Control] = Held,
        keys: Sequence[Keys] = (UP, DOWN, LEFT, RIGHT),
        analogue: bool = False,
    ) -> None:
        self.analogue = analogue
        ways = zip(("forward", "back", "left", "right"), keys, ("up", "down", "left", "right"), strict=True)
        controls = (kind(action, keys=own, pad=pad) for action, own, pad in ways)
        super().__init__(label, *controls, rows=(("forward",), ("left", "back", "right")))


class Controls:
    def __init__(
        self,
        *parts: Group | Control,
        pad_help: str = "",
        pointer: frozenset[str] = frozenset(),
        shared: bool = False,
        phone_script: str = "",
        key_table: str = "",
        more: frozenset[str] = frozenset(),
        holds: Holds | None = None,
    ) -> None:
        """The first two lone controls that name no keys get the usual keys and pad buttons.

        `pointer` has the commands that carry x and y. Controls that are `shared` work from any device, and
        nobody takes a seat. `phone_script` names a folder in assets/phone/games that draws the phone's page.
        `key_table` names the keys in the settings, if the game has none of its own. `more` are commands
        that the game's own screens send. `holds` is for players who hold by a tap.
        """
        self.groups = tuple(_grouped(parts))
        self.all = tuple(control for group in self.groups for control in group.controls)
        self.buttons = tuple(each for group in self.groups if not group.steering for each in group.controls)
        self.steering: Steering = next((group.steering for group in self.groups if group.steering), "")
        self.pointer, self.shared, self.phone_script = pointer, shared, phone_script
        self.key_table, self.holds = key_table, holds
        self.analogue = any(group.analogue for group in self.groups)
        self.with_coordinates = pointer | {LEAN} if self.analogue else pointer  # commands that carry them
        presses = {each for control in self.all for each in control.commands}
        self.commands = self.with_coordinates | more | presses
        self.pad = {control.pad: control.action for control in self.all if control.pad}
        self.pad_help = pad_help or joined(", ", self._pad_phrases({}))

    @property
    def key_sets(self) -> tuple[dict[str, str], ...]:
        """The default key of each action, for each key set."""
        keyed = {control.action: control.keys for control in self.all if control.keys}
        return tuple(dict(zip(keyed, keys, strict=True)) for keys in zip(*keyed.values(), strict=False))

    @property
    def legend(self) -> list[Group]:
        """The groups that have keys."""
        return [group for group in self.groups if all(control.keys for control in group.controls)]

    def pad_help_with(self, layout: Mapping[str, str]) -> str:
        """For a pad whose buttons may be rebound: `layout` has the new button, by the usual one."""
        usual = all(layout.get(button, button) == button for button in self.pad)
        return self.pad_help if usual else joined(", ", self._pad_phrases(layout))

    def _pad_phrases(self, layout: Mapping[str, str]) -> Iterator[str]:
        yield from (N_("Stick: {action}", action=group.label) for group in self.groups if group.steering)
        for button in self.buttons:
            if button.pad:
                yield joined(": ", (layout.get(button.pad, button.pad).upper(), button.label))


def _grouped(parts: Sequence[Group | Control]) -> Iterator[Group]:
    usual = iter(USUAL_BUTTONS)
    for part in parts:
        if isinstance(part, Group):
            yield part
            continue
        control = replace(part, label=part.label or action_name(part.action))
        if control.keys is None:
            keys, pad = next(usual, ((), ""))
            control = replace(control, keys=keys, pad=pad if control.pad is None else control.pad)
        yield Group(control.label, control)
