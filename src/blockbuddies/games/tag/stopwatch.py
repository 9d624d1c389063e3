from blockbuddies.games.tag import field, highlight, recipe, rules

DuelStopwatchRules = rules.DuelRules
QuickStopwatchRules = rules.QuickRules
new_duel = recipe.new_duel
new_quick = recipe.new_quick
merits = field.merits
deciding_tag = highlight.deciding_tag
