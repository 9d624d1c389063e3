"""Random actions from everyone, with homes that die and come back.

`PARTY_MINUTES=60 pytest tests/party/test_machine.py` runs it unseeded for that long.
"""

import os
import time
from collections import Counter
from contextlib import suppress

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from blockbuddies.catalog import GAMES
from blockbuddies.core.buddies import COLORS, HATS, MOST_PLAYERS, Buddy
from blockbuddies.core.game import MAP
from blockbuddies.net import messages
from blockbuddies.party import actions
from blockbuddies.party.actions import Actor, Role
from blockbuddies.party.advance import advance, open_party
from blockbuddies.party.cup.cup import Cup
from blockbuddies.party.cup.scoring import showings
from blockbuddies.party.lineups import chosen_rules, setup_of
from blockbuddies.party.pages import page_for
from blockbuddies.party.players import home_of, player_id
from blockbuddies.party.refusals import RefusedError
from blockbuddies.party.screens import screen_for
from blockbuddies.party.state import Island, Playing, Podium, Practice, Result, is_consistent
from blockbuddies.storage.rules import rules_for
from tests.helpers import MODES

HOST, *GUESTS = HOMES = [f"{number:016x}" for number in range(1, 5)]
PROGRAM, COMPUTER = Actor(Role.PROGRAM, HOST), Actor(Role.COMPUTER, HOST)
LAST_LEVEL = GAMES["adventure"].mode("classic").options.levels

homes = st.sampled_from([HOST, *HOMES])
local_ids = st.integers(0, 4).map("{:016x}".format)
# Few names, since every home calls its first player Fox.
buddies = st.builds(
    Buddy,
    st.sampled_from(["Fox", "fox", "Fox 2", "Panda", "W" * 12]),
    *map(st.sampled_from, (list(COLORS), HATS[:2])),
)
picks = st.integers(0, 7)
HOSTS_CHOICES = st.sampled_from(
    [
        *[actions.GoOn()] * 6,
        *(actions.StartCup("short"), actions.StartCup("short", ("sumo", "paint", "towers", "crumble"))),
        actions.StartCup("short", tuple(sorted(set(GAMES) - {"tag", "blocks"}))),
        *(actions.GoBack(), actions.Restart(), actions.Excuse()),
        *(actions.ShelveCup(), actions.ResumeCup(), actions.DropCup()),
        *(actions.PlayLevel("adventure", level) for level in (MAP, 1, LAST_LEVEL, LAST_LEVEL + 1)),
        actions.PlayLevel("tag"),
    ]
) | st.sampled_from(MODES).map(lambda mode: actions.PlayOne(*mode))


def earned(cup):
    """Each id's points from matches."""
    return Counter(
        {p.id: sum(each.points for each in showings(i, cup.played)) for i, p in enumerate(cup.players)}
    )


SEEN = Counter()  # how often each phase was reached


