"""The toys of belts, robots, wires and scales."""
