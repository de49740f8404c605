"""What a person can tell from a message."""

import re

from tests.support.limits import walk

_FOOTER = re.compile(r"Match (\d+) · step (\d+)")
_WORD = re.compile(r"\bp(\d+)w(\d+)\b")


def embed(message):
    return next(iter(message["embeds"]), {})


def turn(message):
    """A turn post's match and last step."""
    found = _FOOTER.fullmatch(embed(message).get("footer", {}).get("text", ""))
    return found and (int(found[1]), int(found[2]))


def rolls(message):
    return embed(message).get("description", "")


def fields(message):
    return [field["name"] for field in embed(message).get("fields", [])]


def awaited(message):
    found = re.search(r"<@(\d+)>", message["content"])
    return found and int(found[1])


def controls(message, *actions):
    offered = (each for each in walk(message["components"]) if "custom_id" in each)
    return [each for each in offered if each["custom_id"].split(":")[1] in actions]


def prose(number, length):
    """Every word is unique, so that a part can be traced however it was split or quoted."""
    return " ".join(f"p{number}w{place}" for place in range(length))


def words(text):
    """The number of the prose and the place in it, for each word."""
    return [(int(number), int(place)) for number, place in _WORD.findall(text)]
