"""What the game's things look like."""

from blockbuddies import kit
from blockbuddies.kit import Box

# It stands a cell behind where it is seen, so that it is drawn before the feet that are on it.
BRICK = kit.Shape((Box((0, 0.1, 1), (0.96, 0.2, 0.96), None, 0.1), kit.disc((0, 0.24, 1), 0.5, 0.1)))
PENCIL = kit.Shape(
    (
        Box((0.85, 1, 0.3), (0.3, 1.3, 0.3), kit.rgb(0xFFD42E), 0.08, (0, 0, -20)),
        kit.ball((1.1, 1.68, 0.3), 0.34, kit.rgb(0xFF8FB8)),
        kit.ball((0.6, 0.3, 0.3), 0.24),
    )
)
