"""The game's bot."""

from blockbuddies import kit
from blockbuddies.games.factory.parts import INTO, THROW_FROM, Order, Pot, room_of
from blockbuddies.kit import CELL, Brick, Carrying, Intent, Position


class Worker(kit.IslandBot):
    """Makes the most urgent brick that nobody has made, and stacks it or passes it on."""

    def decide(self, match: kit.Match, me: Position) -> Intent | None:
        carrying, room = self.mine(match, Carrying), room_of(me)
        paint = carrying.bricks[0] if carrying and carrying.bricks else ""
        loose = [
            (brick.paint, at) for brick, at in match.query(Brick, Position) if brick.thrower or at.y < CELL
        ]
        held = [(each, at) for load, at in match.query(Carrying, Position) for each in load.bricks]
        jobs = self._jobs(match, [*held, *loose])
        mine = next(((level, to) for _, level, to, brick in jobs if brick is me), None)
        if mine and room_of(mine[1]) != room:
            return self._pass(match, me)
        if mine and not mine[0]:
            return Intent(mine[1].x, mine[1].z + CELL)
        if mine:  # too soon, so it leaves it handy
            return Intent(mine[1].x + room * CELL, mine[1].z + 2 * CELL, "use", CELL)
        pots = {pot.paint: at for pot, at in match.query(Pot, Position) if room_of(at) == room}
        unmade = [pots[wanted] for wanted, _, _, brick in jobs if not brick and wanted in pots]
        ready = [
            brick
            for _, level, to, brick in jobs
            if brick and room_of(brick) == room and any(brick is at for _, at in loose)
            if not level or room_of(to) != room
        ]
        if paint and unmade:
            pot = unmade[0] if self.clever() else min(unmade, key=me.distance_to)
            return Intent(pot.x - room * CELL * 3 // 4, pot.z)
        if paint:
            return Intent(me.x, me.z, "use", kit.SKY) if ready else None
        belts = {at.cell for _, at in match.query(kit.Toy, Position)}
        spare = (at for _, at in loose if room_of(at) == room and not any(at is job[3] for job in jobs))
        for choices in (ready, spare):
            if there := self.best((at for at in choices if at.cell not in belts), me.distance_to):
                return Intent(there.x, there.z, "use", CELL if abs(there.x) < 3 * CELL else CELL // 2)
        return None

    def _jobs(
        self, match: kit.Match, bricks: list[tuple[str, Position]]
    ) -> list[tuple[str, int, Position, Position | None]]:
        """Each paint that is wanted, how many come before it, its order, and the nearest brick for it."""
        wants = [
            (level, order.ticks_left, paint, at)
            for order, at in match.query(Order, Position)
            for level, paint in enumerate(order.wanted)
        ]
        jobs = []
        for level, _, paint, to in sorted(wants, key=lambda want: want[:2]):
            fitting = [at for each, at in bricks if each == paint]
            brick = min(
                fitting, key=lambda at: (room_of(at) != room_of(to), to.distance_to(at)), default=None
            )
            bricks = [each for each in bricks if each[1] is not brick]
            jobs.append((paint, level, to, brick))
        return jobs

    def _pass(self, match: kit.Match, me: Position) -> Intent:
        room = room_of(me)
        belts = [
            Position(*each.place)
            for each in match.the(kit.Plate).marked("belt")
            if each.turn == INTO[-room] and each.place[0] * room > 3 * CELL
        ]
        belt = min(belts, key=me.distance_to, default=None)
        if belt and me.distance_to(belt) < 3 * CELL:
            return Intent(belt.x, belt.z, "use", CELL * 3 // 4)
        if abs(me.x) < 7 * CELL // 2:  # it needs a run-up, to face the right way
            return Intent(room * THROW_FROM, me.z)
        return Intent(room * 3 * CELL, me.z, "use", 3 * CELL // 2)