class Evening(RuleBasedStateMachine):
    """It keeps its own list of who should be there, and its own ledger of their points."""

    @initialize(seed=st.integers(0, 99), crowd=st.integers(0, 7), guests=st.integers(0, 3))
    def open(self, seed, crowd, guests):
        self.party, self.people, self.ledgers, self.bots = open_party(HOST, seed), set(), {}, 0
        for home in GUESTS[:guests]:
            self.connect(home)
        for number in range(crowd):
            self.join(
                HOMES[number % (guests + 1)],
                f"{number // (guests + 1) % 5:016x}",
                Buddy("Fox", "red", "cap"),
                True,
            )
        if seed % 2:
            self.choose(actions.StartCup("short"), Role.PAD)
        elif seed % 3 == 1:
            self.choose(actions.PlayLevel("adventure", 1), Role.PAD)

    def take(self, action, by):
        """Returns whether it was allowed. Nobody's action changes another home's buddy or presence."""
        if by.role is Role.GUEST and by.home not in self.party.homes:
            return False
        before = self.party
        try:
            self.party = advance(before, action, by, GAMES)
        except RefusedError:
            return False
        if isinstance(before.phase, Podium) and isinstance(self.party.phase, Island):
            self.people -= {each.id for each in before.people if each.presence == "excused"}
        assert self.party == advance(before, action, by, GAMES)
        for was in before.people if isinstance(action, actions.PlayerAction) else ():
            now = self.party.player(was.id)
            if was.id not in (action.player, getattr(action, "new_id", "")):
                assert (now.own_buddy, now.name, now.boost) == (was.own_buddy, was.name, was.boost)
                assert now.buddy.color == was.buddy.color or not was.keeps_color
        if (was := before.lineup) and was.level is not None and (now := self.party.lineup):
            self.check_seats(was, now, action)
        SEEN[type(self.party.phase).__name__] += 1
        return True

    def check_seats(self, was, now, action):
        """During a level nobody who is at the party loses their seat, and none passes to another home."""
        if was.number != now.number:
            here = [each.id for each in self.party.people if each.presence == "here"]
            assert all(map(now.seat_of, here[:4]))
            return
        for before, after in zip(was.seats, now.seats[: len(was.seats)], strict=True):
            assert before.home == after.home
            assert before.id == after.id or not self.party.player(before.id), action
        assert all(each.home == HOST for each in now.seats[len(was.seats) :])

    def by(self, home):
        return Actor(Role.PHONE if home == HOST else Role.GUEST, home)

    def someone(self, pick):
        players = self.party.players
        return players[pick % len(players)].id if players else player_id(HOST, "0" * 16)

    @rule(home=homes, local_id=local_ids, buddy=buddies, keeps=st.booleans())
    def join(self, home, local_id, buddy, keeps):
        id = player_id(home, local_id)
        if self.take(actions.Join(id, buddy, keeps_color=keeps), self.by(home)):
            self.people.add(id)
            assert self.party.player(id).presence == "here"
        else:
            assert len(self.people) == MOST_PLAYERS or home not in (HOST, *self.party.homes)

    @rule(buddy=buddies)
    def add_bot(self, buddy):
        self.bots += 1
        self.take(actions.AddBot(player_id(HOST, f"b{self.bots:015x}"), buddy), COMPUTER)

    @rule(pick=picks, removed=st.booleans())
    def leave(self, pick, removed):
        id = self.someone(pick)
        action, by = (actions.Remove(id), COMPUTER) if removed else (actions.Leave(id), self.by(home_of(id)))
        if self.take(action, by):
            self.people.discard(id)

    @rule(
        pick=picks,
        buddy=buddies,
        what=st.sampled_from(["away", "color", "hat", "ready", "ready", "ready", "vote"]),
    )
    def change(self, pick, buddy, what):
        id, number = self.someone(pick), self.party.lineup.number if self.party.lineup else 0
        options = {
            "away": actions.GoAway(id),
            "color": actions.Dress(id, color=buddy.color),
            "hat": actions.Dress(id, hat=buddy.hat),
            "ready": actions.Ready(id, number),
            "vote": actions.Vote(id, self.party.matches, pick % 5 - 1),
        }
        self.take(options[what], self.by(home_of(id)))

    @rule(pick=picks, local_id=local_ids, buddy=buddies)
    def rename(self, pick, local_id, buddy):
        """Their points go with them, unless they turn out to be someone whom the party knows already."""
        old, party = self.someone(pick), self.party
        new = player_id(home_of(old), local_id)
        entries = (entry for cup in (party.cup, party.saved_cup) if cup for entry in cup.players)
        known = new in {
            each.id for each in (*party.players, *entries, *(party.lineup.seats if party.lineup else ()))
        }
        if old in self.people and self.take(actions.Rename(old, new, buddy), self.by(home_of(old))):
            self.people = self.people - {old} | {new}
            if party.cup and not known:
                ledger = self.ledgers.setdefault(party.cup.id, Counter())
                ledger[new] = ledger.pop(old, 0)

    @rule(pick=picks, home=st.sampled_from(GUESTS), buddy=buddies, action=HOSTS_CHOICES)
    def overstep(self, pick, home, buddy, action):
        id = self.someone(pick)
        assert not self.take(action, self.by(home))
        if home_of(id) != home:
            own = player_id(home, "0" * 16)
            for posing in (
                actions.Join(id, buddy),
                actions.Leave(id),
                actions.Rename(own, id, buddy),
                actions.GoAway(id),
            ):
                assert not self.take(posing, self.by(home))

    @rule(action=HOSTS_CHOICES, role=st.sampled_from([Role.COMPUTER, Role.PAD, Role.PHONE]))
    def choose(self, action, role):
        asleep = {each.id for each in self.party.people if each.presence != "here"}
        saved, room = self.party.saved_cup, MOST_PLAYERS - len(self.party.players)
        if not self.take(action, Actor(role, HOST)):
            return
        if isinstance(action, actions.ShelveCup):
            self.people -= asleep
        if isinstance(action, actions.ResumeCup):
            theirs = {each.id for each in saved.players if each.here and each.kind == "human"}
            back = theirs & {each.id for each in self.party.people}
            assert back == theirs or room < len(saved.present)
            self.people |= back

    @rule(scores=st.lists(st.integers(0, 3), min_size=8, max_size=8), times=st.integers(1, 4))
    def play(self, scores, times):
        for _ in range(times):
            if isinstance(self.party.phase, Playing):
                self.finish(scores)
            else:
                self.take(actions.GoOn(), COMPUTER)

    def finish(self, scores):
        lineup, cup = self.party.lineup, self.party.cup
        scores = scores[: len(lineup.seats)]
        absent = [
            seat for seat, each in enumerate(lineup.seats, 1) if each.is_person and each.presence != "here"
        ]
        assert self.take(
            actions.Finish(lineup.number, tuple(scores), {("jumps", 1): 2}, tuple(absent)), PROGRAM
        )
        if lineup.in_cup:
            each, ledger = cup.next_fixture.points_each, self.ledgers.setdefault(cup.id, Counter())
            for seat, (player, own) in enumerate(zip(lineup.seats, scores, strict=True), start=1):
                against = each * sum(own > other for other in scores) + each // 2 * (scores.count(own) - 1)
                ledger[player.id] += (
                    0 if seat in absent else each * own if cup.next_fixture.cooperative else against
                )

    @rule(home=st.sampled_from(GUESTS))
    def connect(self, home):
        assert self.take(actions.HomeCame(home, HOMES.index(home)), PROGRAM)

    @rule(home=st.sampled_from(GUESTS), for_good=st.booleans())
    def lose_a_guest(self, home, for_good):
        assert self.take((actions.HomeLeft if for_good else actions.HomeLost)(home), PROGRAM)
        self.people -= {id for id in self.people if for_good and home_of(id) == home}
        assert all(each.presence != "here" for each in self.party.people if each.home == home)

    @rule(seed=st.integers(100, 10**6))
    def kill_the_host(self, seed):
        """It comes back with nothing but its saved cup."""
        cup = self.party.cup or self.party.saved_cup
        saved = cup and msgspec.json.decode(msgspec.json.encode(cup), type=Cup)
        self.party = open_party(HOST, seed + len(self.ledgers) * 10**6, saved)
        entries = saved.players if saved and not saved.finished else ()
        self.people = {each.id for each in entries if each.here and each.kind == "human"}

    @rule()
    def a_game_fails(self):
        if self.party.lineup and len(self.party.broken) < 3:
            assert self.take(actions.SkipGame(self.party.lineup.game), PROGRAM)

    @invariant()
    def nobody_is_lost_or_doubled(self):
        players = self.party.players
        assert sorted(each.id for each in self.party.people) == sorted(self.people)
        assert len({each.name.casefold() for each in players}) == len(players) <= MOST_PLAYERS
        assert len({each.buddy.color for each in players}) == len(players)

    @invariant()
    def points_follow_their_owner(self):
        for cup in filter(None, (self.party.cup, self.party.saved_cup)):
            assert +earned(cup) == +self.ledgers.get(cup.id, Counter())
        if isinstance(self.party.phase, Practice | Playing) and self.party.lineup.in_cup:
            cup = self.party.cup
            assert [cup.players[i].id for i in cup.next_fixture.players] == [
                e.id for e in self.party.lineup.seats
            ]

    @invariant()
    def a_campaign_has_four_seats_for_people_and_keeps_nobody_at_home_from_a_free_one(self):
        party, lineup = self.party, self.party.lineup
        if not lineup or lineup.level is None:
            assert not (lineup and GAMES[lineup.game].campaign)
            return
        assert not isinstance(party.phase, Practice)
        assert MAP <= lineup.level <= LAST_LEVEL
        assert all(each.is_person for each in lineup.seats)
        setup = setup_of(lineup, rules_for(GAMES[lineup.game], lineup.mode), GAMES)
        assert setup.seats == ("human",) * 4
        if isinstance(party.phase, Playing) and len(lineup.seats) < 4:
            assert all(lineup.seat_of(e.id) for e in party.people if (e.home, e.presence) == (HOST, "here"))

    @invariant()
    def every_home_and_phone_can_show_it(self):
        party, state = self.party, messages.State(self.party, HOST, 0)
        assert is_consistent(party)
        assert messages.read(messages.encode(state), messages.FROM_HOST) == state
        if lineup := party.lineup:
            setup_of(lineup, rules_for(GAMES[lineup.game], lineup.mode, chosen_rules(lineup, GAMES)), GAMES)
            assert len({each.id for each in lineup.seats}) == len(lineup.seats)
        for player in party.people:
            in_play = isinstance(party.phase, Playing) and screen_for(party, player.home).kind == "match"
            assert page_for(party, player.id, GAMES).hint or (in_play and lineup.seat_of(player.id))

    def teardown(self):
        """From any state a phone alone can lead whoever is there to the end of the cup, and to the island."""
        party, phone = self.party, Actor(Role.PHONE, HOST)
        for step in range(400):
            if isinstance(party.phase, Island) and not party.cup:
                return
            if party.lineup and party.lineup.level is not None:
                party = advance(party, actions.GoBack(), phone, GAMES)
                continue
            if isinstance(party.phase, Playing):
                scores = tuple(range(len(party.lineup.seats)))
                party = advance(party, actions.Finish(party.lineup.number, scores), PROGRAM, GAMES)
                assert isinstance(party.phase, Result)
            if len(party.players) < 2:
                bot = actions.AddBot(player_id(HOST, f"c{step:015x}"), Buddy("Bolt", "red", "cap"))
                party = advance(party, bot, phone, GAMES)
                continue
            if isinstance(party.phase, Practice):
                party = self.all_are_ready(party)
            with suppress(RefusedError):
                party = advance(party, actions.GoOn(), phone, GAMES)
            SEEN["finished"] += isinstance(party.phase, Podium)
        raise AssertionError(f"it is stuck in {party.phase}")

    def all_are_ready(self, party):
        """Then the match starts by itself, once those who are away have been excused."""
        party = advance(party, actions.Excuse(), Actor(Role.PHONE, HOST), GAMES)
        awaited = party.awaited
        for player in awaited:
            party = advance(party, actions.Ready(player.id, party.lineup.number), self.by(player.home), GAMES)
        assert isinstance(party.phase, Playing) or not awaited
        return party


