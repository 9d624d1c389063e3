"""The keyboard, as a queue of presses, releases and typed characters."""

from direct.showbase.DirectObject import DirectObject
from panda3d.core import ButtonThrower, GraphicsWindow

# What Ctrl+V types, in any layout. On macOS it is Cmd+V, since Panda3D translates Cmd as if it were Ctrl.
PASTE = "\x16"
# What an input method, as for Korean or Chinese, may use up while it puts a letter together.
EDITING_KEYS = {"enter", "backspace", "escape", "arrow_left", "arrow_right", "arrow_up", "arrow_down"}


class Keyboard:
    """Listens to raw events, which follow a key's position and ignore the layout, Shift and Caps Lock."""

    def __init__(self, window: GraphicsWindow, thrower: ButtonThrower) -> None:
        self._window = window
        self._held: set[str] = set()
        # A queue, because a set of held keys would lose a tap that fits inside one frame.
        self._changes: list[tuple[str, bool] | str] = []
        self._typing = self._has_typed = False
        self._labels = self._read_labels()
        self._listener = DirectObject()
        thrower.set_raw_button_down_event("raw key down")
        thrower.set_raw_button_up_event("raw key up")
        thrower.set_keystroke_event("keystroke")
        thrower.set_button_down_event("passed key down")
        thrower.set_button_up_event("passed key up")
        self._listener.accept("keystroke", self._type)
        self._listener.accept("raw key down", self._press)
        self._listener.accept("raw key up", self._change, [False])
        self._listener.accept("passed key down", self._pass_on, [True])
        self._listener.accept("passed key up", self._pass_on, [False])

    def take_changes(self) -> list[tuple[str, bool] | str]:
        """Each key that went down (True) or up, and each character typed, since the last call, in order."""
        changes, self._changes = self._changes, []
        return changes

    def set_typing(self, typing: bool) -> None:
        """While text is typed, an editing key counts only once the input method has passed it on."""
        self._typing = typing
        self._has_typed &= typing

    def release_all(self) -> None:
        """No release arrives once the window has lost the focus."""
        for key in sorted(self._held):
            self._change(False, key)

    def label(self, key: str) -> str:
        """What the present layout prints on a key, or nothing for keys such as Space."""
        return self._labels.get(key, "")

    def notice_new_layout(self) -> bool:
        """Whether the labels have changed since the last call. No event says so."""
        before, self._labels = self._labels, self._read_labels()
        return before != self._labels

    def close(self) -> None:
        self._listener.ignore_all()

    def _read_labels(self) -> dict[str, str]:
        keys = self._window.get_keyboard_map()
        labels: dict[str, str] = {}
        for index in range(keys.get_num_buttons()):
            name = keys.get_mapped_button(index).name  # all that there is on macOS
            label = keys.get_mapped_button_label(index) or (name.upper() if len(name) == 1 else "")
            labels.setdefault(keys.get_raw_button(index).name, label)
        return labels

    def _press(self, key: str) -> None:
        self._has_typed = self._typing
        if not (self._typing and key in EDITING_KEYS):
            self._change(True, key)

    def _pass_on(self, down: bool, event: str) -> None:
        """It can come a frame late. So the Enter that opened a field must not count in it."""
        key = event.rpartition("-")[2]  # after any "shift-"
        if key in EDITING_KEYS and (self._has_typed or not down):
            self._change(down, key)

    def _change(self, down: bool, key: str) -> None:
        if down != (key in self._held):
            self._held ^= {key}
            self._changes.append((key, down))

    def _type(self, character: str) -> None:
        """Unlike a key, it follows the layout, Shift and accents."""
        if character.isprintable() or character == PASTE:
            self._changes.append(character)
