"""What players are told when homes cannot meet or must part: the step that failed, and what to try."""

NO_MAILBOX_SET = (
    "Room codes are switched off, as no mailbox is set. Set one in settings.toml, or use a direct invite."
)
MAILBOX_DOWN = (
    "The mailbox at {mailbox} cannot be reached. Check that this computer is online and try again, "
    "or use a direct invite."
)
MAILBOX_BUSY = (
    "The mailbox at {mailbox} has had too many messages from here. Try again later, or use a direct invite."
)
MAILBOX_REFUSES = (
    "The mailbox at {mailbox} refuses the game (HTTP {status}). "
    "Set another in settings.toml, or use a direct invite."
)
NO_ANSWER = "Nobody answered that code. Check each letter, and that the host is still inviting."
NO_PATH = (
    "The other home was found, but there is no path to it. Set a TURN relay in settings.toml, "
    "or use a direct invite over a VPN or a forwarded port."
)
NO_STUN = (
    "The other home was found, but the STUN server did not answer, so there is no path to it. "
    "Check stun in settings.toml and this network's firewall, or use a direct invite."
)
NO_RELAY = (
    "The other home was found, but there is no path to it, and the TURN relay did not let this home in. "
    "Check turn in settings.toml."
)
NO_DIRECT_ANSWER = (
    "The host did not answer. Check the code and the address, "
    "and that the host's firewall lets its UDP port in."
)
OTHER_VERSION = "The host has version {theirs} of the game, and this is {ours}. Both need the same one."
UNPLAYABLE = "The host chose a match that cannot be played here: {cause}."
HOST_SILENT = "The host has gone silent, so the visit is over."
PARTINGS = {
    "left": "The host has left, so the visit is over.",
    "refused": "The host did not let you in.",
    "full": "There is no room. A party holds eight players in four homes.",
}
DROPPED = "This home was silent for too long, so a bot took over. You are in again for the next match."
DIFFERENT = (
    "The homes no longer see the same match, so it has stopped. What is needed to find out why is in {path}"
)
