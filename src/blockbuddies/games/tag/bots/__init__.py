"""The one bot of both tag games."""
