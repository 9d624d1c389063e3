"""The screens of the Party Cup."""
