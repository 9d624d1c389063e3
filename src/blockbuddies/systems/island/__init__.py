"""The systems that everything on the island shares."""
