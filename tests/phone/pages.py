"""A page for every layout."""

from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.components.blocks import PAINTS
from blockbuddies.controls.phone.layout import layout_of
from blockbuddies.controls.phone.types import Layout, Page, PageSeat, PartyPage, Piece, Shape, Tools
from blockbuddies.core.buddies import COLORS
from blockbuddies.core.color import css
from blockbuddies.core.language import N_, counted, joined
from blockbuddies.core.pieces import PIECES
from blockbuddies.core.words import listed, ordinal
from blockbuddies.games.black.levels import ALL_LEVELS
from blockbuddies.games.black.ui.hud import standing
from blockbuddies.games.blocks.course.plot import PLOT
from blockbuddies.games.blocks.course.toy_looks import opened_by
from blockbuddies.games.blocks.ui import phone_tools
from blockbuddies.island.lobby import LOBBY

NAMES = {
    "blocks": (("P1", "#2be2ff"), ("P2", "#ff9324")),
    "tag": (("Red", "#ff4d5a"), ("Blue", "#5b8cff")),
    "quicktag": (("P1", "#ff4d5a"), ("Wilhelmina", "#35e070"), ("P3", "#a877ff"), ("P4", "#ffd42e")),
}


def page_for(game, *fields, **named):
    return Page(game, *fields, **named, layout=layout_of(GAMES[game]))


def page_of(game, *holders, playing=True):
    seats = tuple(
        PageSeat(number, name, color, 3 * number, holder, "mint")
        for number, ((name, color), holder) in enumerate(zip(NAMES[game], holders, strict=False), 1)
    )
    return page_for(game, playing, not playing, seats)


PUZZLE = page_for(
    "black",
    playing=True,
    title="1. Dominoes",
    advice="A tap flips a tile and its four neighbours. Chase the white ones down, one row at a time.",
    buttons=("Undo", "Restart", "Hint", "Show a move", "Skip"),
    shapes=(
        Shape("box", 1, (-250, -250, 400, 400, 40, 0, 0)),
        Shape("words", 0, (-250, -250, 200), "7"),
        Shape("box", 0.5, (250, -250, 300, 300, 40, 0.4, 12)),
        Shape("polygon", 1, (-450, 450, -250, 50, -50, 450)),
        Shape("box", 0.5, (250, 250, 400, 400, 200, 0, 0)),
    ),
    move=(-250, 300, 0, 0, 250, -250),
    other_moves=((250, 250),),
)


def with_long_names(page):
    names = ("W" * 12, "<script>", "שלום 🙂", "Grandpa Joe")
    return replace(page, seats=tuple(replace(seat, name=names[seat.number - 1]) for seat in page.seats))


def with_bricks(page, bricks):
    return replace(page, seats=tuple(replace(seat, bricks=bricks) for seat in page.seats))


def with_tools(page, *on, course=False):
    paints, toys = (PLOT.paints, tuple(opened_by(999))) if course else (PAINTS, ())
    stock = phone_tools._stock(tuple(paints), PIECES, toys, course)
    held = stock.pieces[-1 if course else PIECES.index("window")]
    tools = Tools("#2fd9ff", held.label, ("mirror", *on), held)
    page = replace(page, stock=stock, buttons=(*page.buttons, *[phone_tools.FROM_THE_START] * course))
    return replace(page, seats=tuple(replace(seat, tools=tools) for seat in page.seats))


LONGEST_HINT = max(
    (hint for stages in ALL_LEVELS for stage in stages for hint in (stage.nudge, stage.rule)), key=len
)
QUESTION = "Leave without saving? The disk is full, and the last 25 blocks would be lost for good."
CUP = with_long_names(page_of("quicktag", "you", "free", "taken", "free", playing=False))
BUDDY = (Piece(0, -1, 1, 1, 0.2, 0, "#2be2ff", outlined=True, cut=0),)
EIGHT_FREE = Page(
    seating=True, seats=tuple(PageSeat(number, "Fox", "#ff9324", 0, "free") for number in range(1, 9))
)
PEOPLE = ("Ana", "Bo", "Wilhelmina", "Grandpa Joe", "Maximilian", "さくら", "Zoë", "Christabelle")
ANA = PageSeat(1, "Ana", "#5fe8ff", 3, "you")
CHANGES = ("color", "hat", "boost", "leave", "take_code")
SITTING_OUT = N_("You sit this one out. Cheer them on!")
NAME_TAKEN = N_("{name} is already here. Choose another name.", name="Wilhelmina")
TAP_READY = N_("Practice: tap Ready")


def told(page, **fields):
    """The same page, with other news of the party."""
    return replace(page, party=replace(page.party, **fields))


def in_party(page, stage, seats=(ANA,), **fields):
    party = PartyPage(stage, BUDDY, name=ANA.name, color=ANA.color, **fields)
    return replace(page, seats=seats, buttons=CHANGES, party=party)


def between_matches(page, status, hint):
    return in_party(replace(page, prompt=joined(". ", (status, hint))), "between", status=status, hint=hint)


def practice_of(game, **named):
    return in_party(page_for(game, playing=True), "practice", hint=TAP_READY, **named)


