"""The game's bot."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from blockbuddies import kit
from blockbuddies.components.island.disguises import Disguise
from blockbuddies.games.crowd.parts import HINT_TICKS, SHOVE, TOUCH, Spy, Statue, Unmasked
from blockbuddies.games.crowd.systems import in_reach, next_leg, way_to
from blockbuddies.kit import CELL, Position


class Sleuth(kit.IslandBot):
    """Strolls like an extra. It knows the others only by their disguises and by what it saw them do."""

    plans = ("sneaking", "hunting")

    def __init__(self, seat: int, skill: str, random: Random) -> None:
        super().__init__(seat, skill, random)
        self._buttons_down, self._until, self._calm_until = kit.BotButtons(seat), 0, 0
        self._way, self._suspicion = (0, 0), defaultdict[int, float](float)
        self._noticed: dict[object, int] = {}  # each clue, with when it may count again

    def think(self, match: kit.Match) -> list[kit.Command]:
        time, press = match.the(kit.Clock).elapsed, set[str]()
        if time and (time + self.seat) % self.skill.reaction_ticks == 0:
            press = self._look(match, time)
        (x, z), stick = self._way, ({-1: "left", 1: "right"}, {-1: "forward", 1: "back"})
        return self._buttons_down.hold(press | {stick[0].get(x, ""), stick[1].get(z, "")} - {""})

    def _look(self, match: kit.Match, time: int) -> set[str]:
        me, spy, heading = (self.mine(match, Position), self.mine(match, Spy), self.mine(match, kit.Heading))
        if not (me and spy and heading):
            return set()
        others = {
            worn.number: at for worn, at in match.query(Disguise, Position, without=Unmasked) if at is not me
        }
        self._watch(match, time, others)
        if self.mine(match, Unmasked) or time < spy.hinted_until - HINT_TICKS * self.skill.wit:
            self._way = (0, 0)  # it is still looking for itself
            self._suspicion.clear()
            return set()
        reach = {"sneaking": 2, "hunting": 9}.get(self.plan, 4) * CELL
        enough = 0.3 + 0.6 * self.skill.wit
        suspects = [
            at for n, at in others.items() if self._suspicion[n] > enough and me.distance_to(at) < reach
        ]
        if suspects and time >= self._calm_until:
            suspect = min(suspects, key=me.distance_to)
            self._way, hit = way_to(me, suspect), in_reach(me, heading, [*others.values()])
            if hit is not suspect and not (hit and me.distance_to(suspect) < SHOVE and not self.clever()):
                return set()
            self._calm_until = time + kit.ticks(5 if self.plan == "hunting" else 10)
            return {"use"}
        statues = (at for statue, at in match.query(Statue, Position) if statue.number != spy.last_statue)
        if time >= self._until:
            goal = min(statues, key=me.distance_to)
            self._way, length = next_leg(self.random.choice, me, goal if self.clever() else None)
            if self._way != way_to(me, goal):  # a bolder bot wastes less time on looking idle
                length = round(length * (3 - 2.95 * self.skill.wit))
            self._until = time + length - self.skill.reaction_ticks // 2
        return set()

    def _watch(self, match: kit.Match, time: int, others: Mapping[int, Position]) -> None:
        """A clue is shared among all whom it fits. It may be missed, and it fades."""
        clues: dict[object, list[int]] = defaultdict(list)
        for statue, there in match.query(Statue, Position):
            if time < statue.golden_until:
                near = (n for n, at in others.items() if at.distance_to(there) < TOUCH + CELL)
                clues[statue.number, statue.golden_until] += near
        for worn in match.every(Disguise):
            if worn.shoving and worn.number in others:
                clues[worn.number].append(worn.number)
            for seat in worn.pointers:
                if seat != self.seat and worn.number in others and time > HINT_TICKS:
                    clues[f"pointers {seat}"].append(worn.number)
        for number, level in self._suspicion.items():
            self._suspicion[number] = level * (1 - self.skill.reaction_ticks**2 / 9000) * (number in others)
        for clue, fits in clues.items():
            if time >= self._noticed.get(clue, 0):
                self._noticed[clue] = time + HINT_TICKS
                if self.clever() and self.random.random() < 3 / (1 + len(match.every(Spy))):  # much goes on
                    for number in fits:
                        self._suspicion[number] += 1 / len(fits)
