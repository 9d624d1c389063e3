"""The keys of the workshop's tools. The first set goes with the mouse."""

from blockbuddies.core.game import KeyTable
from blockbuddies.core.language import N_, NC_

TOOL_KEYS = KeyTable(
    "workshop",
    N_("Workshop"),
    (
        {
            "next_color": "c",
            "next_piece": "g",
            "turn": "t",
            "swap_paint": "v",
            "mirror": "n",
            "walk": "b",
            "look_left": "arrow_left",
            "look_right": "arrow_right",
            "zoom_in": "arrow_up",
            "zoom_out": "arrow_down",
            "toolbox": "tab",
        },
        {"next_color": "-", "next_piece": "[", "turn": "]", "undo": "backspace", "redo": "=", "walk": "'"},
    ),
    {
        "next_color": N_("Color"),
        "next_piece": NC_("building tool", "Piece"),
        "turn": N_("Turn piece"),
        "swap_paint": NC_("building tool", "Paint"),
        "mirror": NC_("building tool", "Mirror"),
        "walk": NC_("building tool", "Walk"),
        "look_left": N_("Look left"),
        "look_right": N_("Look right"),
        "zoom_in": NC_("zoom", "Closer"),
        "zoom_out": NC_("zoom", "Further"),
        "toolbox": N_("Tools"),
        "undo": N_("Undo"),
        "redo": N_("Redo"),
    },
)
