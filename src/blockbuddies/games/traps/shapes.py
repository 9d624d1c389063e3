"""What the game's things look like."""

from blockbuddies import kit

SHAPES = {
    "block": kit.Shape((kit.Box((0, 0.45, 0), (0.9, 0.9, 0.9)), kit.disc((0, 0.95, 0), 0.45, 0.2))),
    "hole": kit.Shape(
        (kit.disc((0, 0.04, 0), 1.05, 0.1), kit.disc((0, 0.1, 0), 0.8, 0.08, kit.rgb(0x14205E)))
    ),
}
FLAG = kit.Shape(
    (
        kit.Box((0, 1.6, 0), (0.14, 3.2, 0.14), kit.rgb(0xF4F6FF), 0.06),
        *(
            kit.Box(
                (0.3 + 0.45 * x, 2.95 - 0.45 * y, 0),
                (0.45, 0.45, 0.08),
                kit.rgb((0x2B2F55, 0xFFFFFF)[(x + y) % 2]),
                0.02,
                outline=0.01,
            )
            for x in range(3)
            for y in range(3)
        ),
    )
)
