"""Checks the bot's requests against the limits that Discord enforces and simcord does not."""

import re
from io import BytesIO

from discord import Permissions
from PIL import Image, UnidentifiedImageError

_NAME = re.compile(r"[-_\w]{1,32}")

# Discord takes this much in one file, and this much in one request.
FILE_BYTES, REQUEST_BYTES = 20 * 2**20, 25 * 2**20
# Discord drops a larger avatar without reporting an error.
_AVATAR_BYTES, _AVATAR_PIXELS = 1_000_000, 1_024
_MESSAGE_MENUS = 15
_EMOJI = re.compile(r"<a?(:\w+:)(\d+)>")

_REFUSED_NAME = re.compile(r"clyde|discord|```|^everyone$|^here$", re.IGNORECASE)


def is_refused_name(name):
    """Tells whether Discord refuses this name on a webhook's post."""
    return not 1 <= len(name.strip(" \u3164")) <= 80 or bool(_REFUSED_NAME.search(name))


def with_emoji_named(content, usable=()):
    """Discord turns each emoji that a webhook may not use into its name."""
    return _EMOJI.sub(lambda found: found[0] if int(found[2]) in usable else found[1], content)


def are_too_large(sizes):
    return max(sizes, default=0) > FILE_BYTES or sum(sizes) > REQUEST_BYTES


def is_dropped_avatar(picture):
    try:
        longest = max(Image.open(BytesIO(picture)).size)
    except UnidentifiedImageError:
        return True
    return len(picture) > _AVATAR_BYTES or longest > _AVATAR_PIXELS


def as_hidden(guild_id):
    """Discord sends this in place of the real overwrites of a channel that the bot cannot view."""
    denied = str(Permissions.view_channel.flag)
    everyone = {"id": str(guild_id), "type": 0, "allow": "0", "deny": denied}
    return {"permission_overwrites": [everyone]}


def check_request(request):
    body, path = request.json, request.path
    if request.method == "PUT" and path.endswith("/commands"):
        assert sum(command.get("type") == 3 for command in body) <= _MESSAGE_MENUS
        for command in body:
            assert check_command(command) <= 8000, f"/{command['name']} is too big"
            # Without these two fields, the command would appear in DMs and in servers that lack the
            # bot.
            assert command["contexts"], command["name"]
            assert command["integration_types"], command["name"]
    elif path.endswith("/callback"):
        data = body.get("data") or {}
        if body["type"] in (4, 7):
            check_message(data)
        elif body["type"] == 8:
            check_choices(data["choices"])
        elif body["type"] == 9:
            assert 1 <= len(data["title"]) <= 45
            assert 1 <= len(data["components"]) <= 5
            check_components([data])
    elif request.method in ("POST", "PATCH") and re.search(
        r"/messages(/[^/]+)?$|^/webhooks/", path
    ):
        check_message(body)
    elif request.method == "POST" and path.endswith("/threads"):
        assert 1 <= len(body["name"]) <= 100


def check_command(node):
    """Checks a command and returns its size, counting each field's longest translation."""
    names = [node["name"], *(node.get("name_localizations") or {}).values()]
    if "description" not in node:  # Only a context menu has no description.
        assert all(1 <= len(name) <= 32 for name in names), names
        return max(map(len, names))
    texts = [node["description"], *(node.get("description_localizations") or {}).values()]
    assert all(_NAME.fullmatch(name) and name == name.lower() for name in names), names
    assert all(1 <= len(text) <= 100 and text != "…" for text in texts), (names, texts)
    options = node.get("options") or []
    assert len(options) <= 25
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True)
    own = max(map(len, names)) + max(map(len, texts)) + check_choices(node.get("choices") or [])
    return own + sum(map(check_command, options))


def check_choices(choices):
    assert len(choices) <= 25
    size = 0
    for choice in choices:
        names = [choice["name"], *(choice.get("name_localizations") or {}).values()]
        assert all(1 <= len(text) <= 100 for text in [*names, str(choice["value"])]), choice
        size += max(map(len, names)) + len(str(choice["value"]))
    return size


def check_message(body):
    mentions = body["allowed_mentions"]
    assert mentions["parse"] == [], "a message may only ping people that it lists"
    # Only an open challenge pings a role, and its card begins with that one.
    for role in mentions.get("roles") or ():
        assert body["content"].startswith(f"<@&{role}> ")
    assert len(body.get("content") or "") <= 2000
    assert len(str(body.get("nonce", ""))) <= 25
    assert len(body.get("attachments") or []) <= 10
    assert all(len(each.get("description") or "") <= 1024 for each in body.get("attachments") or [])
    if name := body.get("username"):
        assert not is_refused_name(name), name
    avatar = body.get("avatar_url") or ""
    assert not ("/attachments/" in avatar and "?" in avatar), "a signed address expires"
    embeds = body.get("embeds") or []
    assert len(embeds) <= 10
    assert sum(map(embed_size, embeds)) <= 6000
    rows = body.get("components") or []
    assert len(rows) <= 5
    assert all(1 <= len(row["components"]) <= 5 for row in rows)
    check_components(rows)


def embed_size(embed):
    fields = embed.get("fields", [])
    assert len(fields) <= 25
    parts = [
        (embed.get("title", ""), 256),
        (embed.get("description", ""), 4096),
        (embed.get("author", {}).get("name", ""), 256),
        (embed.get("footer", {}).get("text", ""), 2048),
        *((field["name"], 256) for field in fields),
        *((field["value"], 1024) for field in fields),
    ]
    assert all(len(text) <= limit for text, limit in parts), parts
    return sum(len(text) for text, _ in parts)


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component["component"]] if "component" in component else [])


def check_components(components):
    ids = [each["custom_id"] for each in walk(components) if "custom_id" in each]
    assert len(ids) == len(set(ids))
    assert all(len(each) <= 100 for each in ids)
    for each in walk(components):
        assert len(each.get("label") or "") <= (45 if each.get("type") == 18 else 80)
        assert len(each.get("placeholder") or "") <= 150
        assert len(each.get("description") or "") <= 100
        assert each.get("max_length", 0) <= 4000
        if each.get("type") == 3:
            assert 1 <= len(each["options"]) <= 25
            assert len({option["value"] for option in each["options"]}) == len(each["options"])
            for option in each["options"]:
                assert all(
                    len(option.get(key) or "") <= 100 for key in ("label", "value", "description")
                )
