from blockbuddies.bots.blocks.builder import Builder

Prospector = Builder
