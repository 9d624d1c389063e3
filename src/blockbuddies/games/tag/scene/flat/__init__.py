"""The look of 2 Player Tag: flat, smooth and high in contrast."""
