"""The game's bot."""

from random import Random

from blockbuddies import kit
from blockbuddies.games.rope.parts import BEAT, FEINT, QUICK, SLOW, STARRY, WAIT, Jumper, Rope, Star
from blockbuddies.kit import Position


class Skipper(kit.IslandBot):
    """Aims at each pass and misses by a little. A change of pace may fool it."""

    plans = ("daring", "steady")

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._buttons_down = kit.BotButtons(seat)
        self._swing, self._last_swing = -1, SLOW
        self._presses: list[range] = []  # each is the ticks for which it is held

    def think(self, match: kit.Match) -> list[kit.Command]:
        rope, time = match.the(Rope), match.the(kit.Clock).elapsed
        if rope.began != self._swing:
            self._presses = [each for each in self._presses if each.stop > time] + self._aim(match, rope)
            self._swing, self._last_swing = rope.began, rope.swings[0]
        return self._buttons_down.hold({"jump"} if any(time in each for each in self._presses) else set())

    def _aim(self, match: kit.Match, rope: Rope) -> list[range]:
        swing, fooled = rope.swings[0], not (self.clever() or self.clever())
        if fooled and swing == QUICK != self._last_swing:
            return []
        at = rope.due - 3 + round(self.random.gauss(0, self.skill.reaction_ticks * 0.55))
        if swing == STARRY and self._dares(match):
            return [range(at, rope.due + BEAT + 4)]
        if swing in (WAIT, FEINT) and (fooled or (swing == FEINT and not self.clever())):
            return [range(at - 2 * BEAT, at - 2 * BEAT + 5), range(at, at + 5)]
        return [range(at, at + 5)]

    def _dares(self, match: kit.Match) -> bool:
        """It always wants a star of its own, and a shared one more when it has no run to lose."""
        home, jumper = self.mine(match, kit.Home), self.mine(match, Jumper)
        if home and any(at.x == home.x for _, at in match.query(Star, Position)):
            return self.clever()
        usual = 0.35 if jumper and jumper.run else 0.6
        return self.random.random() < {"daring": 0.8, "steady": 0.15}.get(self.plan, usual)
