"""What a home is told as the party changes, where the screen would not show it by itself."""

from collections.abc import Iterator

from blockbuddies.core.language import N_
from blockbuddies.party.state import Party


def news(before: Party, after: Party, home: str) -> Iterator[str]:
    for was in before.players:
        now = after.player(was.id)
        if now and now.buddy.color != was.buddy.color and now.own_buddy == was.own_buddy:
            yield N_("{name} has swapped colors with another player.", name=now.name)
        renamed = len(after.people) >= len(before.people)
        if not now and not renamed and was.is_person and was.home != home:
            yield N_("{name} has left the party.", name=was.name)
