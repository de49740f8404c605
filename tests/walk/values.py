"""What a person puts into an option, a menu or a form: mostly sense, and sometimes junk."""

import io

from discord import AppCommandOptionType as Option
from discord import ChannelType
from discord import ComponentType as Component
from PIL import Image

from tests.support import exports

_JUNK_SHARE = 0.07
_JUNK = (
    "",
    " ",
    "\u200b",
    "x" * 6_000,
    "long words " * 600,
    "*_" * 3_000,
    "🐉" * 300,
    "**bold** ||spoiler|| `code` [a](https://example.invalid)",
    "```\n# one\n> two",
    "@everyone <@1> <@&2> <#3> <:wave:4> </roll:5>",
    "{name} %s a:b \\",
    "\u202eright to left",
    "nul\0",
    "Clyde of discord",
    "-1",
    "0",
    "9" * 30,
    "²",
)
_JUNK_NUMBERS = (0, -1, 100, 100_001, 2**31, 2**53 - 1, 1 - 2**53)
_WORDS = ("Kai", "Mira", "Zoë", "The Old Mill", "She steps in, and *swings* low.")
_SHEETS = ("Goblin: F1 H0 R1 A0 PdF0", "Ogre: F3 H1 R3 A1 PdF0", "Ana: Speed 2, Stamina 1")
# By the name of an option or field that takes a notation, and suggests nothing.
_NOTATIONS = {
    "dice": ("1d20+5", "4d6kh3", "3#2d8", "1d+H+F"),
    "text": _SHEETS,
    "sheet": _SHEETS,
    "numbers": ("Speed 2, Stamina 1", "F1 H2 R1 A0 PdF0"),
    "pattern": ("k:text", "[text]"),
    "colour": ("#aa3355",),
    "bonus": ("+1",),
    "points": ("12",),
    "until": ("3 days", "1 week"),
    "value": ("0", "1", "5"),
}
# A field this short is for a number.
_NUMBER_FIELD = 12


def _picture():
    saved = io.BytesIO()
    Image.new("RGB", (16, 16), "teal").save(saved, "PNG")
    return saved.getvalue()


PICTURE = ("face.png", _picture())
ROSTER = (
    "system.json",
    exports.encoded(
        exports.pluralkit(
            exports.member("aaaaa", "Ivy", ("i:", None), description="F1 H2 R1 A0 PdF0"),
            exports.member("bbbbb", "Oak", ("o:", None)),
        )
    ),
)
_FILES = (
    ROSTER,
    ("sheets.txt", "\n\n".join(_SHEETS).encode()),
    ("abilities.toml", b'[hide]\nname = "Hide"\nbonuses = [{ to = "armor", add = 1 }]\n'),
)
_JUNK_FILES = (("empty.txt", b""), ("noise.json", bytes(range(256))), ("cut.png", PICTURE[1][:40]))


class Values:
    def __init__(self, rng, server):
        self._rng = rng
        self._server = server

    def is_junk(self):
        return self._rng.random() < _JUNK_SHARE

    def share(self):
        """How much of what may be left alone to fill in, this time."""
        return self._rng.choice((0, 0.2, 0.5))

    def words(self, name="", longest=None):
        usual = _NOTATIONS.get(name, _WORDS)
        if longest and longest <= _NUMBER_FIELD:
            usual = ("1", "2", "3")
        return self._rng.choice(_JUNK if self.is_junk() else usual)[:longest]

    def file(self, name):
        usual = _FILES if name == "file" else (PICTURE,)
        return self._rng.choice((*_JUNK_FILES, *_FILES, PICTURE) if self.is_junk() else usual)

    def option(self, option):
        """Within the bounds that Discord's own client would hold it to."""
        rng, low, high = self._rng, option.min_value, option.max_value
        if option.choices:
            return rng.choice(option.choices).value
        match option.type:
            case Option.string:
                return self.words(option.display_name, high).ljust(low or 0, "x")
            case Option.integer | Option.number:
                number = rng.choice(_JUNK_NUMBERS if self.is_junk() else (1, 1, 2, 3))
                number = number if low is None else max(number, low)
                return number if high is None else min(number, high)
            case Option.boolean:
                return rng.random() < 0.5
            case Option.attachment:
                return self.file(option.display_name)
            case Option.channel:
                return rng.choice(self._channels(option.channel_types))
            case Option.role:
                return rng.choice(self._server.roles)
        return rng.choice(self._server.people)

    def chosen(self, menu):
        match Component(menu["type"]):
            case Component.user_select | Component.mentionable_select:
                offered = self._server.people
            case Component.role_select:
                offered = self._server.roles
            case Component.channel_select:
                offered = self._channels([ChannelType(e) for e in menu.get("channel_types") or ()])
            case _:
                offered = [each["value"] for each in menu["options"]]
        most = min(menu.get("max_values") or 1, len(offered))
        fewest = menu.get("min_values", 1) if self.is_junk() else max(menu.get("min_values", 1), 1)
        return self._rng.sample(offered, self._rng.randint(fewest, most))

    def form(self, fields):
        share = self.share()
        filled = {each["custom_id"]: self._field(each, share) for each in fields}
        return {key: value for key, value in filled.items() if value is not None}

    def _field(self, field, share):
        """None leaves it empty."""
        kind, rng = Component(field["type"]), self._rng
        required = field.get("required", kind is not Component.checkbox)
        if field.get("value") and rng.random() >= share:
            return field["value"]
        if not required and rng.random() >= share:
            return None
        match kind:
            case Component.text_input:
                typed = self.words(field["custom_id"], field.get("max_length", 4_000))
                return typed.ljust(field.get("min_length") or required, " ")
            case Component.checkbox:
                return rng.random() < 0.5
            case Component.file_upload:
                return self.file(field["custom_id"])
            case Component.radio_group:
                return self.chosen(field)[0]
        return self.chosen(field)

    def _channels(self, kinds):
        threads_too = not kinds or any("thread" in each.name for each in kinds)
        return [each for each in self._server.places() if threads_too or not each.is_thread]
