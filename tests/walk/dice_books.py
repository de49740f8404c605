"""Checks that each result in a post was rolled, and that plain dice add up to it."""

import re
from collections import Counter

from bot.model.dice import RollSummary
from bot.model.dice_brackets import MARK

_PLAIN_DICE = re.compile(r"(\d+)d(\d+)([-+]\d+)?")
_PLAIN_FACES = re.compile(r"d\d+: (\d+(?:, \d+)*)")


def faults(post):
    """An edit may leave a result out of the text, but can add none."""
    for mark in Counter(MARK.findall(post.text)) - Counter(each.mark for each in post.rolls):
        yield f"dice: post {post.id} shows {mark}, which was not rolled"
    for made in (each.made for each in post.rolls if isinstance(each.made, RollSummary)):
        dice = _PLAIN_DICE.fullmatch(made.dice.replace(" ", ""))
        listed = _PLAIN_FACES.fullmatch(made.faces)
        if not (dice and listed):
            continue
        count, sides, added = (int(each or 0) for each in dice.groups())
        faces = [int(each) for each in listed[1].split(", ")]
        could_fall = len(faces) == count and all(1 <= each <= sides for each in faces)
        if not could_fall or made.totals != (str(sum(faces) + added),):
            yield f"dice: post {post.id} has {made.totals[0]} for {made.dice} with {made.faces}"
