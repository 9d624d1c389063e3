"""The systems of Black. Together they are everything that its levels have in common."""
