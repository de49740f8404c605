"""What a person can tell from a message."""

import re
from collections import Counter

from tests.support.discord_limits import walk

_FOOTER = re.compile(r"Match (\d+) · step (\d+)")
_BOARD = re.compile(r"^[🟩🟨🟥⬛]+ (.+)", re.MULTILINE)
_BELOW_THE_ROLLS = re.compile(r"^(?:[🟩🟨🟥⬛]|-# \*\*|-# Dice seal)", re.MULTILINE)
_WORD = re.compile(r"\bp(\d+)w(\d+)\b")
_TYPED = re.compile(r"\bt(\d+)w(\d+)\b")
_SAID = re.compile(r"\bsaid(\d+)\b")
_RESULT = re.compile(r"→ \*\*(\d+)\*\*⟧")
_HOLDER = re.compile(r"^\*\*(.+?)\*\* · (.+)", re.MULTILINE)
_THING = re.compile(r"(?:(\d[\d,]*)×? )?([A-Za-z]+)")
_CHAT = re.compile(r"chatter(\d+)")


def embed(message):
    return next(iter(message["embeds"]), {})


def turn(message):
    """A turn post's match and last step."""
    found = _FOOTER.fullmatch(footer(message))
    return found and (int(found[1]), int(found[2]))


def is_finale(message):
    return "Dice secret" in _description(message)


def is_verdict(message):
    """The post in which a moderator awards a match or declares it void."""
    return bool(re.match(r"⚖️ .*(awards the match|declares the match)", message["content"]))


def is_next_line(message):
    """The line that says whose post it is in a scene."""
    return message["content"].startswith(("-# ✍️", "-# 🔔"))


def footer(message):
    return embed(message).get("footer", {}).get("text", "")


def _description(message):
    return embed(message).get("description", "")


def rolls(message):
    """Returns what a turn's post says above its board, apart from the dice's seal."""
    return _BELOW_THE_ROLLS.split(_description(message), maxsplit=1)[0].strip()


def board(message):
    """Returns each fighter's name and HP, which only a match's latest post shows."""
    return _BOARD.findall(_description(message))


def fields(message):
    return [field["name"] for field in embed(message).get("fields", [])]


def awaited(message):
    found = re.search(r"<@(\d+)>", message["content"])
    return found and int(found[1])


def controls(message, *actions):
    offered = (each for each in walk(message["components"]) if "custom_id" in each)
    return [each for each in offered if each["custom_id"].split(":")[1] in actions]


def menus(form):
    return [each for each in walk(form["components"]) if "options" in each]


def told(sent):
    """Returns all the text of the answers to those interactions, apart from any still to come."""
    answers = (message for each in sent for message in each.messages)
    return "".join(
        f"{each['content']} {each['embeds']} {each['components']}"
        for each in answers
        if each["content"] or each["embeds"]
    )


def offered(actions, sent):
    """Returns the controls for an action, or for several, in the first answer that has any."""
    actions = (actions,) if isinstance(actions, str) else actions
    found = (controls(message, *actions) for each in sent for message in each.messages)
    return next(filter(None, found), None)


def form(sent):
    """Returns the form that one of those interactions was answered with."""
    return next((e.answer["data"] for e in sent if e.answer and e.answer["type"] == 9), None)


def is_change(message):
    """The line that tells of a change to a campaign's items or money."""
    return message["content"].startswith(("🎒", "↩️"))


def confirms_a_change(sent):
    """A change is answered with a panel, or a second time with the word that it is made already."""
    answers = told(each for each in sent if not holdings(each))
    return "🎒" in answers or "done already" in answers


def holdings(interaction):
    """Returns the amounts by holder and item, if the answer is the list of who holds what."""
    lists = (e for e in interaction.messages if embed(e).get("title") == "🎒 Items and money")
    held = Counter()
    for holder, things in _HOLDER.findall("\n".join(map(_description, lists))):
        for amount, item in _THING.findall(things):
            if item != "nothing":
                number = int(amount.replace(",", "") or 1)
                held[holder, "coins" if item == "coin" else item] = number
    return held


def prose(number, length):
    """Every word is unique, so that a part can be traced however it was split or quoted."""
    return " ".join(f"p{number}w{place}" for place in range(length))


def words(text):
    """The number of the prose and the place in it, for each word."""
    return [(int(number), int(place)) for number, place in _WORD.findall(text)]


def said(number):
    """A post in a scene. Every other one has dice, too large for two rolls to agree by chance."""
    return f"So said{number} they." + " [[1d1000000]]" * (number % 2)


def inline_results(message):
    """Returns the results that a post shows in its words, and those on its buttons."""
    buttons = controls(message, "post-roll")
    return _RESULT.findall(message["content"]), [each["label"].split()[-1] for each in buttons]


def said_in(text):
    found = _SAID.search(text)
    return found and int(found[1])


def typed(number, first, length):
    return " ".join(f"t{number}w{place}" for place in range(first, first + length))


def spoken_by(name, text):
    """The number of the typed message, the place in it and the speaker, for each word."""
    return [(int(number), int(place), name) for number, place in _TYPED.findall(text)]


def spoken(message):
    return spoken_by(message["author"]["username"], message["content"])


def chat(number):
    """It begins with the letter of a tag, and has a tag inside."""
    return f"well, chatter{number} is what w: says"


def chat_in(text):
    found = _CHAT.search(text)
    return found and int(found[1])
