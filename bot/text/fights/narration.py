"""Turns any system's events into the lines that people read."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from bot.model.matches import TEAMS
from bot.text.language import N_, _, all_of, ngettext, number, signed
from bot.text.markup import clip, isolate
from bot.text.systems import wording_of
from bot.text.systems.wording import Wording
from rules import hiding
from rules.events import (
    Ended,
    Event,
    Happened,
    HpChanged,
    PoolChanged,
    Rolled,
    RoundBegan,
    Scored,
    Term,
)
from rules.hiding import Failed, Health, HealthChanged, PublicEvent
from rules.records.log import Step
from rules.sheet import Traits
from rules.state import Fighter, HiddenFighter, Match

# The winners' names share this many characters in a verdict.
_WINNERS_LENGTH = 360
_ROLLS = {"initiative": ("🎲", N_("{name} rolls {die} for initiative & gets {face}."))}
_HAPPENINGS = {
    "wins-tie": ("🪙", N_("Chance breaks the tie in favour of {name}.")),
    "goes-first": ("🏁", N_("{name} goes first.")),
    "passes": ("💬", N_("{name} passes, and does not attack this turn.")),
    "uses": ("✨", N_("{name} uses {part}.")),
    "uses-on": ("✨", N_("{name} uses {part} on {target}.")),
    "effect-on": ("🌀", N_("{name} is under {part}.")),
    "effect-off": ("🌀", N_("{part} ends for {name}.")),
    "switched-on": ("🌀", N_("{part} now applies to {name}.")),
    "switched-off": ("🌀", N_("{part} no longer applies to {name}.")),
    "joins": ("📯", N_("{name} joins the fight.")),
    "skipped": ("⏭️", N_("{name}'s turn is skipped.")),
    "undone": ("↩️", N_("A move is taken back. Whatever is tried next gets fresh dice.")),
    "paused": ("⏸️", N_("The match is paused.")),
    "resumed": ("▶️", N_("The match goes on.")),
    "cannot-act": ("⏭️", N_("{name} cannot act, and the turn passes on.")),
    "out": ("💫", N_("{name} is out of the fight!")),
    "yield": ("🏳️", N_("{name} yields.")),
    "forfeit": ("⌛", N_("{name} forfeits.")),
}
_HEALTH = {
    Health.UNHURT: N_("unhurt"),
    Health.HURT: N_("hurt"),
    Health.BADLY_HURT: N_("badly hurt"),
    Health.DOWN: N_("down"),
}
_HEALTH_CHANGES = {
    "damage": ("🩸", N_("{name} takes damage, and is {health}.")),
    "healing": ("💚", N_("{name} is healed, and is {health}.")),
    "regeneration": ("💚", N_("{name} regenerates, and is {health}.")),
}
_NO_WINNER = {
    "agreed": N_("The match is a draw, by agreement."),
    "round-limit": N_("The match is a draw: it was still undecided after the last round."),
    "step-limit": N_("The match is a draw: it has taken as many steps as a match may have."),
    "stalemate": N_("The match is a draw: nobody can possibly hurt anybody, whatever the dice."),
    "abandoned": N_("The match is closed after 30 days without a move. Nobody loses."),
    "ruling": N_("The match is a draw, by a ruling."),
    "void": N_("The match is void, and counts for nothing."),
    "closed": N_("The match is closed. Nobody wins and nobody loses."),
}


@dataclass(frozen=True)
class NarratedLine:
    text: str
    icon: str = ""
    kind: Literal["roll", "sum", "story", "result", "round"] = "story"


class Narrator:
    """Puts the events of one match into words. `names` and `traits` are in seat order.

    Given a public state, it tells only what may be known of the fighters who are hidden in it.
    """

    def __init__(self, match: Match, names: Sequence[str], traits: Sequence[Traits] = ()) -> None:
        self._traits = traits or [each.traits for each in match.fighters]
        self._match = match
        self._names = [isolate(name) for name in names]
        self._wording = wording_of(match.mode)
        self._hidden = hiding.hidden_in(match)

    def events(self, step: Step) -> Sequence[PublicEvent]:
        return hiding.public_events(step.events, self._hidden)

    def steps(self, steps: Iterable[Step]) -> list[NarratedLine]:
        return [line for step in steps for event in self.events(step) for line in self.lines(event)]

    def lines(self, event: PublicEvent) -> list[NarratedLine]:
        """Returns the event's line, and a line for a failed roll, which has no event of its own."""
        if isinstance(event, Failed):
            return self._failure(event.seat, event.purpose)
        lines = [self.line(event)]
        if isinstance(event, Rolled) and event.needed is not None and event.face > event.needed:
            lines += self._failure(event.seat, event.purpose)
        return lines

    def line(self, event: Event | HealthChanged) -> NarratedLine:
        match event:
            case Rolled():
                return self._roll(event)
            case Scored():
                return self._sum(event)
            case HpChanged():
                return self._hp(event)
            case HealthChanged():
                return self._health(event)
            case PoolChanged():
                return self._pool(event)
            case Happened():
                return self._happening(event)
            case RoundBegan():
                return NarratedLine(_("Round {number}", number=event.number), kind="round")
            case Ended():
                return NarratedLine(
                    self.verdict(event), "🤝" if event.winner is None else "🏆", "result"
                )

    def verdict(self, outcome: Ended) -> str:
        if outcome.winner is None:
            return _(_NO_WINNER[outcome.reason])
        side = self.side(outcome.winner)
        winners = [isolate(clip(name, _WINNERS_LENGTH // len(side))) for name in side]
        return ngettext("{names} wins!", "{names} win!", len(winners), names=all_of(winners))

    def side(self, side: int) -> list[str]:
        return [name for name, fighter in self._named_fighters() if fighter.side == side]

    def _named_fighters(self) -> list[tuple[str, Fighter]]:
        """Returns the names and fighters, except any reinforcement whose arrival was undone."""
        return [
            (self._names[each], self._match.fighters[each]) for each in sorted(self._match.order)
        ]

    def final_scores(self) -> list[str]:
        return [
            f"{name}: {hp(fighter)}, {tally(fighter, damage=not self._hidden)}"
            for name, fighter in self._named_fighters()
        ]

    def _failure(self, seat: int, purpose: str) -> list[NarratedLine]:
        icon, message = self._wording.failures.get(purpose, ("", ""))
        return [NarratedLine(_(message, name=self._names[seat]), icon)] if message else []

    def _roll(self, event: Rolled) -> NarratedLine:
        icon, message = self._wording.rolls.get(event.purpose) or _ROLLS[event.purpose]
        text = _(
            message,
            name=self._names[event.seat],
            die=f"1d{event.sides}",
            part=self._wording.choice(event.part or ""),
            face=event.face,
        )
        if event.critical:
            text += " " + _("Critical!")
        if event.needed is not None:
            text += " " + _("Needed {needed} or less.", needed=event.needed)
        return NarratedLine(text, icon, "roll")

    def _sum(self, event: Scored) -> NarratedLine:
        total = number(event.total)
        if label := self._wording.totals.get(event.purpose):
            total = _(label, total=total)
        terms = " ".join(_term(term, self._wording) for term in event.terms)
        return NarratedLine(f"{self._names[event.seat]} {terms} = {total}", kind="sum")

    def _hp(self, event: HpChanged) -> NarratedLine:
        icon, message = {
            "damage": ("🩸", N_("{name} takes {amount} damage. HP {hp}/{max_hp}")),
            "healing": ("💚", N_("{name} recovers {amount} HP. HP {hp}/{max_hp}")),
            "regeneration": ("💚", N_("{name} regenerates {amount} HP. HP {hp}/{max_hp}")),
            "cost": ("🩸", N_("{name} pays {amount} HP. HP {hp}/{max_hp}")),
            "ruling": ("⚖️", N_("{name} is now at HP {hp}/{max_hp}")),
        }[event.cause]
        if event.source:
            message = N_("{name} takes {amount} damage from {source}. HP {hp}/{max_hp}")
        text = _(
            message,
            name=self._names[event.seat],
            amount=event.amount,
            source=event.source,
            hp=event.hp,
            max_hp=event.max_hp,
        )
        return NarratedLine(text, icon, "result")

    def _health(self, event: HealthChanged) -> NarratedLine:
        icon, message = _HEALTH_CHANGES.get(event.cause, ("⚖️", N_("{name} is now {health}.")))
        if event.source:
            message = N_("{name} takes damage from {source}, and is {health}.")
        name, health = self._names[event.seat], _(_HEALTH[event.health])
        text = _(message, name=name, health=health, source=event.source)
        return NarratedLine(text, icon, "result")

    def _pool(self, event: PoolChanged) -> NarratedLine:
        spent = N_("{name} spends {amount} {pool}. {pool} {left}/{most}")
        gained = N_("{name} recovers {amount} {pool}. {pool} {left}/{most}")
        ruled = N_("{name} is now at {pool} {left}/{most}")
        text = _(
            ruled if event.ruled else spent if event.amount < 0 else gained,
            name=self._names[event.seat],
            amount=abs(event.amount),
            pool=self._wording.pool(event.pool),
            left=event.left,
            most=event.most,
        )
        return NarratedLine(text, "🔹")

    def _happening(self, event: Happened) -> NarratedLine:
        icon, message = self._wording.happenings.get(event.what) or _HAPPENINGS[event.what]
        name, target = ("" if s is None else self._names[s] for s in (event.seat, event.target))
        part = self._wording.choice(event.part or "")
        message, thing = self._wording.happening_override(event, self._traits) or (message, "")
        return NarratedLine(_(message, name=name, target=target, part=part, thing=thing), icon)


def plain(lines: Iterable[NarratedLine]) -> str:
    return "\n".join(f"\n{line.text}" if line.kind == "round" else line.text for line in lines)


def hp(fighter: Fighter) -> str:
    if isinstance(fighter, HiddenFighter):
        return _(_HEALTH[Health(fighter.hp)])
    return _("HP {hp}/{max_hp}", hp=fighter.hp, max_hp=fighter.max_hp)


def tally(fighter: Fighter, *, damage: bool = True) -> str:
    hits = ngettext("{n} hit", "{n} hits", fighter.hits)
    attacks = ngettext("{n} attack", "{n} attacks", fighter.attacks)
    if not damage:
        return _("{hits} in {attacks}", hits=hits, attacks=attacks)
    return _(
        "{hits} in {attacks}, {dealt} damage dealt", hits=hits, attacks=attacks, dealt=fighter.dealt
    )


def _term(term: Term, wording: Wording) -> str:
    stat = wording.choice(term.source) if term.source else wording.stat(term.stat)
    if term.form == "half":
        stat = _("(Half of {level}) {stat}", level=number(term.value * 2), stat=stat)
    elif term.form == "double":
        stat = _("(Double {level}) {stat}", level=number(term.value / 2), stat=stat)
    elif term.form == "opponent":
        stat = _("Opponent's {stat}", stat=stat)
    return f"{signed(term.value)} {stat}"


def side_name(side: int) -> str:
    return _("Team {number}", number=side + 1) if 0 <= side < TEAMS else _("On their own")
