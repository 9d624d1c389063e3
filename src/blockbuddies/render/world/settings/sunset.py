"""A beach at sunset, with palms, a lighthouse, a boat and gulls."""

from blockbuddies.core.color import WHITE, Color, mixed, rgb
from blockbuddies.render.world.bricks import Brick
from blockbuddies.render.world.settings import life, props
from blockbuddies.render.world.settings.base import Mound, Prop, Setting

CORAL, TEAL, SAND = rgb(0xFF5C5C), rgb(0x1FC2B0), rgb(0xFFD9A0)


def _palm(leaves: Color, lean: float, height: int) -> Prop:
    trunk = [
        props.post(mixed(props.BARK, SAND, 0.3 * (n % 2)), 0.42, 0.62, (lean * n * n, 0.6 * n, 0))
        for n in range(height)
    ]
    crown = (lean * (height - 1) ** 2, 0.6 * height, 0)
    fronds = [
        (Brick(mixed(leaves, WHITE, 0.14 * (n % 2)), (0.14, 1.45, 0.55), turn=60 * n + 15, tilt=108), crown)
        for n in range(6)
    ]
    return Prop([*trunk, *fronds, props.spire(leaves, 0.8, 0.35, crown)])


def _parasol(color: Color) -> Prop:
    return Prop(
        [
            props.post(WHITE, 0.1, 1.2),
            props.spire(color, 1.8, 0.5, (0, 1.1, 0)),
            props.block(WHITE, (0.6, 0.06, 1.1), (0.6, 0, 0.5), 15),
        ]
    )


LIGHTHOUSE = Prop(
    [
        *(props.post(WHITE if n % 2 else CORAL, 1.7 - 0.12 * n, 0.6, (0, 0.6 * n, 0)) for n in range(4)),
        props.post(rgb(0x3C4058), 1.6, 0.16, (0, 2.4, 0)),
        props.post(props.PANE, 0.9, 0.6, (0, 2.56, 0), glow=1),
        props.spire(CORAL, 1.4, 0.6, (0, 3.16, 0)),
    ]
)

SETTING = Setting(
    deep=rgb(0x6A5BD6),
    shallow=rgb(0x6FA6F5),
    fog=rgb(0xFFB089),
    ground=(rgb(0xF5E0B0), rgb(0xEED6A2)),
    cliff=rgb(0xDB7F5A),
    terraces=(SAND, rgb(0xFFCB8A), rgb(0xFFC27E), rgb(0x8FCB5A)),
    wall=(WHITE, CORAL, WHITE, TEAL),
    mounds=(
        Mound(-13.5, -10, 5, 4, 0),
        Mound(13, -10, 4, 3.4, 0),
        Mound(-3, -13, 4.6, 2.4, -0.5, 3),
        Mound(13, 7, 2.8, 2.8, -0.5, 3),
        Mound(-13.5, 6, 2.6, 3, -0.5, 3),
        Mound(6, -20, 6, 2.6, 1.5),
        Mound(-14, -20, 5, 2.5, 1),
    ),
    landmarks=(
        (LIGHTHOUSE, 12.5, -9.5),
        (props.house(rgb(0xFFE9C4), TEAL), -13.5, -10.5),
        (_parasol(CORAL), -4.5, -12.5),
        (_parasol(rgb(0xFFDC28)), 12.5, 6.5),
        (life.swimming(life.BOAT, CORAL, (2, 0.6), 30), 5.5, -11.5),
        (life.flying(WHITE, 3.4, (4, 1.2), 13), 4, -9),
        (life.flying(WHITE, 3, (1.5, 3), 11), -11, -4),
    ),
    trees=(_palm(rgb(0x2FB35A), 0.05, 4), _palm(rgb(0x1FA36A), -0.07, 3)),
    plants=(props.rock(rgb(0xE8907A)), props.flower(rgb(0xFF5CA8))),
    foam=rgb(0xFFE9DC),
    to_sun=(-0.69, 0.66, 0.29),
    sunlight=(1.06, 0.98, 0.88),
    skylight=(0.7, 0.56, 0.8),
)
