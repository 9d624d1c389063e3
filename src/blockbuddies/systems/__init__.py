"""The verbs of the rules. Those beside this file serve every game, and each folder holds its games' own."""
