"""An island game's start card, which chooses its arena and its twist too."""

from __future__ import annotations

from functools import partial

from blockbuddies.core.creations import OwnArena
from blockbuddies.core.cycling import following
from blockbuddies.core.language import N_
from blockbuddies.island.rules import ArenaRules
from blockbuddies.ui import theme
from blockbuddies.ui.button import Button
from blockbuddies.ui.start_card import StartCard
from blockbuddies.ui.widgets import Row, Widget, fitted


class IslandStartCard(StartCard):
    veils = True

    def option_picker(self) -> list[Widget]:
        rules, options = self.choices.rules, self.game.mode(self.choices.mode).options
        if not isinstance(rules, ArenaRules):
            return []
        wide, chips = self.ui.viewport.wide, []
        width, height = (150, 34) if wide else (90, 30)
        offered = [(name, options.rules_with(name, "")) for name in options.arena_names]
        own = first.arena if isinstance(first := self.choices.first_rules, ArenaRules) else None
        if own and all(own != each["arena"] for _, each in offered):
            offered.insert(
                0, (OwnArena(own.name, own.maker or "").title if wide else own.name, {"arena": own})
            )
            width = width if wide else 71
        for number, (name, choosing) in enumerate(offered, start=1):
            chosen = rules.arena == choosing["arena"]
            words = fitted(name, 16 if wide else 13, width - 8, theme.ON_COLOR if chosen else theme.TEXT)
            choose = partial(self.choices.change_rules, choosing, f"arena {number}")
            fill = theme.TEXT if chosen else theme.BUTTON
            chips.append(Button(f"arena {number}", words, choose, (width, height), fill=fill))
        if options.twists:
            twist = options.twist(rules.twist)
            label = N_("Twist: {twist}", twist=twist.title) if twist else N_("No twist")
            after = following(twist.id if twist else "", ("", *(each.id for each in options.twists)))
            choose = partial(self.choices.change_rules, {"twist": after}, "twist")
            words = fitted(label, 16 if wide else 13, (width + 50 * wide) - 8)
            chips.append(Button("twist", words, choose, (width + 50 * wide, height)))
        return [Row(*chips, gap=8 if wide else 4)] if chips else []
