"""What the card at the end of a level shows."""

from collections.abc import Sequence
from functools import partial

from blockbuddies.core.buddies import Side
from blockbuddies.core.language import N_
from blockbuddies.games.adventure.level import CHALLENGE, FINISHED, GOLD, has_boss
from blockbuddies.games.adventure.parts import Tally
from blockbuddies.games.adventure.stars import stars_of
from blockbuddies.games.adventure.ui import hud, pictures
from blockbuddies.ui import theme
from blockbuddies.ui.result import Outcome
from blockbuddies.ui.stars import StarRow
from blockbuddies.ui.widgets import Column, Drawing, Label, Row, Widget, fitted


def outcome_of(tally: Tally, players: Sequence[Side]) -> Outcome:
    headline = N_("Perfect!") if tally.gold and tally.met else N_("Well done!")
    headline = hud.ISLAND_SAVED if has_boss(tally.level) else headline
    return Outcome(headline, theme.ACCENT, (), partial(_stars, tally), winners=players)


def _stars(tally: Tally, wide: bool) -> Widget:
    won, size = stars_of(tally), 19 if wide else 14
    aims = (
        (FINISHED, pictures.flag, N_("Reach the flag")),
        (GOLD, pictures.gold, N_("Find the golden brick")),
        (CHALLENGE, partial(pictures.challenge, kind=tally.challenge.kind), hud.challenge_words(tally)),
    )
    rows = [Row(Drawing(34, 30, draw), fitted(words, size, 260 if wide else 130)) for _, draw, words in aims]
    for row, (name, _, _) in zip(rows, aims, strict=True):
        row.gui.set_alpha_scale(1 if name in won else 0.55)
    stars: Widget = StarRow(len(won), 70 if wide else 32)
    if tally.all_coins:
        coins = Row(Drawing(26, 26, pictures.coin), Label(f"{tally.coins}/{tally.all_coins}", size), gap=6)
        stars = Column(stars, coins, gap=4)
    if wide:
        return Column(stars, Column(*rows, gap=4, align=0), gap=8)
    return Row(stars, Column(*rows, gap=0, align=0))
