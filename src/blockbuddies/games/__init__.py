"""A recipe for each game: its entities, its order of systems and its modes."""
