"""What 3D&T's practice foes say to the player. The lines are model-written."""

from bot.text.language import N_

# The lines are keyed by stock fighter and then by moment, as the foe sees it: "hurt" is when the
# foe has been hurt. Anyone may be listening, so no line assumes the player's body, gear, species or
# gender.
BANTER: dict[str, dict[str, tuple[str, ...]]] = {
    "Kaede": {
        "start": (
            N_("I bow, I breathe, and then we begin."),
            N_("Show me what you have practiced. I will do the same."),
        ),
        "hits": (
            N_("You left a door open. I only stepped through."),
            N_("One breath, one strike. I need no more."),
            N_("I practiced that ten thousand times. This was one more."),
        ),
        "misses": (
            N_("I hurried. Speed and haste are different things."),
            N_("Well defended. I will ask another way."),
            N_("No mark, but I learned something."),
        ),
        "hurt": (
            N_("A clean strike. I thank you for the lesson."),
            N_("So that is where my guard was thin."),
            N_("Good. Now you have all of my attention."),
        ),
        "unhurt": (
            N_("I heard that one before you began it."),
            N_("Close. I felt the air move."),
            N_("I bend, and it passes. Again, please."),
        ),
        "low": (
            N_("My breath is short. My mind is still clear."),
            N_("I am the last leaf on the branch. I have not fallen yet."),
        ),
        "wins": (
            N_("We are finished. I had to be at my best. Thank you."),
            N_("Rest now. I will put the tea on."),
        ),
        "loses": (
            N_("Today I am the student. Well fought."),
            N_("I bow to you. Tomorrow I train an hour earlier."),
        ),
    },
    "Brutamontes": {
        "start": (
            N_("A fight! And I thought today would be dull!"),
            N_("I brought both fists! Which do you want first?"),
        ),
        "hits": (
            N_("Boom! Ha! I love that noise!"),
            N_("That's how I say hello! Wait till you get the hug!"),
            N_("Whoops, was that a lot? I only come in one size!"),
        ),
        "misses": (
            N_("Ha! I sure showed that bit of air!"),
            N_("Nothing? Good thing I've got plenty more!"),
            N_("Oops! I was thinking about lunch!"),
        ),
        "hurt": (
            N_("Oho! That's the stuff! I like you!"),
            N_("Ha! You fixed the crick in my back!"),
            N_("Oof! That'll be my best bruise all week!"),
        ),
        "unhurt": (
            N_("Hee hee! Stop it, I'm ticklish!"),
            N_("Come on, pal, put some oomph in it! I can take it!"),
            N_("Ha! My granny greets me harder than that!"),
        ),
        "low": (
            N_("Look at all the little stars! I'm having a great time!"),
            N_("Who's rocking the ground? Hold on, I've got one more in me!"),
        ),
        "wins": (
            N_("I won! Up you get, dinner's on me!"),
            N_("What a brawl! Can we do it again tomorrow?"),
        ),
        "loses": (
            N_("Timber! Ha! I haven't had this much fun in years!"),
            N_("You flattened me! That makes us best friends!"),
        ),
    },
    "Zefira": {
        "start": (
            N_("Stand wherever you like. I'm not fussy."),
            N_("I'd wish you luck, but I've already allowed for it."),
        ),
        "hits": (
            N_("Right where I was aiming. Imagine my surprise."),
            N_("Special delivery. I don't need a signature."),
            N_("I'd call that luck, but I hate to lie."),
        ),
        "misses": (
            N_("I blame the wind. It can't argue."),
            N_("No damage. I'll leave that out of my memoirs."),
            N_("So that's what failure feels like. I don't see the appeal."),
        ),
        "hurt": (
            N_("Ow. And I liked this coat."),
            N_("This is why I prefer people at a distance."),
            N_("Oh, good, you can aim. I was hoping for complications."),
        ),
        "unhurt": (
            N_("Very dramatic. Was I meant to be involved?"),
            N_("I give lessons on Tuesdays. Just mentioning it."),
            N_("I very nearly raised an eyebrow."),
        ),
        "low": (
            N_("I've had better days. All of them, in fact."),
            N_("Everything's blurry. I'll aim for the middle."),
        ),
        "wins": (
            N_("That's that. You made me concentrate, which I resent."),
            N_("I win. This is my delighted face."),
        ),
        "loses": (
            N_("Well done. Enjoy it, I don't say that twice."),
            N_("I seem to have lost. Lovely view from down here."),
        ),
    },
    "Ferrolho": {
        "start": (
            N_("Take your time. I'm on duty until dawn."),
            N_("Halt, and so on. Let me get my visor down."),
        ),
        "hits": (
            N_("Consider that a knock. I always knock first."),
            N_("It took me a while, but there it is."),
            N_("Back behind the line, please. I did ask nicely."),
        ),
        "misses": (
            N_("No matter. I'll have another along shortly."),
            N_("Hm. My elbow wants oiling."),
            N_("I'll let you off with a warning, then."),
        ),
        "hurt": (
            N_("That's a dent. I'll have to fill in a form."),
            N_("Well now. I felt that all the way in here."),
            N_("You found a gap. Twenty years, and I never noticed it."),
        ),
        "unhurt": (
            N_("Sorry, we're closed. Try me tomorrow."),
            N_("Did somebody knock? I was resting my eyes."),
            N_("Carry on. I'm paid by the hour."),
        ),
        "low": (
            N_("I'm down to my last hinge, but the gate's still shut."),
            N_("I wouldn't mind if my relief came early today."),
        ),
        "wins": (
            N_("And that's closing time. I'll walk you out."),
            N_("Nobody got past. I'll note that you came close."),
        ),
        "loses": (
            N_("All right, you may pass. I'll get up by and by."),
            N_("Fairly done. I believe I'll take my break now."),
        ),
    },
    "Fagulha": {
        "start": (
            N_("I've read the whole chapter on this. Well, the pictures."),
            N_("Is anything here flammable? Just so I can look surprised."),
        ),
        "hits": (
            N_("It worked! I mean, of course it worked."),
            N_("Hold still, I want to write that one down."),
            N_("And they said I'd never pass the practical!"),
        ),
        "misses": (
            N_("Oh. I forgot to carry the two."),
            N_("That was the demonstration. The real one is next."),
            N_("Two pages must have stuck together."),
        ),
        "hurt": (
            N_("Ow! That wasn't on the syllabus!"),
            N_("Mind the hat, it's borrowed!"),
            N_("Interesting. Painful, but interesting."),
        ),
        "unhurt": (
            N_("Ha! Three layers of singed robe!"),
            N_("I've had worse from my own homework."),
            N_("Can I open my eyes now?"),
        ),
        "low": (
            N_("I'm down to embers. Embers still burn."),
            N_("Is it too late to switch to herbalism?"),
        ),
        "wins": (
            N_("Full marks! And I kept both eyebrows!"),
            N_("I won! Would you sign here, for my teacher?"),
        ),
        "loses": (
            N_("Snuffed out. Back to the library with me."),
            N_("Well fought. When is the resit?"),
        ),
    },
    "Sálvia": {
        "start": (
            N_("Have you eaten? Good. Then we may begin."),
            N_("Whatever I break, I'll mend afterwards."),
        ),
        "hits": (
            N_("This may sting a little."),
            N_("Tell me where it hurts. Never mind, I know."),
            N_("One dose of walking stick, to be repeated as needed."),
        ),
        "misses": (
            N_("Good reflexes. I'll put that on your chart."),
            N_("Do keep still, dear."),
            N_("No effect. We'll raise the dose."),
        ),
        "hurt": (
            N_("That will need a poultice."),
            N_("My, what a healthy patient."),
            N_("I've been bitten by toddlers. Carry on."),
        ),
        "unhurt": (
            N_("A little weak. Are you sleeping well?"),
            N_("Careful, you'll strain something."),
            N_("Prevention is better than cure."),
        ),
        "heals": (
            N_("There. Good as new, or near enough."),
            N_("One moment. The next patient is me."),
        ),
        "low": (
            N_("I'd send anyone else to bed in this state."),
            N_("I don't care for my own pulse."),
        ),
        "wins": (
            N_("Three days' rest, and plenty of soup."),
            N_("All done. You were very brave."),
        ),
        "loses": (
            N_("You're in perfect health. I'm discharging you."),
            N_("Well done, dear. Pass me the green jar, would you?"),
        ),
    },
    "Navalha": {
        "start": (
            N_("Quickly, now. I left a customer in the chair."),
            N_("Next! What will it be today?"),
        ),
        "hits": (
            N_("Just a little off the top."),
            N_("Snip, snip. No extra charge."),
            N_("Did you blink? That's when I work."),
        ),
        "misses": (
            N_("I was only taking measurements."),
            N_("Tsk. This wants sharpening."),
            N_("Off by a hair. I'd know."),
        ),
        "hurt": (
            N_("Hey! I do the cutting here!"),
            N_("You've ruined my parting!"),
            N_("Rough work, but it gets results."),
        ),
        "unhurt": (
            N_("Now that's what I call a close shave."),
            N_("Too slow. I've swept the floor since you started."),
            N_("Not a hair out of place."),
        ),
        "low": (
            N_("Nobody show me a mirror."),
            N_("My hand is still steady. It's the rest that wobbles."),
        ),
        "wins": (
            N_("Finished, and with a minute to spare. Next!"),
            N_("There. Come back in two weeks."),
        ),
        "loses": (
            N_("You've cut me down to size. Tidy work."),
            N_("The shop is closed for the afternoon."),
        ),
    },
    "Trovoada": {
        "start": (
            N_("Today's forecast: me."),
            N_("Smell that? Rain is on the way."),
        ),
        "hits": (
            N_("First the flash. Now count to three."),
            N_("They say it never strikes twice. They're wrong."),
            N_("Scattered showers, mostly on you."),
        ),
        "misses": (
            N_("Only a rumble in the distance."),
            N_("A bright spell. It won't last."),
            N_("My apologies to that tree."),
        ),
        "hurt": (
            N_("That wasn't in the forecast."),
            N_("So you've brought some weather of your own."),
            N_("Good. I was only drizzling until now."),
        ),
        "unhurt": (
            N_("Have you ever tried to hit a cloud?"),
            N_("A light breeze, from your direction."),
            N_("The wind is on my side today."),
        ),
        "low": (
            N_("I'm nearly rained out."),
            N_("The last clap is always the loudest."),
        ),
        "wins": (
            N_("The storm has passed. Go and get dry."),
            N_("You stood out in it longer than most."),
        ),
        "loses": (
            N_("Clear skies from here on. You've earned them."),
            N_("I've blown over. Look, a rainbow."),
        ),
    },
    "Marreta": {
        "start": (N_("I break rocks for a living. You look like a day off."),),
        "hits": (
            N_("There's the crack. Every stone has one."),
            N_("Lift, swing, drop. Honest work."),
        ),
        "misses": (
            N_("Rocks usually hold still."),
            N_("That one was for measuring."),
        ),
        "hurt": (N_("Good swing. The quarry is hiring."),),
        "unhurt": (N_("I've had worse from gravel."),),
        "low": (N_("It's nearly the end of my shift."),),
        "wins": (N_("Job done. Come and share my lunch."),),
        "loses": (N_("I'm putting my tools down. You win."),),
    },
    "Andorinha": {
        "start": (N_("Stay right there. That's my favourite distance."),),
        "hits": (
            N_("Special delivery, by air."),
            N_("I'll want that arrow back."),
        ),
        "misses": (
            N_("That one has flown south for the winter."),
            N_("Now I have to go and look for it."),
        ),
        "hurt": (N_("Hey! Mind the feathers!"),),
        "unhurt": (N_("I was there a moment ago."),),
        "low": (N_("I'm flying rather low."),),
        "wins": (N_("One swallow made a summer after all."),),
        "loses": (N_("You've grounded me. Nicely done."),),
    },
    "Pirilampo": {
        "start": (N_("I've read nearly all of chapter one. Beware!"),),
        "hits": (
            N_("It worked! I mean, of course it worked."),
            N_("Just like the picture in the book!"),
        ),
        "misses": (
            N_("Two pages must have stuck together."),
            N_("Please don't tell my teacher."),
        ),
        "hurt": (N_("Ow! That wasn't in the lesson!"),),
        "unhurt": (N_("I ducked! Does that count as magic?"),),
        "low": (N_("My little light is flickering."),),
        "wins": (N_("I won? I must write home about this."),),
        "loses": (N_("Back to chapter one for me."),),
    },
    "Tatu": {
        "start": (N_("Take your time. I certainly will."),),
        "hits": (
            N_("I got there in the end."),
            N_("Slow isn't the same as harmless."),
        ),
        "misses": (
            N_("I started that swing too late."),
            N_("Never mind. We have all day."),
        ),
        "hurt": (N_("So there is a gap in this shell."),),
        "unhurt": (N_("Did somebody knock?"),),
        "low": (N_("My burrow sounds lovely just now."),),
        "wins": (N_("That's done. Time for a nap."),),
        "loses": (N_("I'm rolling up. Wake me tomorrow."),),
    },
    "Ligeiro": {
        "start": (N_("Let's be quick. Somebody is looking for me."),),
        "hits": (
            N_("You blinked."),
            N_("That one is free. I usually take something."),
        ),
        "misses": (
            N_("You saw nothing."),
            N_("I was only counting the exits."),
        ),
        "hurt": (N_("Caught! That never happens!"),),
        "unhurt": (N_("The town guard can't manage it either."),),
        "low": (N_("This is where I usually run."),),
        "wins": (N_("Must dash. We never met."),),
        "loses": (N_("All right, all right. I'll give it all back."),),
    },
    "Jandira": {
        "start": (N_("I guard this bridge, and the toll is one good fight."),),
        "hits": (
            N_("One step back, please."),
            N_("That is why they gave me the bridge."),
        ),
        "misses": (
            N_("The planks are slippery today."),
            N_("Call that a warning."),
        ),
        "hurt": (N_("That pays half of the toll."),),
        "unhurt": (N_("The way is still closed."),),
        "low": (N_("I have one plank left to stand on."),),
        "wins": (N_("There is a ferry downstream."),),
        "loses": (N_("Paid in full. You may cross."),),
    },
    "Estilingue": {
        "start": (N_("I have a pocket full of pebbles and nothing to do."),),
        "hits": (
            N_("Easier than a mango!"),
            N_("I was saving that pebble for someone special."),
        ),
        "misses": (
            N_("Was that a window? It wasn't me."),
            N_("That pebble was crooked."),
        ),
        "hurt": (N_("No fair! You hit back!"),),
        "unhurt": (N_("The neighbours aim better than that."),),
        "low": (N_("I think I hear someone calling me to dinner."),),
        "wins": (N_("And I still have pebbles left!"),),
        "loses": (N_("You win. Will you teach me that?"),),
    },
    "Alecrim": {
        "start": (N_("I ring the temple bell. I can ring yours too."),),
        "hits": (
            N_("Bless you."),
            N_("I'll light a candle for that later."),
        ),
        "misses": (
            N_("Mercy. Yes, let's call it mercy."),
            N_("I should have prayed for better aim."),
        ),
        "hurt": (N_("I forgive you. Give me a moment."),),
        "unhurt": (N_("Somebody up there is paying attention."),),
        "low": (N_("A small miracle would do nicely."),),
        "wins": (N_("Go in peace, and slowly."),),
        "loses": (N_("Amen. That was well fought."),),
    },
}
