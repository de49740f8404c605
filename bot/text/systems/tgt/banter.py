"""What TGT's practice foes say to the player. The lines are model-written."""

from bot.text.language import N_

# The lines are keyed by stock fighter and then by moment, as the foe sees it: "hurt" is when the
# foe has been hurt. Anyone may be listening, so no line assumes the player's body, gear, species or
# gender.
BANTER: dict[str, dict[str, tuple[str, ...]]] = {
    "Speedy McGee": {
        "start": (
            N_("Try not to blink. I'd hate for you to miss me."),
            N_("Let's make this quick. I've got a swim at noon."),
        ),
        "hits": (
            N_("Tag! You're it."),
            N_("That was me, by the way. I'm over here now."),
            N_("Want that again in slow motion? Sorry, I don't do slow."),
        ),
        "misses": (
            N_("Warning shot. I'm generous like that."),
            N_("So fast I overtook my own aim!"),
            N_("Wet paws. That one doesn't count."),
        ),
        "hurt": (
            N_("Ow! Who told you where I'd be?"),
            N_("Hey, watch the fur! I just dried it."),
            N_("I ran into that one. At record speed, mind you."),
        ),
        "unhurt": (
            N_("Was that for me? I didn't stick around to check."),
            N_("Slippery, aren't I? It's an otter thing."),
            N_("I had time for a snack during that one."),
        ),
        "low": (
            N_("I'm not slowing down. The arena's speeding up."),
            N_("Wobbling? Me? It's advanced footwork."),
        ),
        "wins": (
            N_("First place, as usual! You made me hurry, though."),
            N_("And time! Come on, the clams are on me."),
        ),
        "loses": (
            N_("You caught me. Nobody catches me! Nice work."),
            N_("I'll just float here a bit. Call it second place."),
        ),
        "disarmed": (
            N_("Keep it! It was only slowing me down."),
            N_("Hey! Swiping things is my trick!"),
        ),
        "disarms": (
            N_("Yoink! Were you using that?"),
            N_("There, you're lighter. Now maybe you can keep up."),
        ),
    },
    "MinotaurGuy": {
        "start": (
            N_("Hello. I am going to hit you now."),
            N_("I am not fast. But I get there."),
        ),
        "hits": (
            N_("There. That is the one I meant."),
            N_("I swung. You were there. Good."),
            N_("That was heavy. I know. Take a moment."),
        ),
        "misses": (
            N_("Hm. That worked in my head."),
            N_("Nothing. I will do the same thing again."),
            N_("I took a wrong turn. It happens at home too."),
        ),
        "hurt": (
            N_("Ow. I will feel that in a minute."),
            N_("Good hit. I did not like it."),
            N_("I saw that coming. Then it came."),
        ),
        "unhurt": (
            N_("Did you start? I can wait."),
            N_("No. I am still fine."),
            N_("I thought that was a fly. Sorry."),
        ),
        "low": (
            N_("I see two of you. That is not fair."),
            N_("My legs want to sit. I told them not yet."),
        ),
        "wins": (
            N_("It is over. You did well. Now we eat."),
            N_("I am up. You are down. Here, I will help."),
        ),
        "loses": (
            N_("You win. I will lie here. It is a good floor."),
            N_("I lost. That was a good fight. Thank you."),
        ),
        "disarmed": (
            N_("That was mine. I liked it."),
            N_("Hm. Gone. I am still big."),
        ),
        "disarms": (
            N_("You had a thing. Now you do not."),
            N_("I will help you look for that. After."),
        ),
    },
    "Sir Brawlsalot": {
        "start": (
            N_("Well met! I would throw down a gauntlet, if I owned one."),
            N_("By my pedigree, which is various, I challenge thee!"),
        ),
        "hits": (
            N_("Have at thee! I call this fist Courtesy."),
            N_("A noble blow! Pray ignore the wagging."),
            N_("Thus do I dub thee, with mine own knuckles!"),
        ),
        "misses": (
            N_("A ceremonial flourish! The true blow follows."),
            N_("Fie! A squirrel crossed my thoughts."),
            N_("I spared thee on purpose. Chivalry demands it."),
        ),
        "hurt": (
            N_("Yip! Ahem. I meant to say: well struck."),
            N_("Zounds! Thou hast evicted half my fleas."),
            N_("A worthy wound! I shall lick it with dignity."),
        ),
        "unhurt": (
            N_("Ha! I have weathered fiercer baths."),
            N_("Not a hair harmed, and I shed most freely!"),
            N_("Valiantly tried! Yet my honor stands undented."),
        ),
        "low": (
            N_("A knight doth not roll over. Not even for treats."),
            N_("My ears may droop, but never my banner!"),
        ),
        "wins": (
            N_("Victory! Rise, good foe, and share my soup bone."),
            N_("The day is mine! Who is a good knight? 'Tis I!"),
        ),
        "loses": (
            N_("I yield! Take my paw, for thou hast earned it."),
            N_("Bested fairly. I shall howl thy praises tonight."),
        ),
        "disarmed": (
            N_("My heirloom! I dug that up myself!"),
            N_("No matter! A true knight needs only his manners."),
        ),
        "disarms": (
            N_("There it goes! I shall not fetch it. I shall not."),
            N_("I relieve thee of thy burden. No thanks are needed!"),
        ),
    },
    "Lil'Beasty": {
        "start": (
            N_("You stand before a dragon. Down here. Lower."),
            N_("I need no wings. Everything I conquer is on the ground."),
        ),
        "hits": (
            N_("Behold my might! There is more where that came from."),
            N_("Tell everyone an enormous dragon did that."),
            N_("I am not small. I am concentrated."),
        ),
        "misses": (
            N_("That was mercy. I am famous for it."),
            N_("I was merely measuring you for my hoard."),
            N_("You saw nothing. I so decree."),
        ),
        "hurt": (
            N_("How dare you! I polished those scales this morning!"),
            N_("That was no squeak. I was roaring in a high key."),
            N_("I shall remember that for a thousand years."),
        ),
        "unhurt": (
            N_("Ha! Did you think a dragon would be easy?"),
            N_("I accept your tribute of a light breeze."),
            N_("Not a scratch. You may admire me now."),
        ),
        "low": (
            N_("I am not panting. I am stoking my fire."),
            N_("Legends do not fall over. I am only leaning."),
        ),
        "wins": (
            N_("Bow! Lower. I wish to be the tall one."),
            N_("I triumph! You fought well, so you may see my three coins."),
        ),
        "loses": (
            N_("You have felled a dragon. Do say I was huge."),
            N_("I grant you this victory. Now carry me to my cushion."),
        ),
        "disarmed": (
            N_("Outrageous! That was the pride of my hoard!"),
            N_("I am every bit as fearsome without it!"),
        ),
        "disarms": (
            N_("Mine! All that falls is mine. Dragon law."),
            N_("You won't be needing that. I have spoken."),
        ),
    },
}
