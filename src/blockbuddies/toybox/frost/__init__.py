"""The toys of ice, snow and wind."""