def test_someone_drops_into_a_level_which_chance_seldom_brings_about():
    evening = Evening()
    evening.open(seed=4, crowd=1, guests=0)
    evening.join(HOST, "1" * 16, Buddy("Panda", "sky", "cap"), True)
    assert (evening.party.lineup.level, len(evening.party.lineup.seats)) == (1, 2)
    evening.a_campaign_has_four_seats_for_people_and_keeps_nobody_at_home_from_a_free_one()
    evening.teardown()


def test_nobody_is_lost_doubled_or_swapped_and_the_party_can_always_go_on():
    run_state_machine_as_test(Evening, settings=settings(max_examples=200, stateful_step_count=80))
    # Hypothesis draws on the constants of whatever modules other tests have imported, so even a seeded run
    # varies. Ask only for what every run has dozens of times.
    phases = {"Welcome", "Island", "Voting", "Practice", "Playing", "Result", "Standings", "finished"}
    assert phases <= {phase for phase, times in SEEN.items() if times}

    end = time.monotonic() + 60 * float(os.environ.get("PARTY_MINUTES", 0))
    while time.monotonic() < end:
        run_state_machine_as_test(
            Evening, settings=settings(derandomize=False, max_examples=100, stateful_step_count=150)
        )
        print(dict(SEEN), flush=True)
