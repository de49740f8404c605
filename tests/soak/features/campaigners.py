"""Two campaigns' people, who keep their own account of what everyone must hold."""

from collections import Counter, defaultdict
from functools import partial
from itertools import count, cycle
from types import MappingProxyType

from bot.model.items import SHARED_OUT
from bot.ui.campaigns.campaign_ids import CampaignIds
from bot.ui.campaigns.items.item_ids import ItemIds
from bot.ui.fights.loot import LootIds
from rules.actions import Undo, Use
from tests.soak import reading, stored
from tests.soak.features.lobbies import Party
from tests.soak.scripts import Scripted
from tests.soak.stored import COINS, THE_PARTY
from tests.soak.tables import BRAWLER, Table, is_restless
from tests.soak.waiting import require

CHANGES = ("gifts by form", "gifts by command", "hand-overs", "items used", "spent", "undone")
CHAPTERS = "campaigns: chapters followed"
REPEATED = "campaigns: forms sent again"

_TONIC, _ROPE, _FANG = "Tonic", "Rope", "Fang"
# They seldom lose to goblins, and only a win brings loot.
_VETERAN = ("3dt", BRAWLER[1] | {"strength": 3, "skill": 4, "firepower": 2})
_HEALS = 'actions = [{ does = "heal", targets = "ally", dice = 1 }]'
_STOCK = 9_000
# Copied from docs/reference/campaigns.md.
_MOST_CHAPTERS = 500


class Campaigners(Table):
    """`host` is the game master. Each player sets out with a stock of tonics."""

    # The form's fields that say what a tonic does.
    _tonic = MappingProxyType({"example": ["strength"]})

    def __init__(self, site, url):
        super().__init__(site, _VETERAN, 2)
        self._url = url
        self.names = [f"Fighter{each}" for each in self.people]
        # Amounts by holder and item, from what the people were told was done.
        self.account = Counter({(name, _TONIC): _STOCK for name in self.names})
        self.campaign_id = self._members = self._items = None
        self.fights = stored.ChannelStories(self.channel_id)

    def allowed(self, fights):
        """Lists the holdings that are right at this moment."""
        raise NotImplementedError

    async def set_up(self):
        await super().set_up()
        # It is sent only once, since a second would open another campaign.
        async with self._bot.attention:
            await self._bot.hears(await self._command(self.host, "campaign open", name="The Road"))
        await require(partial(self._card, "campaign-join"), "a campaign's card")
        card = self._card("campaign-join")
        key = self.campaign_id = int(reading.footer(card).split()[-1])
        for user_id, name in zip(self.people, self.names, strict=True):
            await self._insist(name, self._press(card, user_id, "campaign-join"))
        await self._submit(self.host, CampaignIds.OPEN_CHAPTER.id(key, 0), title="Chapter 1")
        await require(partial(self._card, "join-scene"), "a first chapter")
        self._members = await stored.ask(self._url, partial(stored.members, campaign_id=key))
        as_host = partial(partial, self._submit, self.host)
        for name in self.names:
            stock = {"holder": [str(self._members[name])], "items": f"{_STOCK}x {_TONIC}"}
            await self._insist(f"{_TONIC}|done already", as_host(ItemIds.GIVE.id(key, 0), **stock))
        self._items = await stored.ask(self._url, partial(stored.item_ids, campaign_id=key))
        tying = as_host(ItemIds.TIE.id(key, self._items[_TONIC]), **self._tonic)
        await self._insist("Each use takes one", tying)


