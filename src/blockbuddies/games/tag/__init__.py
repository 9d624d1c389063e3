"""2 Player Tag and Multiplayer Quick Tag."""
