"""Development tools. The game imports none of them."""
