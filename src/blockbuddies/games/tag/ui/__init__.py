"""The HUDs and start cards of both tag games."""
