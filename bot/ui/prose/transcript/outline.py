"""Puts a match's story into words, once for every format."""

from collections.abc import Iterator, Sequence

from bot.model.matches import Bout, Seat
from bot.model.prose import Prose, Quote
from bot.model.stories import Moment
from bot.play.prose.transcripts import Artwork
from bot.text.fights.lines import Line, Narrator, side_name
from bot.text.isolation import isolate
from bot.text.language import _, all_of
from bot.text.systems import mode_name, stat_list, trait_list, wording_of
from bot.ui.prose.excerpts import excerpt
from bot.ui.prose.transcript.story import (
    Block,
    Ending,
    Face,
    Heading,
    Introduction,
    Passage,
    Proof,
    Quotation,
    RollBlock,
    RollLine,
    Story,
)
from rules.actions import End
from rules.dice import commitment
from rules.events import Ended, HpChanged, RoundBegan
from rules.log import Step


class MatchTeller:
    def __init__(self, bout: Bout) -> None:
        self._bout = bout
        self.cast = bout.seats
        self.faces = [(seat.character_id, seat.portrait_id) for seat in bout.seats]

    def story(self, artwork: Artwork) -> Story:
        bout = self._bout
        return Story(
            stem=f"match-{bout.id}",
            title=title(bout),
            subtitle=subtitle(bout),
            cast_heading=_("The fighters"),
            cast=[_profile(bout, seat, artwork) for seat in bout.cast],
            portraits=artwork.portraits,
            proof=_proof(bout),
        )

    def blocks(self, moment: Moment, artwork: Artwork) -> Sequence[Block]:
        if isinstance(moment.told, Prose):
            return [passage(moment.told, moment, artwork)]
        assert isinstance(moment.told, Step)
        return list(rolls(self._bout, moment.told, undone=moment.undone))

    def close(self) -> Sequence[Block]:
        return [ending(self._bout)]


def title(bout: Bout) -> str:
    narrator = _narrator(bout)
    return f" {_('vs')} ".join(all_of(narrator.side(side)) for side in _sides(bout))


def subtitle(bout: Bout) -> str:
    date = bout.created_at.date().isoformat()
    return _("Match {id} · {mode} · {date}", id=bout.id, mode=mode_name(bout.mode), date=date)


def passage(prose: Prose, moment: Moment, artwork: Artwork) -> Passage:
    bout = moment.bout
    side = bout.seats[prose.seat].side if bout and prose.seat is not None else None
    remarks = [_("Posted by another bot")] * prose.borrowed + [_("Edited")] * bool(prose.earlier)

    return Passage(
        face=Face(prose.name, prose.portrait_id, side, artwork.colour(prose.character_id)),
        text=prose.text,
        undone=_("Taken back") if moment.undone else "",
        remarks=remarks,
        answers=_quotation(prose.quote) if prose.quote else None,
        pictures=moment.pictures,
    )


def rolls(bout: Bout, step: Step, *, undone: bool) -> Iterator[Block]:
    return _step(step, _narrator(bout), _("Taken back") if undone else "")


def ending(bout: Bout) -> Ending:
    narrator = _narrator(bout)
    if outcome := bout.match.outcome:
        return Ending(narrator.verdict(outcome), _("Final scores"), narrator.final_scores())
    return Ending(
        _("The match is still being played."), _("Scores so far"), narrator.final_scores()
    )


def _narrator(bout: Bout) -> Narrator:
    return Narrator(bout.match, bout.names, [seat.traits for seat in bout.seats])


def _quotation(quote: Quote) -> Quotation:
    name = _("a deleted message") if quote.deleted else isolate(quote.name)
    return Quotation(f"{_('Reply to')} {name}".strip(), excerpt(quote.text))


def _sides(bout: Bout) -> list[int]:
    return sorted({seat.side for seat in bout.cast})


def _profile(bout: Bout, seat: Seat, artwork: Artwork) -> Introduction:
    fighter = bout.match.fighters[seat.number]
    about = [_("Played by {player}", player=isolate(seat.player))] if seat.player else []
    if bout.terms.teams or len(_sides(bout)) < len(bout.cast):
        about.append(side_name(seat.side))
    sheet = [_("HP {hp}", hp=fighter.max_hp)]
    sheet += [f"{wording_of(bout.mode).pool(key)} {n}" for key, n in fighter.max_pools.items()]
    if bout.uses_sheet(seat):
        listed = zip(fighter.stats, stat_list(bout.system.key, fighter.stats), strict=True)
        sheet += [stat for key, stat in listed if key in (bout.terms.counted or fighter.stats)]
    sheet += [_("Standard Dice")] * seat.natural + trait_list(bout.system.key, seat.traits)
    face = Face(seat.name, seat.portrait_id, seat.side, artwork.colour(seat.character_id))
    return Introduction(face, about, sheet)


def _step(step: Step, narrator: Narrator, undone: str) -> Iterator[Block]:
    rows = [RollLine(Line(_("Time ran out."), "⏰"))] if _timed_out(step) else []
    for event in step.events:
        line = narrator.line(event)
        if isinstance(event, RoundBegan) and not undone:
            yield from [RollBlock(rows)] if rows else []
            yield Heading(line.text)
            rows = []
        elif isinstance(event, HpChanged):
            rows.append(RollLine(line, (max(event.hp, 0), event.max_hp)))
        # The verdict that stands is told in the ending.
        elif undone or not isinstance(event, Ended):
            rows += map(RollLine, narrator.lines(event))
    if rows:
        yield RollBlock(rows, undone)


def _timed_out(step: Step) -> bool:
    unasked = step.number > 0 and step.cause is None and step.place == 0
    return unasked and not isinstance(step.action, End)


def _proof(bout: Bout) -> Proof:
    codes = []
    for seal in bout.seals:
        sealed = commitment(bytes.fromhex(seal.secret))
        codes.append((_("Dice seal from step {step}", step=seal.step), sealed))
        if bout.match.outcome:
            codes.append((_("Dice secret from step {step}", step=seal.step), seal.secret))
    if bout.match.outcome:
        note = _("Each seal is the SHA-256 of the secret that the dice came from.")
    else:
        note = _("The secret behind the dice stays hidden until the match is over.")
    return Proof(_("The dice"), note, codes)
