"""Writes house rules as text that reads back the same."""

from bot.play.arena.settings.house_rules_text.single_values import SETTINGS
from rules.house import BodyPart, HouseRules


def write(house: HouseRules) -> str:
    lines = [
        "# Riposte house rules. Edit this file and import it again.",
        "# A setting that is left out keeps its value. Lines that start with # are ignored.",
    ]
    for each in SETTINGS.values():
        lines += ["", f"# {each.about} ({each.allowed})", f"{each.key} = {each.write(house)}"]
    lines += ["", "# TGT body parts. These rows replace the whole table.", write_body(house)]
    return "\n".join(lines) + "\n"


def write_body(house: HouseRules) -> str:
    rows = (f"{part.name}{write_mark(part)}: {write_dice(part)}" for part in house.body)
    marks = (
        "# Write (optional) after a part that only some have. Tail and Wing are, unless (always)."
    )
    return "\n".join(["# Part: attack, defence, severity", marks, *rows])


def write_dice(part: BodyPart) -> str:
    return f"d{part.attack} d{part.defence} d{part.severity}"


def write_mark(part: BodyPart) -> str:
    return {True: " (optional)", False: " (always)", None: ""}[part.optional]
