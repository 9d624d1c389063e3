"""The sheet that changes a buddy opens on every page of a party, and gives one clear answer each time."""

import pytest

from blockbuddies.controls.phone.protocol import MOST_PIECES, PIECE_LETTERS, pieces_of
from blockbuddies.controls.phone.types import Chose, CodeAnswer, Named, SentPiece
from blockbuddies.storage.codes import LONGEST_CODE
from tests.phone.fit import SMALLEST
from tests.phone.pages import ISLAND, NAME_TAKEN, PARTY_LAYOUTS, PEOPLE, RESULT, told, who_are_you

pytestmark = pytest.mark.xdist_group("the phone page")


def type_name(phone, name):
    phone.tab.focus("input")
    phone.tab.keyboard.insert_text(name)


def refusal_on(phone):
    return phone.tab.locator(".refused:visible").all_inner_texts()


def test_it_works_on_every_page_that_has_a_player(phone, show, heard):
    for name, page in PARTY_LAYOUTS.items():
        if "leave" in page.buttons:
            show(page)
            phone.tap("My buddy", "Hat", "Done")
            assert heard() == [Chose(1, "hat")], name


def test_done_waits_for_the_answer_and_a_name_that_is_refused_twice_says_so_twice(phone, show, heard):
    show(RESULT)
    phone.tap("My buddy")
    for answers in (1, 2):
        type_name(phone, "Wilhelmina")
        phone.tap("Done")
        assert heard() == [Named(1, "Wilhelmina")]
        assert phone.has("Done")
        phone.tab.evaluate("document.querySelector('.refused')?.classList.add('seen')")
        show(told(RESULT, answers=answers, objection=NAME_TAKEN))
        assert refusal_on(phone) == [NAME_TAKEN]
        assert not phone.shows(".seen")
    type_name(phone, "Mina")
    phone.tap("Done")
    show(told(RESULT, answers=3, name="Mina"))
    assert not phone.has("Done")
    assert "Mina" in phone.tab.inner_text("main")


def test_a_refused_color_says_why_until_the_next_answer_or_visit(phone, show):
    show(RESULT)
    phone.tap("My buddy", "Color")
    show(told(RESULT, answers=1, objection="Every other color is taken."))
    assert refusal_on(phone) == ["Every other color is taken."]
    phone.tap("Done", "My buddy")
    assert not refusal_on(phone)
    phone.tap("Color")
    show(told(RESULT, answers=2, objection="Every other color is taken."))
    phone.tap("Hat")
    show(told(RESULT, answers=3))
    assert not refusal_on(phone)
    assert phone.has("Done")


def test_a_slow_answer_does_not_shut_anyone_in_and_is_still_shown(phone, show):
    show(ISLAND)
    phone.tap("My buddy")
    type_name(phone, "Wilhelmina")
    phone.tap("Done", "Done")
    assert phone.has("stick 1")
    show(told(ISLAND, answers=1, objection=NAME_TAKEN))
    assert refusal_on(phone) == [NAME_TAKEN]


def test_an_old_refusal_never_opens_it(phone, show, heard):
    refused = told(ISLAND, answers=4, objection=NAME_TAKEN)
    show(refused)
    phone.tab.reload()
    heard(2)
    show(refused)
    assert not phone.has("Done")
    show(who_are_you(["free"]))  # which counts no answers
    show(refused)
    assert not phone.has("Done")


@pytest.mark.parametrize("size", SMALLEST)
def test_eight_remembered_names_can_each_be_tapped(phone, show, heard, size):
    phone.turn(size)
    show(told(RESULT, names=PEOPLE))
    phone.tap("My buddy", *PEOPLE)
    assert heard(8) == [Named(1, name) for name in PEOPLE]
    show(told(RESULT, answers=8, name=PEOPLE[-1]))
    assert phone.tab.inner_text(".taken") == f"You are {PEOPLE[-1]} now."


def test_a_code_that_is_pasted_or_taken_outlasts_a_visit_to_another_app(server, phone, show, heard):
    def leave_and_return():
        for hidden in ("true", "false"):
            phone.tab.evaluate(
                f"Object.defineProperty(document, 'hidden', {{ value: {hidden}, configurable: true }});"
                "document.dispatchEvent(new Event('visibilitychange'))"
            )
        heard(2)
        show(ISLAND)

    show(ISLAND)
    phone.tap("My buddy", "Share")
    phone.tab.fill("textarea", "BBV1X")
    show(told(ISLAND, code=CodeAnswer("waiting", "Wait")))
    leave_and_return()
    assert (refusal_on(phone), phone.tab.input_value("textarea")) == (
        ["The connection broke. Try again."],
        "BBV1X",
    )
    server.give(1, longest := "AB" * (MOST_PIECES * PIECE_LETTERS // 2))
    phone.tab.wait_for_selector('[data-key="Copy"]')
    leave_and_return()
    assert (phone.has("Copy"), phone.tab.input_value("textarea")) == (True, longest)


def test_the_longest_code_goes_in_pieces_and_a_longer_one_is_refused_unsent(phone, show, heard):
    longest = "A" * (MOST_PIECES * PIECE_LETTERS)
    assert len(longest) > LONGEST_CODE + 100
    show(ISLAND)
    phone.tap("My buddy", "Share")
    for text in (f"{longest}B", longest):
        phone.tab.fill("textarea", text)
        phone.tap("Send")
    assert refusal_on(phone) == ["The code is too large"]
    assert heard(MOST_PIECES) == [SentPiece(1, *piece) for piece in pieces_of(longest)]
