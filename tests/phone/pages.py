"""A page for every layout."""

from msgspec.structs import replace

from blockbuddies.catalog import GAMES
from blockbuddies.controls.phone.layout import layout_of
from blockbuddies.controls.phone.types import Layout, Page, PageSeat, PartyPage, Piece, Shape, Tools
from blockbuddies.core.language import NC_
from blockbuddies.games.black.levels import ALL_LEVELS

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


def with_tools(page):
    tools = Tools("#2fd9ff", NC_("building piece", "Window"), ("mirror",))
    return replace(page, seats=tuple(replace(seat, tools=tools) for seat in page.seats))


LONGEST_HINT = max(
    (hint for stages in ALL_LEVELS for stage in stages for hint in (stage.nudge, stage.rule)), key=len
)
QUESTION = "Leave without saving? The disk is full, and the last 25 blocks would be lost for good."
CUP = with_long_names(page_of("quicktag", "you", "free", "taken", "free", playing=False))
BUDDY = (Piece(0, -1, 1, 1, 0.2, 0, "#2be2ff", outlined=True, cut=0),)
ISLAND = page_for(
    "sumo", True, seats=CUP.seats[:1], buttons=("hat", "leave"), party=PartyPage("island", BUDDY)
)
PRACTICE = replace(ISLAND, party=PartyPage("practice", BUDDY))
EIGHT_FREE = Page(
    seating=True, seats=tuple(PageSeat(number, "Fox", "#ff9324", 0, "free") for number in range(1, 9))
)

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
    "black": PUZZLE,
    "black at first": replace(
        PUZZLE, title="28. Counterweights", buttons=("Restart", "Hint"), advice=LONGEST_HINT
    ),
    "black won": page_for("black", prompt="Level 12 solved in 15 moves"),
    "waiting": page_for(
        "tag", seats=page_of("tag", "you", "taken").seats, prompt=f"Waiting for {'W' * 12}'s phone"
    ),
    "question": replace(CUP, prompt=QUESTION),
    "hub question": Page(prompt=QUESTION),
    "black menu": page_for("black"),
}
