"""What players call the colours and the models, by the English names that files and commands use."""

from blockbuddies.core.language import NC_
from blockbuddies.games.blocks.blueprint import OWN_BUILD, Rules

PAINT_NAMES = {
    "sky": NC_("block color", "Sky"),
    "mint": NC_("block color", "Mint"),
    "sun": NC_("block color", "Sun"),
    "berry": NC_("block color", "Berry"),
    "red": NC_("block color", "Red"),
    "orange": NC_("block color", "Orange"),
    "lime": NC_("block color", "Lime"),
    "forest": NC_("block color", "Forest"),
    "ocean": NC_("block color", "Ocean"),
    "plum": NC_("block color", "Plum"),
    "blossom": NC_("block color", "Blossom"),
    "sand": NC_("block color", "Sand"),
    "wood": NC_("block color", "Wood"),
    "white": NC_("block color", "White"),
    "stone": NC_("block color", "Stone"),
    "coal": NC_("block color", "Coal"),
    "grass": NC_("block color", "Grass"),
    "ice": NC_("block color", "Ice"),
}
MODEL_NAMES = {
    "Heart": NC_("model to build", "Heart"),
    "Flower": NC_("model to build", "Flower"),
    "Ice cream": NC_("model to build", "Ice cream"),
    "Tree": NC_("model to build", "Tree"),
    "Rocket": NC_("model to build", "Rocket"),
    "Boat": NC_("model to build", "Boat"),
    "Fish": NC_("model to build", "Fish"),
    "Duck": NC_("model to build", "Duck"),
    "Smiley": NC_("model to build", "Smiley"),
    "Dinosaur": NC_("model to build", "Dinosaur"),
    "Rainbow": NC_("model to build", "Rainbow"),
    "Butterfly": NC_("model to build", "Butterfly"),
    "House": NC_("model to build", "House"),
    "Train": NC_("model to build", "Train"),
    "Castle": NC_("model to build", "Castle"),
    "Car": NC_("model to build", "Car"),
    "Toadstool": NC_("model to build", "Toadstool"),
    "Bridge": NC_("model to build", "Bridge"),
    "Well": NC_("model to build", "Well"),
    # Translators: a steam locomotive.
    "Engine": NC_("model to build", "Engine"),
    "Lighthouse": NC_("model to build", "Lighthouse"),
    "Cottage": NC_("model to build", "Cottage"),
    "Galleon": NC_("model to build", "Galleon"),
    "Palace": NC_("model to build", "Palace"),
}


def model_name(rules: Rules) -> str:
    """A player's own build keeps its name, even if one of the game's models has the same."""
    name = rules.model.name
    return name if rules.level == OWN_BUILD else MODEL_NAMES.get(name, name)
