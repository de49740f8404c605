"""The text of a moderator's ruling, for its announcement and for the audit."""

from collections.abc import Callable, Sequence

from bot.model.arena import Ruling
from bot.model.match_view import HIDDEN_RULING
from bot.model.matches import TEAMS, Seat
from bot.play.arena.moderation.npc_sides import members
from bot.play.arena.moderation.rulings import DRAW, VOID, Verdict
from bot.text.fights.narration import side_name
from bot.text.language import N_, _, ngettext, signed
from bot.text.systems import WORDINGS
from bot.text.systems.wording import Wording
from bot.text.times import duration

_ANNOUNCEMENTS = {
    "pause": N_("{moderator} pauses the match."),
    "resume": N_("{moderator} resumes the match."),
    "extend": N_("{moderator} extends the deadline by {amount}."),
    "undo": N_("{moderator} takes back {amount}."),
    "skip": N_("{moderator} skips {name}'s move."),
    "act": N_("{moderator} makes {name}'s move."),
    "hp": N_("{moderator} sets {name}'s HP to {amount}."),
    HIDDEN_RULING: N_("{moderator} makes a ruling on {name}."),
    "win": N_("{moderator} awards the match to {name}."),
    "draw": N_("{moderator} declares a draw."),
    "void": N_("{moderator} declares the match void."),
    "overrule-win": N_("{moderator} overrules the result, and awards the match to {name}."),
    "overrule-draw": N_("{moderator} overrules the result, and declares a draw."),
    "overrule-void": N_("{moderator} overrules the result, and declares the match void."),
    "npc": N_("{moderator} brings {name} into the lobby."),
    "npcs": N_("{moderator} brings {amount} copies of {name} into the lobby."),
    "reinforcement": N_("{moderator} brings {name} into the fight."),
    "reinforcements": N_("{moderator} brings {name} and {amount} more into the fight."),
    "pool": N_("{moderator} sets {name}'s {thing} to {amount}."),
    "effect": N_("{moderator} puts {name} under {thing}."),
    "effect-ended": N_("{moderator} ends {thing} for {name}."),
    "switch-on": N_("{moderator} rules that {thing} applies to {name}."),
    "switch-off": N_("{moderator} rules that {thing} does not apply to {name}."),
    "approved": N_("{moderator} approves {name}'s sheet."),
    "rejected": N_("{moderator} rejects {name}'s sheet."),
    "character-approved": N_("{moderator} approves {name}."),
    "character-changes": N_("{moderator} asks for changes to {name}."),
    "character-refused": N_("{moderator} refuses {name}."),
    "character-retired": N_("{moderator} retires {name}."),
    "character-back": N_("{moderator} brings {name} back."),
    "characters-kept": N_("{moderator} approves {amount} of the characters already here."),
    "xp": N_("{moderator} corrects {name}'s XP by {amount}."),
    "post-deleted": N_("{moderator} deletes a post by {name}."),
    "scene-erased": N_("{moderator} erases the posts of {name}, whose channel was deleted."),
    "match-erased": N_(
        "{moderator} erases the posts of match {amount}, whose channel was deleted."
    ),
    "barred": N_("{moderator} bars {name} from posting in character."),
    "barred-for": N_("{moderator} bars {name} from posting in character for {amount}."),
    "unbarred": N_("{moderator} lets {name} post in character again."),
    "suspended": N_("{moderator} suspends {name} from rated play."),
    "suspended-for": N_("{moderator} suspends {name} from rated play for {amount}."),
    "reinstated": N_("{moderator} lets {name} play rated matches again."),
    "call-closed": N_("{moderator} closes {name}'s call for a moderator."),
    "rules": N_("{moderator} changes the house rules."),
    "setup": N_("{moderator} changes the server's set-up."),
    "reward": N_("{moderator} changes the reward for level {amount}."),
    "belt-made": N_("{moderator} makes the belt {name}."),
    "belt-changed": N_("{moderator} changes the belt {name}."),
    "belt-vacated": N_("{moderator} vacates the belt {name}."),
    "belt-deleted": N_("{moderator} deletes the belt {name}."),
    "season": N_("{moderator} begins season {amount}."),
    "removed": N_("{moderator} removes {name} from a tournament."),
    "cancelled": N_("{moderator} cancels {name}."),
}
_AMOUNTS: dict[str, Callable[[int], str]] = {
    "extend": duration,
    "barred-for": duration,
    "suspended-for": duration,
    "xp": signed,
    "undo": lambda n: ngettext("{n} move", "{n} moves", n),
}


def describe(ruling: Ruling, subject: str, system: str | None = None) -> str:
    """Puts a ruling into words.

    `system` is the match's system, which supplies the text for its own conditions and gear.
    """
    what, *details = ruling.what.split(":")
    message = _ANNOUNCEMENTS.get(what) or WORDINGS[system or ""].rulings[what]
    amount = _AMOUNTS.get(what, str)(ruling.amount or 0)
    thing = _thing(ruling, what, details, WORDINGS[system]) if system else ""
    text = _(message, moderator=ruling.moderator, name=subject, amount=amount, thing=thing)
    return f"{text} {_('Reason: {reason}', reason=ruling.reason)}" if ruling.reason else text


def _thing(ruling: Ruling, what: str, details: list[str], wording: Wording) -> str:
    """Names the pool, effect or trait that a ruling on a fighter is about."""
    if what == "pool":
        return wording.pool(*details)
    if what != "effect":
        return wording.choice(ruling.subject)
    stat, turns = details
    does = [f"{effect_stat(wording, stat)} {signed(ruling.amount or 0)}"] if stat else []
    lasts = ngettext("{n} turn", "{n} turns", int(turns)) if turns else _("for the fight")
    return f"{ruling.subject} ({', '.join([*does, lasts])})"


def effect_stat(wording: Wording, key: str) -> str:
    return _(wording.effect_stats[key]) if key in wording.effect_stats else wording.stat(key)


def in_match(ruling: Ruling, names: list[str], system: str) -> str:
    return describe(ruling, ruling.subject if ruling.seat is None else names[ruling.seat], system)


def verdict(verdict: Verdict, names: list[str]) -> str:
    if verdict.winner is not None:
        return _("{name} wins", name=names[verdict.winner])
    return _({DRAW: N_("Draw"), VOID: N_("Void")}[verdict.what])


def side_label(cast: Sequence[Seat], side: int) -> str:
    """Names a team and its members. A fighter who began alone lends their name to their side."""
    names = members(cast, side)
    if side >= TEAMS:
        return names[0]
    return f"{side_name(side)}: {', '.join(names)}" if names else side_name(side)
