"""The view and HUD that everything on the island shares."""
