"""The only hosts from which an imported picture is ever downloaded."""

DISCORDS = ("cdn.discordapp.com", "media.discordapp.net")
ALL = (*DISCORDS, "cdn.pluralkit.me", "cdn.tupperbox.app")

# Matching up to the slash leaves no room for a user name, a port or a longer host name.
_ALLOWED = tuple(f"https://{host}/" for host in ALL)
_ATTACHMENTS = tuple(f"https://{host}/attachments/" for host in DISCORDS)


def is_allowed(address: str) -> bool:
    return address.startswith(_ALLOWED)


def is_discord_attachment(address: str) -> bool:
    return address.startswith(_ATTACHMENTS)
