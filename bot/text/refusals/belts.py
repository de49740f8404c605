"""The refusals of belts and title matches."""

from bot.text.language import N_

MESSAGES = {
    "belt-unknown": N_("This server has no such belt. The Arena page of `/start` lists them."),
    "belts-limit": N_("This server has {limit} belts, which is the most. Delete one first."),
    "belt-name-taken": N_("There is already a belt called {name}. Choose another name."),
    "belt-idle-range": N_("Give from {low} to {high} days, or leave the box empty for no limit."),
    "belt-with-level": N_("A belt has no level or title. Give `belt` alone, or with a `role`."),
    "belt-reason-needed": N_("Give a reason for vacating the belt."),
    "belt-changed-hands": N_("That belt has changed hands. Open its page again."),
    "belt-contested": N_("A title match for {name} is under way. Wait until it ends."),
    "belt-needs-holder": N_(
        "Only its holder can defend {name}. Change the card with **Fighter** or **Belt**, or "
        "challenge the holder from the belt's page."
    ),
    "belt-holder-hidden": N_(
        "The holder of {name} is hidden, and cannot be challenged. A moderator can vacate the belt."
    ),
    "belt-needs-characters": N_(
        "A title match needs two saved characters who are neither hidden nor retired. Choose "
        "another fighter, or fight without the belt."
    ),
    "belt-needs-rated": N_(
        "A title match must be rated, and this one would not be. Fight without the belt: the card "
        "then says why."
    ),
}
