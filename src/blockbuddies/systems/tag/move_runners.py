from blockbuddies.components import Boost, Buttons, Clock, Seat
from blockbuddies.components.tag import Ghost, It, Mover, Round, Soaked
from blockbuddies.components.tag.events import Stunt
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.system import System, every, maybe, query, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.tag.physics import Physics, pad_of, run_speed, step


class MoveRunners(System):
    """Steps every runner while the clock runs."""

    def process(self, tick: Tick) -> None:
        round_, running = every(Round)[-1], the(Clock).running
        physics, terrain = the(Physics), the(Layout)
        runners = query(Seat, Mover, Buttons, maybe(It), maybe(Soaked), maybe(Boost), without=Ghost)
        for seat, body, buttons, it, soaked, boost in runners:
            body.before = body.now
            if running and round_.hit_stop:
                continue  # presses wait for the next step
            if running:
                speed = run_speed(physics, it is not None, soaked, boost)
                body.now = step(body.now, pad_of(buttons), terrain, physics, speed)
                for stunt in body.now.stunts:
                    tick.emit(Stunt(seat.number, stunt))
                    if stunt == "portal":  # the path does not cross the arena
                        body.put(body.now)
            buttons.pressed.clear()
        round_.hit_stop = max(0, round_.hit_stop - 1)
