"""At a party, no one player can skip what the others are watching."""

from blockbuddies.app.shell import Shell
from blockbuddies.core.language import N_, joined
from blockbuddies.core.words import listed


class SkipVote:
    def __init__(self, shell: Shell, in_every_home: bool = False) -> None:
        """A host cannot skip what is shown `in_every_home` while it has visitors."""
        self._shell, self._in_every_home, self._asked = shell, in_every_home, set[str]()

    @property
    def needed(self) -> bool:
        return bool(self._shell.players and len(self._shell.players.awake) > 1)

    def ask(self) -> bool:
        """Count the press that is being carried out. Returns whether all in this home have now asked."""
        ui, awake = self._shell.ui, self._shell.players.awake if self._shell.players else {}
        if self._in_every_home and self._has_visitors():
            ui.refuse(N_("The other homes are watching too."))
            return False
        if not self.needed:
            return True
        # Space and the mouse are nobody's own, so they speak for the first who plays on keys.
        device = ui.screens.acting or next((each for each in awake if each.kind == "Keys"), None)
        if device and device in awake:
            self._asked.add(awake[device].id)
        if watching := [each.name for each in awake.values() if each.id not in self._asked]:
            waiting = N_("Waiting for {names}", names=listed(watching))
            ui.refuse(joined(" ", (N_("To skip, everyone must press."), waiting)))
        return not watching

    def _has_visitors(self) -> bool:
        if not (self._shell.players and (home := self._shell.players.home).is_host):
            return False
        return any(each.home != home.id and each.presence == "here" for each in home.party.people)
