"""Made-up files in the shapes that Tupperbox and PluralKit export."""

import json

PICTURES = "https://pictures.example.invalid"
# These values mark data that Riposte does not need, so none of them may ever be stored.
UNNEEDED = ("hush-hush", "4242424242", "2026-02-03", "Europe/Lisbon")
_GUARDED = ("name", "description", "banner", "birthday", "pronoun", "avatar", "metadata", "proxy")
_PUBLIC = {"visibility": "public"} | {f"{each}_privacy": "public" for each in _GUARDED}


def private(*keys):
    return _PUBLIC | dict.fromkeys(keys, "private")


def member(key, name, *tags, **fields):
    return {
        "id": key,
        "uuid": f"hush-hush-{key}",
        "name": name,
        "display_name": None,
        "color": None,
        "birthday": "1987-06-05",
        "pronouns": None,
        "avatar_url": None,
        "webhook_avatar_url": None,
        "banner": f"{PICTURES}/hush-hush.png",
        "description": None,
        "created": "2026-02-03T10:11:12.345678Z",
        "keep_proxy": False,
        "tts": False,
        "autoproxy_enabled": True,
        "message_count": 12,
        "last_message_timestamp": None,
        "proxy_tags": [{"prefix": prefix, "suffix": suffix} for prefix, suffix in tags],
        "privacy": _PUBLIC,
    } | fields


def old_member(key, name, prefix, suffix, **fields):
    """Returns a member in PluralKit's 2019 format: one tag, and privacy keys at the top level."""
    found = member(key, name, prefix=prefix, suffix=suffix) | _PUBLIC | fields
    newer = ("uuid", "proxy_tags", "privacy", "webhook_avatar_url", "autoproxy_enabled")
    return {key: value for key, value in found.items() if key not in newer}


def pluralkit(*members, switches=2, **fields):
    switch = {"timestamp": "2026-02-03T20:00:00Z", "members": ["aaaaa", "bbbbb"]}
    return {
        "version": 2,
        "id": "zzzzz",
        "name": "hush-hush",
        "tag": None,
        "avatar_url": None,
        "webhook_url": "https://hooks.example.invalid/hush-hush",
        "privacy": {"member_list_privacy": "public", "avatar_privacy": "public"},
        "config": {"timezone": "Europe/Lisbon"},
        "accounts": [4242424242],
        "members": list(members),
        "groups": [
            {"id": "ggggg", "name": "Mill", "description": "hush-hush", "members": ["aaaaa"]}
        ],
        "switches": [switch] * switches,
    } | fields


def tupper(key, name, *brackets, **fields):
    return {
        "id": key,
        "name": name,
        "brackets": list(brackets),
        "avatar_url": None,
        "avatar": "hush-hush",
        "posts": 3,
        "show_brackets": False,
        "birthday": "1987-06-05T00:00:00.000Z",
        "description": None,
        "tag": None,
        "nick": None,
        "created_at": "2026-02-03T12:00:00.000Z",
        "group_id": None,
    } | fields


def old_tupper(key, name, *brackets, **fields):
    found = tupper(key, name, *brackets, user_id="4242424242", position=0, avatar_url="")
    return {key: value for key, value in found.items() if key not in ("avatar", "nick")} | fields


def tupperbox(*tuppers):
    group = {"id": 7, "name": "Mill", "description": "hush-hush", "tag": "| Mill"}
    return {"tuppers": list(tuppers), "groups": [group]}


def encoded(export):
    return json.dumps(export, ensure_ascii=False, separators=(",", ":")).encode()


PLURALKIT = pluralkit(
    member(
        "aaaaa",
        "Tansy",
        ("t:", None),
        ("[", "]"),
        display_name="Tansy Reed",
        color="3a7d44",
        pronouns="she/her",
        avatar_url=f"{PICTURES}/whole.png",
        webhook_avatar_url=f"{PICTURES}/face.png",
        description="Keeps the mill.\nSpeed +2, Stamina +1",
    ),
    member("bbbbb", "tansy", (None, " -t"), keep_proxy=True),
    member(
        "ccccc",
        "Voice",
        description="Unseen words.",
        autoproxy_enabled=False,
        privacy=private("visibility", "description_privacy"),
    ),
    tag="| TM",
    avatar_url=f"{PICTURES}/all.png",
)
OLD_PLURALKIT = pluralkit(
    old_member("aaaaa", "Tansy", "t:", None, name_privacy="private", display_name="Miller"),
    old_member("bbbbb", "Burr", None, None),
    version=1,
    privacy=None,
)
TUPPERBOX = tupperbox(
    tupper(1, "Tansy", "T> ", "", "{", "}", nick="Tansy Reed", tag="[NPC]", group_id=7),
    tupper(2, "𝐁𝐮𝐫𝐫", "b:", "", show_brackets=True, avatar_url=f"{PICTURES}/b.webp"),
    tupper(3, "Burr", "", "-b", group_id=99),
)
OLD_TUPPERBOX = tupperbox(old_tupper(1, "Tansy", "T: ", "", group_id=7))
