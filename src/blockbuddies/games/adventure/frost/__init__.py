"""The second island: ice, penguins, snowballs and wind."""
