"""Builds the desktop bundles, and checks them. Run `make dist`."""
