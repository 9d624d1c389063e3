"""The look of Quick Tag: boxes and big pixels."""
