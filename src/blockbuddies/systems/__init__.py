"""One esper processor a file. Those beside this file serve every game."""
