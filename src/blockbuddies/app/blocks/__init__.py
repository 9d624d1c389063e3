"""The screens of those modes of Block Buddies that keep something."""
