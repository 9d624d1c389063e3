"""Buddies in disguise. Nothing here may depend on whether one is a player."""

from __future__ import annotations

from blockbuddies.components import Seat
from blockbuddies.components.island import Dash, Heading, Hidden, Position, Tumbling, Tuning, Velocity
from blockbuddies.components.island.disguises import Disguise
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import faded, rgb
from blockbuddies.core.system import maybe
from blockbuddies.render import poses
from blockbuddies.render.buddy import HEADING_STEP, buddy_model
from blockbuddies.render.island import gear
from blockbuddies.render.island.actor import Actor, Doing
from blockbuddies.render.island.guides import draw_pointer
from blockbuddies.render.island.moment import Moment
from blockbuddies.render.smoothing import Smoothing
from blockbuddies.render.world import decals
from blockbuddies.render.world.frame import FACING_PITCH, Frame

COSTUME = Side("", rgb(0xF4F0FF), "diamond")
SCALE = 0.88  # so that fewer hide each other
SHOVING = poses.DASHING._replace(arms=poses.REACHING_ARMS)
NO_DASH = Dash()


class Lookalikes:
    def __init__(self) -> None:
        self._actors: dict[int, Actor] = {}  # by the number of their disguise
        self.smoothing = Smoothing()

    def place(self, frame: Frame, moment: Moment, seconds: float) -> None:
        match = moment.match
        if match.over or not match.every(Disguise):
            return
        bare = {disguise.number for disguise, _ in match.query(Disguise, Seat, without=Hidden)}
        everyone, tuning = match.query(Disguise, Position, Heading, maybe(Tumbling)), match.the(Tuning)
        # Of two who are level, the later covers the earlier, so the order must not be that of the entities.
        for disguise, at, heading, tumbling in sorted(everyone, key=lambda each: each[0].number):
            number = disguise.number
            if number in bare:
                continue
            actor = self._actors.get(number) or self._actors.setdefault(number, Actor(number))
            velocity = Velocity(at.x - at.was[0], at.z - at.was[1]) if at.was else Velocity()
            pose, lift, stretch = actor.act(
                Doing(velocity, heading, NO_DASH, tumbling, False, ""), tuning, seconds
            )
            pose = SHOVING if disguise.shoving else pose
            side = moment.sides[disguise.pointers[0] - 1] if disguise.pointers else COSTUME
            model = buddy_model(side, pose, actor.degrees, FACING_PITCH)
            if not pose.lean:
                model += gear.mask_model(round(actor.degrees / HEADING_STEP) * HEADING_STEP % 360)
            x, y, z = moment.place(at)
            dx, dz = self.smoothing.offset(number, (x, z), seconds, furthest=4)
            x, z = x + dx, z + dz
            frame.shadow((x, y, z), 0.4, 1.3, y)
            frame.model(model, (x, y + lift, z), SCALE, stretch, facing=True)
            for nth, seat in enumerate(disguise.pointers):
                color = moment.sides[seat - 1].color
                frame.decals.append(decals.ring((x, y, z), 0.85 + 0.2 * nth, 0.2, color, faded(color, 0.55)))
                across, down = frame.camera.project((x, y, z))
                draw_pointer(frame, (across, down - 1.9 * frame.camera.unit_at((x, y, z)) - 20 * nth), color)
