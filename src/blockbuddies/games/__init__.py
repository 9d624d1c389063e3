"""The games. A small one is a single file that imports only the kit, and a large one is a folder."""
