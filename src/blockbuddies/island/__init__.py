"""What the party's lobby and the island games have in common, apart from their systems and scene."""
