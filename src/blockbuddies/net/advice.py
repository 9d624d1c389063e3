"""What players are told when homes cannot meet or must part: the step that failed, and what to try."""

from blockbuddies.core.language import N_

NO_MAILBOX_SET = N_(
    "Room codes are switched off, as no mailbox is set. Set one in settings.toml, or use a direct invite."
)
NO_ANSWER = N_("Nobody answered that code. Check each letter, and that the host is still inviting.")
NO_PATH = N_(
    "The other home was found, but there is no path to it. Set a TURN relay in settings.toml, "
    "or use a direct invite over a VPN or a forwarded port."
)
NO_STUN = N_(
    "The other home was found, but the STUN server did not answer, so there is no path to it. "
    "Check stun in settings.toml and this network's firewall, or use a direct invite."
)
NO_RELAY = N_(
    "The other home was found, but there is no path to it, and the TURN relay did not let this home in. "
    "Check turn in settings.toml."
)
NO_DIRECT_ANSWER = N_(
    "The host did not answer. Check the code and the address, "
    "and that the host's firewall lets its UDP port in."
)
CODE_WORN_OUT = N_("This code has been tried too often. Stop inviting, and invite again for a new one.")
HOST_SILENT = N_("The host has gone silent, so the visit is over.")
BYE_REASONS = {
    "left": N_("The host has left, so the visit is over."),
    "refused": N_("The host did not let you in."),
    "replaced": N_("This home has joined again from another copy of the game."),
    "full": N_("There is no room. A party holds eight players in four homes."),
}
DROPPED = N_("This home was silent for too long, so a bot took over. You are in again for the next match.")


def mailbox_down(mailbox: str) -> str:
    return N_(
        "The mailbox at {mailbox} cannot be reached. Check that this computer is online and try again, "
        "or use a direct invite.",
        mailbox=mailbox,
    )


def mailbox_untrusted(mailbox: str) -> str:
    return N_(
        "The mailbox at {mailbox} shows a certificate that cannot be trusted. Check this computer's date, "
        "and whether this network wants you to log in, or use a direct invite.",
        mailbox=mailbox,
    )


def mailbox_busy(mailbox: str) -> str:
    return N_(
        "The mailbox at {mailbox} has had too many messages from here. "
        "Try again later, or use a direct invite.",
        mailbox=mailbox,
    )


def mailbox_refuses(mailbox: str, status: int) -> str:
    return N_(
        "The mailbox at {mailbox} refuses the game (HTTP {status}). "
        "Set another in settings.toml, or use a direct invite.",
        mailbox=mailbox,
        status=status,
    )


def other_version(theirs: str, ours: str) -> str:
    return N_(
        "The host has version {theirs} of the game, and this is {ours}. Both need the same one.",
        theirs=theirs,
        ours=ours,
    )


def unplayable(cause: str) -> str:
    return N_("The host chose a match that cannot be played here: {cause}.", cause=cause)


def different(path: str) -> str:
    return N_(
        "The homes no longer see the same match, so it has stopped. "
        "What is needed to find out why is in {path}",
        path=path,
    )


def different_unsaved(reason: str) -> str:
    return N_(
        "The homes no longer see the same match, so it has stopped. The log was not saved: {reason}.",
        reason=reason,
    )
