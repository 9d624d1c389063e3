"""Jump Rope: one button, one tune, and a rope that doubles, waits and feints."""
