"""The lines that describe a match's terms, such as its time limit and its word limits."""

from bot.model.matches import MatchTerms, StoredMatch, Timeout
from bot.text.language import N_, _, all_of
from bot.text.systems import wording_of
from bot.text.times import duration
from rules.registry import system_of
from rules.settings import SwitchSetting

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
    system = system_of(mode)
    settings = (*system.settings, *system.match_settings)
    switches = {each.key for each in settings if isinstance(each, SwitchSetting)}
    for key, value in terms.agreed.items():
        shown = _("in play") if key in switches else value
        lines.append(f"{_(wording.settings[key])}: **{shown}**.")
    unrated = (key for key in system.unrated_terms if key in terms.agreed)
    return lines + [_(wording.terms[f"{key}-unrated"]) for key in unrated]


def of_the_game_master(stored_match: StoredMatch) -> list[str]:
    return [
        _(wording_of(stored_match.mode).terms[f"{key}-game-master"])
        for key in stored_match.system.game_master_terms
        if stored_match.game_master and key not in stored_match.terms.agreed
    ]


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
