"""The screens and HUD of Black."""
