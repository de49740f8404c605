"""Checks all of a server's books. The sums here owe nothing to the bot's own."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import chain, combinations
from math import isclose

from openskill.models import PlackettLuce
from sqlalchemy import select

from bot.model.matches import MatchKind
from bot.play.characters import careers
from bot.storage.arena import tables as arena
from bot.storage.arena.belt_tables import belts
from bot.storage.campaigns.tables import campaigns
from bot.storage.characters import tables as character_tables
from bot.storage.fights import matches, steps
from bot.storage.fights import tables as fight_tables
from bot.storage.prose.tables import prose
from rules.defenders.settings import IMPROVISE
from rules.errors import Refusal
from rules.events import NO_CONTEST
from rules.records import match_record
from rules.records.verify import verify
from tests.walk import application_books, belt_books, dice_books, item_books


def audit(ctx, guild_id):
    """A use case, for when no match is live. Returns its complaints."""

    def rows(table, *order):
        return ctx.conn.execute(select(table).filter_by(guild_id=guild_id).order_by(*order)).all()

    stored_matches = [matches.get(ctx.conn, row.id) for row in rows(fight_tables.matches, "id")]
    stored_matches = [each for each in stored_matches if each.state]
    ledger = defaultdict(list)
    for line in rows(arena.results, "ended_at", "match_id", "seat"):
        ledger[line.match_id].append(line)
    own = select(character_tables.sheets).join(character_tables.characters)
    sheets = ctx.conn.execute(own.where(character_tables.characters.c.guild_id == guild_id)).all()
    counted = [lines for lines in ledger.values() if lines[0].counted]
    season = ctx.arena(guild_id).season
    stored = {row.sheet_id: row for row in rows(arena.standings) if row.season == season}
    characters = rows(character_tables.characters, "id")
    faults = [
        *(fault for stored_match in stored_matches for fault in _record(ctx, stored_match)),
        *(
            fault
            for stored_match in stored_matches
            for fault in _result(stored_match, ledger.get(stored_match.id, []))
        ),
        *_repeats(ledger.values()),
        *(fault for each in rows(campaigns) for fault in item_books.faults(ctx.conn, each.id)),
        *(
            fault
            for belt in rows(belts)
            for fault in belt_books.faults(ctx.conn, belt, stored_matches, characters)
        ),
        *application_books.faults(characters, rows(arena.rulings)),
        *(fault for post in rows(prose) for fault in dice_books.faults(post)),
    ]
    # The sums mean nothing if the ledger itself is wrong.
    return faults or [
        *_xp(ctx, guild_id, sheets, counted),
        *_standings(sheets, stored, [each for each in counted if each[0].season == season]),
    ]


def _record(ctx, stored_match):
    secrets = [(seal.step, bytes.fromhex(seal.secret)) for seal in stored_match.log.seals]
    log = steps.read(ctx.conn, stored_match.id, 0, stored_match.log.step + 1)
    try:
        _, state = verify(match_record.write(stored_match.names, log, secrets))
    except Refusal as refusal:
        yield f"record: match {stored_match.id} is refused with {refusal.code}"
        return
    if (state, len(log) - 1) != (stored_match.game, stored_match.log.step):
        yield f"record: match {stored_match.id} does not replay to its stored state"


def _result(stored_match, lines):
    """The ledger says of a match what its last state does."""
    outcome, terms = stored_match.game.outcome, stored_match.terms
    friendly = stored_match.kind == MatchKind.PRACTICE or stored_match.automatic or terms.scene_id
    contest = not (friendly or IMPROVISE.key in terms.agreed or outcome.reason in NO_CONTEST)
    lines = [each for each in lines if each.flaw != "void"]
    if [each.seat for each in lines] != [
        s.number for s in stored_match.seats if contest and not s.npc
    ]:
        yield f"ledger: match {stored_match.id} has lines for seats {[each.seat for each in lines]}"
    for line in lines:
        best = {None: "draw", stored_match.seats[line.seat].side: "win"}.get(outcome.winner, "loss")
        # One who has left loses, whatever becomes of their side. So may one who has fallen.
        possible = (best,) if line.seat in stored_match.game.standing else (best, "loss")
        gave_up = line.outcome == "loss" and stored_match.game.fighters[line.seat].hp
        worth = (
            0 if gave_up else stored_match.system.experience.xp(line.outcome, stored_match.rules)
        )
        if line.outcome not in possible or line.worth != worth:
            given = f"{line.worth} XP for a {line.outcome}"
            yield f"ledger: match {stored_match.id} gives seat {line.seat} {given}"


def _repeats(ledger):
    """A match counts unless it has a flaw, or two opponents in it have met too often lately."""
    met = []
    for lines in ledger:
        head, pairs = lines[0], []
        if head.flaw is None and head.repeat_matches is not None:
            known = combinations([each for each in lines if each.user_id], 2)
            pairs = [{one.user_id, other.user_id} for one, other in known if one.side != other.side]
        since = head.ended_at - timedelta(days=head.repeat_days)
        lately = [pair for pair, when in met if when > since]
        counts = head.flaw is None and all(lately.count(p) < head.repeat_matches for p in pairs)
        met += [(pair, head.ended_at) for pair in pairs]
        # There is no telling whom an erased person had met.
        if all(each.user_id for each in lines) and any(each.counted != counts for each in lines):
            yield f"ledger: match {head.match_id} should {'' if counts else 'not '}count"


def _xp(ctx, guild_id, sheets, counted):
    due = Counter()
    for line in (line for lines in counted for line in lines):
        due[line.sheet_id] += line.worth
    for correction in ctx.conn.execute(select(arena.corrections)):
        due[correction.sheet_id] += correction.amount
    for sheet in sheets:
        if (has := careers.progress(ctx, guild_id, sheet).xp) != due[sheet.id]:
            yield f"XP: sheet {sheet.id} has {has}, and is due {due[sheet.id]}"


def _standings(sheets, stored, counted):
    model = PlackettLuce()
    ratings, outcomes = defaultdict(model.rating), defaultdict(Counter)
    for lines in counted:
        sides = sorted({line.side for line in lines})
        teams = [[line for line in lines if line.side == side] for side in sides]
        rated = model.rate(
            [
                [ratings[e.sheet_id] if e.sheet_id else model.rating() for e in team]
                for team in teams
            ],
            ranks=[int(all(line.outcome == "loss" for line in team)) for team in teams],
        )
        for line, rating in zip(chain(*teams), chain(*rated), strict=True):
            ratings[line.sheet_id] = rating
            outcomes[line.sheet_id][line.outcome] += 1
    for sheet in sheets:
        row, due = stored.get(sheet.id), ratings[sheet.id].ordinal()
        has = Counter(win=row.wins, draw=row.draws, loss=row.losses) if row else Counter()
        if has != outcomes[sheet.id] or (row and not isclose(row.score, due, abs_tol=1e-9)):
            yield f"standings: sheet {sheet.id} has {row}, for {outcomes[sheet.id]} and {due}"
