"""The way through a party: its island, and the matches of its cup."""
