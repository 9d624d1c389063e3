"""All that the author of an island game needs. It is public, and docs/kit-reference.md lists it."""

from blockbuddies.components import Boost, Buttons, Clock, Dice, Score, Seat
from blockbuddies.components.island import (
    CELL,
    CELLS,
    EDGE,
    GRASS,
    HOLE,
    SIDE,
    SKY,
    Announcement,
    Appearance,
    Body,
    Brick,
    Camera,
    Carrying,
    Cell,
    Dash,
    Floating,
    Heading,
    Home,
    Immune,
    Marker,
    Plate,
    Position,
    Riding,
    Rooted,
    Scoreboard,
    Sign,
    Stack,
    Stars,
    Swimming,
    Team,
    Tide,
    Tile,
    Tumbling,
    Tuning,
    Velocity,
    Zone,
    cell_at,
    distance_from_middle,
    middle_of,
    scaled,
)
from blockbuddies.components.island.carts import Circuit, Progress
from blockbuddies.components.island.choices import FOUR_WAYS, Choice, Chose
from blockbuddies.components.island.compass import way_of
from blockbuddies.components.island.events import (
    Crashed,
    Dashed,
    Exploded,
    IslandEvent,
    Jumped,
    Landed,
    PickedUp,
    Shoved,
    Sparkled,
    Splashed,
    Threw,
)
from blockbuddies.components.island.football import Ball, Kicker
from blockbuddies.components.island.passing import Until
from blockbuddies.components.island.race import Finished
from blockbuddies.components.island.rhythm import Metronome
from blockbuddies.components.island.roles import NEXT_PHASE, TURN_PHASE, Role, TookRole, Turns
from blockbuddies.components.island.rounds import Rounds
from blockbuddies.components.island.toys import Toy
from blockbuddies.components.island.walking import Walking
from blockbuddies.components.secrets import Secret
from blockbuddies.core.color import rgb
from blockbuddies.core.commands import Command
from blockbuddies.core.events import Cue, Event
from blockbuddies.core.game import Feat, Game
from blockbuddies.core.language import N_, NC_, counted, plural
from blockbuddies.core.match import Match
from blockbuddies.core.shapes import Box, Shape, ball, disc
from blockbuddies.core.system import System, entities, every, maybe, query, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.core.world import Bundle
from blockbuddies.island.arena import Arena, at_least, require_flat_ground
from blockbuddies.island.bot import Intent, IslandBot
from blockbuddies.island.bot_buttons import BotButtons, stick_towards
from blockbuddies.island.build_needs import BuildNeeds
from blockbuddies.island.chance import in_a_row, ring, shuffled, spread
from blockbuddies.island.choosing_bot import Answer, ChoosingBot
from blockbuddies.island.controls import island_controls
from blockbuddies.island.course_bot import CourseBot
from blockbuddies.island.figurines import arrow_sign
from blockbuddies.island.game import Variant, island_game
from blockbuddies.island.rules import Amount, ArenaRules, Count, Delay, Duration, IslandRules
from blockbuddies.island.schedule import buddy, buddy_in_cart, rooted_buddy
from blockbuddies.island.teams import SIDE_OF_TEAM, TEAMS, deal_teams, score_for, team_at
from blockbuddies.island.toys import place_toy, place_toys
from blockbuddies.island.turns import taking_turns
from blockbuddies.island.twists import ALL_TWISTS
from blockbuddies.systems.island.arcs import upward_speed_for
from blockbuddies.systems.island.bubbles import CarryBubbles, put_in_bubble
from blockbuddies.systems.island.carry import PickUp, Throw, take_press
from blockbuddies.systems.island.choices import Choose, ShowWhoHasChosen, ask_to_choose, stop_asking
from blockbuddies.systems.island.control import boost_of, in_control
from blockbuddies.systems.island.drive import BumpCarts, Drive, Steer
from blockbuddies.systems.island.football import KeepOnPitch, PlayBalls, RollBalls, loose_ball
from blockbuddies.systems.island.laps import (
    FollowCircuit,
    ReturnToCircuit,
    circuit_of,
    degrees_on_circuit,
    place_on_circuit,
)
from blockbuddies.systems.island.passing import ClearAfterPhase
from blockbuddies.systems.island.race import EndAfterFirstFinish, PassCheckpoints, ReachGoal, finish_race
from blockbuddies.systems.island.rain import RainBricks
from blockbuddies.systems.island.roles import PassRole
from blockbuddies.systems.island.rounds import During, RunRounds, began, ended
from blockbuddies.systems.island.shove import bodies_near, knock_over, scatter, start_dash
from blockbuddies.systems.island.stacks import CollideWithStacks
from blockbuddies.systems.island.steer import lean_of, stick_of
from blockbuddies.systems.island.toys import toy_systems
from blockbuddies.systems.island.walking import Walk
from blockbuddies.systems.island.water import Rescue, Respawn, respawn
from blockbuddies.systems.timer import end_match

