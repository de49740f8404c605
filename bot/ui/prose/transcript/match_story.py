"""Puts a match's story into words, once for every format."""

from collections.abc import Iterator, Sequence

from bot.model.dice_brackets import disarm
from bot.model.match_view import MatchView
from bot.model.matches import Seat, StoredMatch
from bot.model.prose import Prose, Quote
from bot.model.stories import StoryMoment
from bot.play.challenges.monsters import without_loot
from bot.play.prose.stories.transcripts import Artwork
from bot.text.fights.narration import NarratedLine, Narrator, side_name
from bot.text.language import _, all_of
from bot.text.markup import isolate
from bot.text.prose.inline_rolls import line as roll_line
from bot.text.systems import mode_name, stat_list, trait_list, wording_of
from bot.ui.prose.excerpts import excerpt
from bot.ui.prose.transcript.story import (
    Appearance,
    Block,
    Ending,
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
from rules.records.log import Step


class MatchStoryWriter:
    def __init__(self, stored_match: StoredMatch) -> None:
        self._view = MatchView.of(stored_match)
        self.cast = self._view.seats
        self.faces = [(seat.character_id, seat.portrait_id) for seat in self.cast]

    def story(self, artwork: Artwork) -> Story:
        view = self._view
        return Story(
            stem=f"match-{view.id}",
            title=title(view),
            subtitle=subtitle(view),
            cast_heading=_("The fighters"),
            cast=[_profile(view, seat, artwork) for seat in view.cast],
            portraits=artwork.portraits,
            proof=_proof(view),
        )

    def blocks(self, moment: StoryMoment, artwork: Artwork) -> Sequence[Block]:
        if isinstance(moment.told, Prose):
            return [passage(moment.told, moment, artwork), *inline_rolls(moment.told)]
        assert isinstance(moment.told, Step)
        return list(rolls(self._view, moment.told, undone=moment.undone))

    def close(self) -> Sequence[Block]:
        return [ending(self._view)]


def title(stored_match: StoredMatch) -> str:
    narrator = _narrator(stored_match)
    return f" {_('vs')} ".join(all_of(narrator.side(side)) for side in _sides(stored_match.cast))


def subtitle(stored_match: StoredMatch) -> str:
    date = stored_match.created_at.date().isoformat()
    return _(
        "Match {id} · {mode} · {date}",
        id=stored_match.id,
        mode=mode_name(stored_match.mode),
        date=date,
    )


def passage(prose: Prose, moment: StoryMoment, artwork: Artwork) -> Passage:
    stored_match = moment.stored_match
    side = stored_match.seats[prose.seat].side if stored_match and prose.seat is not None else None
    remarks = [_("Posted by another bot")] * prose.borrowed + [_("Edited")] * bool(prose.earlier)

    return Passage(
        face=Appearance(prose.name, prose.portrait_id, side, artwork.colour(prose.character_id)),
        text=prose.text,
        undone=_("Taken back") if moment.undone else "",
        remarks=remarks,
        answers=_quotation(prose.quote) if prose.quote else None,
        pictures=moment.pictures,
    )


def inline_rolls(prose: Prose) -> list[Block]:
    """Returns the record of a post's rolls, which stands outside its words and so is not forged."""
    return [RollBlock([RollLine(roll_line(each)) for each in prose.rolls])] if prose.rolls else []


def rolls(stored_match: StoredMatch, step: Step, *, undone: bool) -> Iterator[Block]:
    return _step(step, _narrator(stored_match), _("Taken back") if undone else "")


def ending(stored_match: StoredMatch) -> Ending:
    narrator = _narrator(stored_match)
    if outcome := stored_match.game.outcome:
        return Ending(narrator.verdict(outcome), _("Final scores"), narrator.final_scores())
    return Ending(
        _("The match is still being played."), _("Scores so far"), narrator.final_scores()
    )


def _narrator(stored_match: StoredMatch) -> Narrator:
    view = MatchView.of(stored_match)
    return Narrator(view.game, view.names, [seat.traits for seat in view.seats])


def _quotation(quote: Quote) -> Quotation:
    name = _("a deleted message") if quote.deleted else isolate(disarm(quote.name))
    return Quotation(f"{_('Reply to')} {name}".strip(), excerpt(quote.text))


def _sides(cast: Sequence[Seat]) -> list[int]:
    return sorted({seat.side for seat in cast})


def _profile(view: MatchView, seat: Seat, artwork: Artwork) -> Introduction:
    about = [_("Played by {player}", player=isolate(seat.player))] if seat.player else []
    if view.terms.teams or len(_sides(view.cast)) < len(view.cast):
        about.append(side_name(seat.side))
    face = Appearance(seat.name, seat.portrait_id, seat.side, artwork.colour(seat.character_id))
    return Introduction(face, about, _sheet(view, seat))


def _sheet(view: MatchView, seat: Seat) -> list[str]:
    if seat.number in view.hidden:
        return [_("Its numbers are hidden.")]
    fighter = view.game.fighters[seat.number]
    sheet = [_("HP {hp}", hp=fighter.max_hp)]
    sheet += [f"{wording_of(view.mode).pool(key)} {n}" for key, n in fighter.max_pools.items()]
    if view.uses_sheet(seat):
        listed = zip(fighter.stats, stat_list(view.system.key, fighter.stats), strict=True)
        sheet += [stat for key, stat in listed if key in (view.terms.counted or fighter.stats)]
    traits = trait_list(view.system.key, without_loot(seat.traits))
    return sheet + [_("Standard Dice")] * seat.natural + traits


def _step(step: Step, narrator: Narrator, undone: str) -> Iterator[Block]:
    rows = [RollLine(NarratedLine(_("Time ran out."), "⏰"))] if _timed_out(step) else []
    for event in narrator.events(step):
        if isinstance(event, RoundBegan) and not undone:
            yield from [RollBlock(rows)] if rows else []
            yield Heading(narrator.line(event).text)
            rows = []
        elif isinstance(event, HpChanged):
            rows.append(RollLine(narrator.line(event), (max(event.hp, 0), event.max_hp)))
        # A verdict that was not undone is left out here, because the story's ending tells it.
        elif undone or not isinstance(event, Ended):
            rows += map(RollLine, narrator.lines(event))
    if rows:
        yield RollBlock(rows, undone)


def _timed_out(step: Step) -> bool:
    unasked = step.number > 0 and step.cause is None and step.place == 0
    return unasked and not isinstance(step.action, End)


def _proof(stored_match: StoredMatch) -> Proof:
    codes = []
    for seal in stored_match.log.seals:
        sealed = commitment(bytes.fromhex(seal.secret))
        codes.append((_("Dice seal from step {step}", step=seal.step), sealed))
        if stored_match.game.outcome:
            codes.append((_("Dice secret from step {step}", step=seal.step), seal.secret))
    if stored_match.game.outcome:
        note = _("Each seal is the SHA-256 of the secret that the dice came from.")
    else:
        note = _("The secret behind the dice stays hidden until the match is over.")
    return Proof(_("The dice"), note, codes)
