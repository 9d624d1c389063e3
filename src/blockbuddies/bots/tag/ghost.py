from blockbuddies.bots.tag.bot import TagBot

HauntingBot = TagBot
