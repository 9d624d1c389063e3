from blockbuddies.games.tag import recipe, rules

GhostRules = rules.QuickRules
new_match = recipe.new_quick