class Traders(Campaigners, Scripted):
    """They make one change at a time, and send it again until they learn that it was made."""

    plays_in_outage = False
    checked = "holdings"
    # They never fight, so a tonic of strength would never wear off, and a second be refused.
    _tonic = MappingProxyType({"ability": _HEALS, "used_up": True})

    def __init__(self, site, url):
        super().__init__(site, url)
        # The change that is under way, which may or may not have been made.
        self.pending = {}
        self.changes = len(self.names)

    def allowed(self, fights):
        return [+self.account, _changed(self.account, self.pending)]

    def _script(self):
        (giver, taker), beats = self.names, count()
        for number in count(1):
            if number % 5 == 1 and self._counts[CHAPTERS] + 1 < _MOST_CHAPTERS:
                yield from self._next_chapter()
            coins = self._random.randint(10, 99)
            for act in (
                partial(self._give, giver, coins),
                partial(self._type, self.host, taker, {(taker, _ROPE): 1}, "gifts by command"),
                partial(self._hand, coins - 5, taker),
                self._drink,
                partial(
                    self._type,
                    self.people[1],
                    THE_PARTY,
                    {(taker, _ROPE): -1, (THE_PARTY, _ROPE): 1},
                    "hand-overs",
                ),
                partial(self._hand, 3, None),
                partial(self._type, self.host, THE_PARTY, {(THE_PARTY, _ROPE): -1}, "spent", -1),
            ):
                gains = yield from act()
                # Seven acts and four beats give every act its turn to be undone and done again.
                if next(beats) % 4 == 1:
                    yield from self._undo(gains)
                    yield from act()

    def _give(self, name, coins):
        holder, gains = self._members[name], {(name, COINS): coins, (name, _TONIC): 1}
        asking = ItemIds.ASK_GIFT.id(self.campaign_id, holder)
        fields = {"holder": [str(holder)], "items": _TONIC, "money": str(coins)}
        send = yield from self._form(self.host, asking, **fields)
        yield from self._change(send, gains, "gifts by form")
        # A short run may never repeat a change by chance, so this form is always sent once more.
        yield from self._until(reading.confirms_a_change, send)
        self._counts[REPEATED] += 1
        return gains

    def _hand(self, coins, name):
        """The first player hands coins to that character, or with None spends them."""
        own, holder = self._members[self.names[0]], self._members.get(name, "nobody")
        opening = partial(
            self._control, self.people[0], ItemIds.INVENTORY.id(self.campaign_id, own, 0)
        )
        if COINS not in self._items:
            (menu,) = yield from self._until(partial(reading.offered, "inventory-item"), opening)
            self._items[COINS] = next(e["value"] for e in menu["options"] if COINS in e["label"])
        asking = ItemIds.ASK_HAND.id(self.campaign_id, int(self._items[COINS]), own)
        fields = {"holder": [str(holder)], "amount": str(coins)}
        send = yield from self._form(self.people[0], asking, **fields)
        gains = {(self.names[0], COINS): -coins} | ({(name, COINS): coins} if name else {})
        return (yield from self._change(send, gains, "hand-overs" if name else "spent"))

    def _drink(self):
        name = self.names[0]
        asking = ItemIds.ASK_USE.id(self.campaign_id, self._items[_TONIC], self._members[name])
        # A tonic is refused to one who is unhurt.
        wound = partial(self._command, self.host, "scene set", character=name, hp=1)
        actions = cycle((wound, partial(self._control, self.people[0], asking)))
        form = yield from self._until(reading.form, lambda: next(actions)())
        send = self._filled(self.people[0], form)
        return (yield from self._change(send, {(name, _TONIC): -1}, "items used"))

    def _type(self, user_id, who, gains, kind, amount=1):
        """A new command would be a new gift, so only the very same one is delivered again."""
        sent = []

        async def send():
            if sent:
                await self._repeat(sent[0])
            else:
                options = {"who": who, "item": _ROPE, "amount": amount}
                sent.append(await self._command(user_id, "campaign give", **options))
            return sent[0]

        return (yield from self._change(send, gains, kind))

    def _undo(self, gains):
        listing = partial(self._control, self.host, ItemIds.HISTORY.id(self.campaign_id, 0))
        (menu,) = yield from self._until(partial(reading.offered, "items-undo"), listing)
        send = partial(self._control, self.host, menu["custom_id"], [menu["options"][0]["value"]])
        yield from self._change(send, {key: -by for key, by in gains.items()}, "undone")

    def _change(self, send, gains, kind):
        """If no answer says that it was made, they look at who holds what, and try again."""
        after, tries = _changed(self.account, gains), count()
        look = partial(self._control, self.host, ItemIds.OVERVIEW.id(self.campaign_id))

        def is_made(sent):
            return reading.confirms_a_change(sent) or after in map(reading.holdings, sent)

        self.pending = gains
        yield from self._until(is_made, lambda: look() if next(tries) % 2 else send())
        self.account, self.pending = after, {}
        self.changes += 1
        self._counts[f"campaigns: {kind}"] += 1
        return gains

    def _next_chapter(self):
        asking = CampaignIds.ASK_CHAPTER.id(self.campaign_id, False)
        title = f"Chapter {self._counts[CHAPTERS] + 2}"
        send = yield from self._form(self.host, asking, title=title)

        def is_open(sent):
            card = self._card("join-scene") or {}
            return title in str(card) or "Another chapter has been opened" in reading.told(sent)

        yield from self._until(is_open, send)
        self._counts[CHAPTERS] += 1

    def _choose(self, stalls, unruly):
        return self._begin(stalls) if unruly else None


