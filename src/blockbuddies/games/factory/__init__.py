"""Toy Works: all together, paint bricks and stack them to order, in two rooms that need each other."""