def when_ready(practice, awaited=PEOPLE[1:3]):
    status = N_("You are ready") if practice.seats else SITTING_OUT
    return told(practice, ready=True, status=status, hint=N_("Waiting for {names}", names=listed(awaited)))


def match_of(practice):
    return told(practice, stage="match", status="", hint="", ready=False)


def maybe_mistaken(page):
    return replace(page, buttons=(*page.buttons, "not_me"))


def who_are_you(holders, buttons=("join",)):
    looks = zip(PEOPLE, COLORS.values(), holders, strict=False)
    seats = (
        PageSeat(n, name, css(color), 0, holder) for n, (name, (color, _), holder) in enumerate(looks, 1)
    )
    return Page(seating="free" in holders, seats=tuple(seats), buttons=buttons, party=PartyPage("match"))


ISLAND = in_party(
    Page(layout=layout_of(LOBBY)), "island", hint=N_("Run about! Tap Start when everyone is here")
)
RESULT = between_matches(
    page_for("sumo"),
    joined(": ", (N_("You came {place}", place=ordinal(2)), "+4")),
    N_("Tap Start to go on"),
)
STANDINGS = between_matches(
    Page(title="Party Cup"),
    counted(
        "You are {place}, with {count} point", "You are {place}, with {count} points", 12, place=ordinal(2)
    ),
    joined(" ", (N_("Next: {game}.", game=GAMES["train"].title), N_("Tap Start to go on"))),
)
PAUSED = in_party(page_for("sumo", prompt=N_("Paused")), "match")
PRACTICES = {
    "stick": practice_of("castles"),
    "rocker": practice_of("tag"),
    "blocks": practice_of("blocks"),
    "workshop": with_tools(practice_of("blocks")),
    "onlooker": practice_of("sumo", seats=()),
}
PARTY_LAYOUTS = {
    "island": ISLAND,
    "island in a cup": maybe_mistaken(told(ISLAND, status=STANDINGS.party.status, name="W" * 12)),
    **{f"{name} practice": page for name, page in PRACTICES.items()},
    **{f"{name} practice, not me": maybe_mistaken(page) for name, page in PRACTICES.items()},
    **{f"{name} ready": maybe_mistaken(when_ready(page)) for name, page in PRACTICES.items()},
    **{f"{name} first ready": when_ready(page, PEOPLE[1:]) for name, page in PRACTICES.items()},
    **{f"{name} match": match_of(page) for name, page in PRACTICES.items() if page.seats},
    "sitting out": told(
        match_of(PRACTICES["onlooker"]), status=SITTING_OUT, hint=N_("You play from the next match")
    ),
    "result": RESULT,
    "standings": maybe_mistaken(told(STANDINGS, may_start=False)),
    "party paused": PAUSED,
    "party question": replace(PAUSED, prompt=QUESTION),
    "party menu": replace(PAUSED, prompt=""),
    "who are you": who_are_you(["free"] * 8),
    "who are you, of two": who_are_you(["taken", "free", "free"]),
    "join": who_are_you(["taken"]),
    "full": who_are_you(["taken"] * 8, buttons=()),
}
# With the sheet open over them.
SHEETS = {"sheet": ISLAND, "sheet with names": maybe_mistaken(told(RESULT, name="Fox", names=PEOPLE))}

LAYOUTS = {
    "hub": Page(),
    "cup": replace(CUP, game="", title="Party Cup", layout=Layout()),
    "cup blocks": with_long_names(page_of("blocks", "you", "you")),
    "cup tag": with_long_names(page_of("quicktag", "you", "you")),
    "joining": page_of("blocks", "free", "free", playing=False),
    "joined": page_of("quicktag", "you", "free", "taken", "free", playing=False),
    "paused": page_for("tag", seats=page_of("tag", "you", "you").seats),
    "onlooker": page_of("tag", "taken", "free"),
    "blocks": page_of("blocks", "you", "you"),
    "tag alone": page_of("tag", "you", "taken"),
    "tag shared": page_of("tag", "you", "you"),
    "quicktag alone": page_of("quicktag", "taken", "you"),
    "quicktag shared": page_of("quicktag", "you", "you"),
    "gold rush": with_bricks(page_of("blocks", "you", "you"), 7),
    "workshop": with_tools(page_of("blocks", "you", "you")),
    "workshop filling": with_tools(page_of("blocks", "you", "taken"), "corner"),
    "course workshop": with_tools(page_of("blocks", "you", "you"), course=True),
    "tag for two": page_of("tag", "you", "you", playing=False),
    "black": PUZZLE,
    "black at first": replace(
        PUZZLE,
        title="28. Counterweights",
        buttons=("Restart", "Hint"),
        advice=LONGEST_HINT,
        standing=standing(2, 3, 12),
    ),
    "black won": page_for("black", prompt="Level 12 solved in 15 moves"),
    "waiting": page_for(
        "tag", seats=page_of("tag", "you", "taken").seats, prompt=f"Waiting for {'W' * 12}'s phone"
    ),
    "question": replace(CUP, prompt=QUESTION),
    "hub question": Page(prompt=QUESTION),
    "black menu": page_for("black"),
    "eight free": EIGHT_FREE,
} | PARTY_LAYOUTS
