"""The brick world in 3D. Games, the party and the podium say what is in it, and `World` draws it."""
