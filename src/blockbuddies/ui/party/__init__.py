"""The screens of a party and its cup."""
