"""A walk through every layout, sheet and picker of the page."""

from blockbuddies.controls.phone.types import CodeAnswer
from blockbuddies.storage.codes import CHANGED
from tests.phone.handset import show_on
from tests.phone.pages import ISLAND, LAYOUTS, NAME_TAKEN, SHEETS, told


def every_layout(server, phone, changed=lambda page: page):
    """Shows each in turn, and gives its name."""

    def show(page):
        show_on(server, phone, changed(page))

    for name, page in LAYOUTS.items():
        show(page)
        yield name
    for name, page in SHEETS.items():
        show(page)
        phone.tap("My buddy")
        yield name
        show(told(page, answers=1))
        phone.tap("Leave the party", "Color")
        show(told(page, answers=2, objection=NAME_TAKEN))
        yield f"{name}, refused"
        phone.tap("Done")
    show(ISLAND)
    phone.tap("My buddy", "Share")
    yield "sheet of codes"
    show(told(ISLAND, code=CodeAnswer("refused", CHANGED)))
    yield "sheet of codes, refused"
    phone.tap("Done")
    for name, picker in (("workshop", "pieces"), ("workshop", "corner"), ("course workshop", "pieces")):
        show(LAYOUTS[name])
        phone.click(picker)
        yield f"{name}'s picker of {picker}"
        phone.click("Back")
