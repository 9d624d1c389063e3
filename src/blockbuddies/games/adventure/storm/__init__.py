"""The last island: geysers, lava, a rising bath, and the storm itself."""