__all__ = [
    "ALL_TWISTS",
    "CELL",
    "CELLS",
    "EDGE",
    "FOUR_WAYS",
    "GRASS",
    "HOLE",
    "NC_",
    "NEXT_PHASE",
    "N_",
    "SIDE",
    "SIDE_OF_TEAM",
    "SKY",
    "TEAMS",
    "TURN_PHASE",
    "Amount",
    "Announcement",
    "Answer",
    "Appearance",
    "Arena",
    "ArenaRules",
    "Ball",
    "Body",
    "Boost",
    "BotButtons",
    "Box",
    "Brick",
    "BuildNeeds",
    "BumpCarts",
    "Bundle",
    "Buttons",
    "Camera",
    "CarryBubbles",
    "Carrying",
    "Cell",
    "Choice",
    "Choose",
    "ChoosingBot",
    "Chose",
    "Circuit",
    "ClearAfterPhase",
    "Clock",
    "CollideWithStacks",
    "Command",
    "Count",
    "CourseBot",
    "Crashed",
    "Cue",
    "Dash",
    "Dashed",
    "Delay",
    "Dice",
    "Drive",
    "Duration",
    "During",
    "EndAfterFirstFinish",
    "Event",
    "Exploded",
    "Feat",
    "Finished",
    "Floating",
    "FollowCircuit",
    "Game",
    "Heading",
    "Home",
    "Immune",
    "Intent",
    "IslandBot",
    "IslandEvent",
    "IslandRules",
    "Jumped",
    "KeepOnPitch",
    "Kicker",
    "Landed",
    "Marker",
    "Match",
    "Metronome",
    "PassCheckpoints",
    "PassRole",
    "PickUp",
    "PickedUp",
    "Plate",
    "PlayBalls",
    "Position",
    "Progress",
    "RainBricks",
    "ReachGoal",
    "Rescue",
    "Respawn",
    "ReturnToCircuit",
    "Riding",
    "Role",
    "RollBalls",
    "Rooted",
    "Rounds",
    "RunRounds",
    "Score",
    "Scoreboard",
    "Seat",
    "Secret",
    "Shape",
    "Shoved",
    "ShowWhoHasChosen",
    "Sign",
    "Sparkled",
    "Splashed",
    "Stack",
    "Stars",
    "Steer",
    "Swimming",
    "System",
    "Team",
    "Threw",
    "Throw",
    "Tick",
    "Tide",
    "Tile",
    "TookRole",
    "Toy",
    "Tumbling",
    "Tuning",
    "Turns",
    "Until",
    "Variant",
    "Velocity",
    "Walk",
    "Walking",
    "Zone",
    "arrow_sign",
    "ask_to_choose",
    "at_least",
    "ball",
    "began",
    "bodies_near",
    "boost_of",
    "buddy",
    "buddy_in_cart",
    "cell_at",
    "circuit_of",
    "counted",
    "deal_teams",
    "degrees_on_circuit",
    "disc",
    "distance_from_middle",
    "end_match",
    "ended",
    "entities",
    "every",
    "finish_race",
    "in_a_row",
    "in_control",
    "island_controls",
    "island_game",
    "knock_over",
    "lean_of",
    "loose_ball",
    "maybe",
    "middle_of",
    "place_on_circuit",
    "place_toy",
    "place_toys",
    "plural",
    "put_in_bubble",
    "query",
    "require_flat_ground",
    "respawn",
    "rgb",
    "ring",
    "rooted_buddy",
    "scaled",
    "scatter",
    "score_for",
    "shuffled",
    "spread",
    "start_dash",
    "stick_of",
    "stick_towards",
    "stop_asking",
    "take_press",
    "taking_turns",
    "team_at",
    "the",
    "ticks",
    "toy_systems",
    "upward_speed_for",
    "way_of",
]
