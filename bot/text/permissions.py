"""The names that Discord's settings give its permissions, and what Riposte loses without each."""

from bot.text.language import N_, _

# discord.py lists View Channel by its old name.
_ALIASES = {"read_messages": "view_channel"}
_NO_MATCHES = N_("no match can be held here.")
# Each permission has a name, and the end of a sentence that says what goes wrong without it.
_PERMISSIONS = {
    "view_channel": (N_("View Channel"), _NO_MATCHES),
    "send_messages": (N_("Send Messages"), _NO_MATCHES),
    "embed_links": (N_("Embed Links"), _NO_MATCHES),
    "send_messages_in_threads": (
        N_("Send Messages in Threads"),
        N_("no match can be held in a thread."),
    ),
    "create_public_threads": (
        N_("Create Public Threads"),
        N_("no tournaments, and no thread for a match."),
    ),
    "attach_files": (N_("Attach Files"), N_("no portraits, charts, brackets or long logs.")),
    "read_message_history": (
        N_("Read Message History"),
        N_("a deleted prompt goes unnoticed, and a post may be repeated after a crash."),
    ),
    "manage_webhooks": (N_("Manage Webhooks"), N_("prose is quoted, not posted as the character.")),
    "manage_messages": (N_("Manage Messages"), N_("typed messages are not posted in character.")),
    "external_emojis": (
        N_("Use External Emojis"),
        N_("other servers' emoji show only as their names in posts."),
    ),
    "manage_roles": (N_("Manage Roles"), N_("levels bring no roles.")),
}
# In a channel that was chosen for something other than matches, these permissions cost that.
_FOR_ANY_POST = ("view_channel", "send_messages", "embed_links")
_BY_SETTING = {
    "posting_channels": {
        **dict.fromkeys(_FOR_ANY_POST, N_("scenes and posts in character can fail there.")),
        "send_messages_in_threads": N_("scenes and posts in character can fail in its threads."),
    },
    "results_channel_id": dict.fromkeys(_FOR_ANY_POST, N_("results are not announced.")),
    "log_channel_id": dict.fromkeys((*_FOR_ANY_POST, "attach_files"), N_("the log is incomplete.")),
}
HOW_TO_GRANT = N_("To mend that, open **Edit Channel**, then **Permissions**, and allow it for me.")


def permission_name(key: str) -> str:
    return _(_PERMISSIONS[_ALIASES.get(key, key)][0])


def consequence_of_lacking(key: str, setting: str = "") -> str:
    """Says what goes wrong without a permission, in a channel that `setting` names if any."""
    key = _ALIASES.get(key, key)
    return _(_BY_SETTING.get(setting, {}).get(key) or _PERMISSIONS[key][1])
