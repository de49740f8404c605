"""Discord's permissions, by the names that its own settings use."""

from bot.text.language import N_, _

_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
    "manage_webhooks": N_("Manage Webhooks"),
    "create_public_threads": N_("Create Public Threads"),
}


def permission_name(key: str) -> str:
    return _(_NAMES[key])
