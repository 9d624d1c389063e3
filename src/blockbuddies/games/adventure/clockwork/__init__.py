"""The third island, a toy works at night."""
