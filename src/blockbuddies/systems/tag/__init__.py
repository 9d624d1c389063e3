"""The systems of both tag games."""
