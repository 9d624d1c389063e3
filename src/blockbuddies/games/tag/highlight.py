from blockbuddies.core.match import Match


def deciding_tag(match: Match) -> int | None:
    return None