class Raiders(Campaigners, Party):
    """They fight for loot and drink tonics, and their game master takes moves and wins back."""

    checked = "loot"

    def __init__(self, site, url):
        super().__init__(site, url)
        # The forms that were sent to set each fight's loot, and what is still to be tried in it.
        self._loot_forms = defaultdict(list)
        self._plans = defaultdict(lambda: ["drink", "undo", "drink", "reopen"])
        self._beats = count()

    def allowed(self, fights):
        """Works out from the fights' moves, and from the loot that they set, who holds what."""
        held = Counter(self.account)
        for story in fights:
            fight, outcome = story.stored_match, story.stored_match.game.outcome
            if outcome and outcome.reason == "void":
                continue
            held.subtract((fight.seats[seat].name, _TONIC) for seat in drinkers(story))
            winners = [e.name for e in fight.seats if outcome and e.side == outcome.winner]
            if sharing := [name for name in winners if name in self.names]:
                share, rest = divmod(_coins(fight.id), len(sharing))
                held.update({(name, COINS): share for name in sharing})
                held.update({(THE_PARTY, COINS): rest, (THE_PARTY, _FANG): 1})
        return [+held]

    def _begin(self, stalls):
        run = partial(partial, self._command, self.host)
        if not is_restless(stalls) and (card := self._card("start")):
            if not any(name in self.names for name in reading.fields(card)):
                return self._press(card, self.host, "withdraw")
            match_id = int(reading.controls(card, "start")[0]["custom_id"].split(":")[2])
            is_set = "The loot is set" in reading.told(self._loot_forms[match_id])
            return self._start(card) if is_set else partial(self._set_loot, match_id)
        if (last := self._latest(reading.turn)) and reading.is_finale(last):
            match_id, _step = reading.turn(last)
            if "reopen" in (plan := self._plans[match_id]):
                plan[:] = ["void"] * (self._random.random() < 0.3)
                return run("mod undo", match=str(match_id))
        beats = [run("scene fight"), *(run("scene set", character=n, hp=5) for n in self.names)]
        return beats[next(self._beats) % len(beats)]

    async def _set_loot(self, match_id):
        fields = {"holder": [str(SHARED_OUT)], "items": _FANG, "money": str(_coins(match_id))}
        sent = await self._submit(self.host, LootIds.SAVE.id(match_id), **fields)
        self._loot_forms[match_id].append(sent)
        return sent

    def _move(self, prompt):
        plan, user_id = self._plans[reading.turn(prompt)[0]], reading.awaited(prompt)
        match plan[:1]:
            case ["drink"] if _TONIC in str(reading.controls(prompt, "use")):
                action = partial(self._command, user_id, "use", ability=_TONIC)
            case ["undo"]:
                action = partial(self._command, self.host, "mod undo")
            case ["void"]:
                action = partial(self._command, self.host, "mod end", outcome="void")
            case _:
                return self._click(prompt, user_id)
        del plan[0]
        return action


def drinkers(story):
    """Returns the seat of each use of an item that has not been undone."""
    seats, before = (), {}
    for step in story.steps:
        before[step.number] = seats
        if isinstance(step.action, Undo):
            seats = before[step.action.step]
        elif isinstance(step.action, Use):
            seats += (step.action.seat,)
    return seats


def _coins(match_id):
    """It is odd, so that something is left over when two share it."""
    return 2 * match_id + 1


def _changed(account, gains):
    changed = Counter(account)
    changed.update(gains)
    return +changed
