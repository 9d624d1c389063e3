"""The list of replays, and the bars under a replay and under slow motion."""
