"""Brick Sketch: an artist draws what only their phone shows, and the rest race to pick it from six."""
