"""What there is to try, what has been tried, and what led to what."""

from collections import Counter, defaultdict

import discord
from discord import app_commands

from bot.ui.control_ids import Controls


class Luck:
    """How often something has been accepted in some circumstance."""

    def __init__(self):
        self._had = Counter()

    def note(self, *circumstance, accepted):
        self._had[circumstance, accepted] += 1

    def of(self, *circumstance):
        """From 1, where it has never been refused, down towards 0."""
        good = 1 + 2 * self._had[circumstance, True]
        return (good / (good + self._had[circumstance, False])) ** 2


class Tally:
    """Counts by move: `/duel open`, `Edit post`, or a control in one shape, `master button`."""

    def __init__(self, bot):
        tree = bot.tree
        leaves = (each for each in tree.walk_commands() if isinstance(each, app_commands.Command))
        self.commands = {f"/{each.qualified_name}": each.parameters for each in leaves}
        self.menus = [each.name for each in tree.get_commands(type=discord.AppCommandType.message)]
        self.kinds = sorted({each.name for each in (*Controls, *bot.router.handlers)})
        # `chosen` leaves out what only a script has done.
        self.chosen, self.accepted, self.stale = Counter(), Counter(), Counter()
        self.luck = Luck()
        # For each control, the moves that have brought it up, and how often.
        self._shown_by = defaultdict(Counter)

    def note_shown(self, cause, sightings):
        for move in dict.fromkeys(each.move for each in sightings):
            self._shown_by[move][cause] += 1

    def wanted(self):
        """The controls that have been shown, and have yet to be accepted."""
        return [each for each in self._shown_by if not self.accepted[each]]

    def leads(self, on_offer):
        """How likely each move is to bring up a wanted control that is not on offer."""
        leads, goals = {}, dict.fromkeys(self.wanted(), 1.0)
        for _depth in range(3):
            nearer, goals = goals, {}
            for goal, worth in nearer.items():
                causes = {} if goal in on_offer else self._shown_by.get(goal, {})
                for cause, times in causes.items():
                    chance = worth * times / max(self.accepted[cause], causes.total())
                    if chance > leads.get(cause, 0):
                        leads[cause] = goals[cause] = chance
        return leads

    def lacking(self):
        """For each command and kind of control that is not yet covered, what it has never been."""
        stages = {"shown": self._shown_by, "accepted": +self.accepted, "used stale": +self.stale}
        missing = {each: "run" for each in (*self.commands, *self.menus) if not self.chosen[each]}
        for stage, moves in stages.items():
            reached = _kinds(moves)
            missing = {each: stage for each in self.kinds if each not in reached} | missing
        return missing

    def missing(self):
        return [f"{each}: never {stage}" for each, stage in self.lacking().items()]

    def summary(self):
        asked = [*self.commands, *self.menus]
        refused = [each for each in asked if not self.accepted[each]]
        live, stale = (len(_kinds(+each) & {*self.kinds}) for each in (self.accepted, self.stale))
        return (
            f"{len(asked) - len(refused)} of {len(asked)} commands accepted "
            f"(only refused: {', '.join(refused) or 'none'}); "
            f"of {len(self.kinds)} controls, {live} accepted live and {stale} used stale"
        )


def family(move):
    """A command's group, or a control's kind."""
    return move.split()[0]


def _kinds(moves):
    return set(map(family, moves))
