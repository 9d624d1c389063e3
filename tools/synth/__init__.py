"""A small synthesiser that turns TOML scores into the game's music and sound effects.

A score is read by `score` (the file) and `notation` (its bars), played on `instruments`, mixed by
`mixer` and written by `ogg`. docs/sound.md describes the format.
"""
