"""The lines that describe a match's terms, such as its time limit and its word limits."""

from bot.model.matches import IMPROVISE, MatchTerms, StoredMatch, Timeout
from bot.text.language import N_, _, all_of
from bot.text.systems import wording_of
from bot.text.times import duration
from rules.registry import system_of

TIMEOUTS = {
    Timeout.WAIT.value: N_("The other side may wait, call in the autopilot or claim the win"),
    Timeout.AUTOPILOT.value: N_("The autopilot takes the turn"),
    Timeout.SKIP.value: N_("The turn is skipped"),
    Timeout.FORFEIT.value: N_("The late fighter forfeits"),
}


def describe(terms: MatchTerms, mode: str) -> list[str]:
    return [*of_the_fight(terms, mode), *_of_the_posts(terms)]


def of_the_fight(terms: MatchTerms, mode: str) -> list[str]:
    wording, lines = wording_of(mode), []
    if terms.counted:
        stats = all_of([f"**{wording.stat(key)}**" for key in terms.counted])
        lines.append(_("Only these count: {stats}. The rest are 0 for everyone.", stats=stats))
    switches = {each.key for each in system_of(mode).match_settings}
    for key, value in terms.agreed.items():
        shown = _("in play") if key in switches else value
        lines.append(f"{_(wording.settings[key])}: **{shown}**.")
    if IMPROVISE in terms.agreed:
        lines.append(_("With improvised moves in its terms, this match gives no XP or rating."))
    return lines


def of_the_game_master(stored_match: StoredMatch) -> list[str]:
    if (
        stored_match.game_master
        and stored_match.offers(IMPROVISE)
        and IMPROVISE not in stored_match.terms.agreed
    ):
        return [_("Improvised moves: **in play**, as long as there is a game master.")]
    return []


def _of_the_posts(terms: MatchTerms) -> list[str]:
    if terms.deadline is None:
        lines = [_("Turns have no time limit.")]
    else:
        lines = [
            _("Each turn has {time}.", time=duration(terms.deadline)),
            _("When time is up: {rule}.", rule=_(TIMEOUTS[terms.timeout])),
        ]
    if terms.min_words:
        lines.append(
            _("An attack or a pass needs a post of at least {count} words.", count=terms.min_words)
        )
    if terms.max_words:
        lines.append(_("A post has at most {count} words.", count=terms.max_words))
    return [*lines, _("Each match has a thread of its own.")] if terms.thread else lines
