"""The words of refusals about a campaign's items, money and loot."""

from bot.text.language import N_

MESSAGES = {
    "belonging-unreadable": N_(
        "I cannot keep “{typed}” as an item or as money. Write items like `2x Potion`, and money "
        "as a whole number."
    ),
    "items-untied": N_(
        "In this game, items belong to the story and change no numbers. Describe what it does in "
        "its note."
    ),
    "tie-several": N_("An item is tied to one ability. Name just one, or write the lines of one."),
    "tie-unknown": N_(
        "I know no ability called “{typed}”. Find its name with `/lookup`, or choose an example."
    ),
    "tie-misspelt": N_("I know no ability called “{typed}”. The nearest are: {names}."),
    "tie-needs-type": N_(
        "{name} works against one type of damage. Write the type after its name, in brackets."
    ),
    "tie-idle": N_(
        "That ability does nothing by itself in a fight. Choose another, or describe it in the "
        "item's note."
    ),
    "tie-story": N_(
        "That ability counts only when it is switched on for a match, which an item cannot be. "
        "Choose another."
    ),
    "tie-maxima": N_(
        "An item cannot change a character's maximum HP, MP or shots. Change their sheet instead."
    ),
    "tie-always-on": N_(
        "An item that is used up needs an ability that is used on its bearer's turn, and this one "
        "works by itself or as a defence. Make the item last, or write an action with an effect."
    ),
}
