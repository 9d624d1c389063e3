"""The game's bot."""

from blockbuddies import kit
from blockbuddies.games.catapult.parts import SPLAT_RADIUS, Dripping, Field, Incoming, Sights
from blockbuddies.games.catapult.systems import sheltered, way_from
from blockbuddies.kit import CELL, Home, Intent, Position, Role, Velocity, ticks


class Dodger(kit.IslandBot):
    """Runs across and keeps out of circles. On the catapult it aims ahead of someone in the open."""

    plans = ("sprinting", "sheltering")

    def cursor(self, match: kit.Match) -> Position | None:
        return match.query(Sights, Position)[0][1] if self.mine(match, Role) else None

    def decide(self, match: kit.Match, me: Position) -> Intent | None:
        home, field, walls = self.mine(match, Home), match.the(Field), match.query(kit.Stack, Position)
        if home is None or self.cursor(match) is not None:
            return self._aim(match, me, field, sheltered(walls))
        way, dry = way_from(home), sheltered(walls)
        goal, lanes = way * (field.line + CELL), range(field.far, field.near + 1, CELL)
        marks = [at for _, at in match.query(Incoming, Position) if (at.x - me.x) * way > -SPLAT_RADIUS]
        if threat := next((at for at in marks if me.distance_to(at) < SPLAT_RADIUS + 2 * CELL), None):
            if abs(me.x) > field.line or (me.cell in dry and self.plan != "sprinting"):
                return Intent(me.x, me.z)
            clear = min(lanes, key=lambda z: abs(z - me.z) + 9 * max(0, 2 * CELL - abs(z - threat.z)))
            x = me.x + way * CELL if (threat.x - me.x) * way < CELL else me.x
            dash = me.distance_to(threat) < CELL and self.clever()
            return Intent(x, clear, "use" if dash else "", kit.SKY)
        ahead = [at for wall, at in walls if wall.height and 0 < (at.x - me.x) * way < 4 * CELL]
        lee = 0 if self.plan == "sprinting" else 3 * CELL if self.plan else CELL

        def cost(z: int) -> int:
            blocked = any(abs(at.z - z) < CELL for at in ahead)
            return abs(z - me.z) + 9 * CELL * blocked - lee * any(at.z + CELL == z for at in ahead)

        lane = min(lanes, key=cost)
        straight = abs(lane - me.z) < CELL // 2 and match.the(kit.Plate).holds(me.x + 3 * CELL * way, me.z)
        dash = straight and self.clever() and self.clever()
        return Intent(goal if straight else me.x + 2 * CELL * way, lane, "use" if dash else "", kit.SKY)

    def _aim(self, match: kit.Match, sights: Position, field: Field, dry: set[kit.Cell]) -> Intent | None:
        lead, run = ticks(0.9 if self.clever() else 0.4), match.the(kit.Tuning).run_speed
        runners = match.query(Position, Velocity, Home, without=(Role, Dripping, kit.Swimming))
        guesses = (Position(at.x + max(-run, min(run, speed.x)) * lead, at.z) for at, speed, _ in runners)
        to = self.best(
            (at for at in guesses if abs(at.x) < field.line + CELL),
            lambda at: sights.distance_to(at) + 4 * CELL * (at.cell in dry),
        )
        return Intent(to.x, to.z, "use", CELL) if to else Intent(0, sights.z)
