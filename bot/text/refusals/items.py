"""The words of refusals about a campaign's items, money and loot."""

from bot.text.language import N_

MESSAGES = {
    "belonging-unreadable": N_(
        "I cannot keep “{typed}” as an item or as money. Write items like `2x Potion`, and money "
        "as a whole number."
    ),
    "item-name-taken": N_(
        "This campaign already has an item called “{typed}”. Choose another name."
    ),
    "item-name": N_(
        "“{typed}” cannot be an item's name. Use a name with letters that does not mean money."
    ),
    "item-unknown": N_("That item is no longer there. Open the inventory again."),
    "item-not-held": N_(
        "There is no “{typed}” to give or take there. Choose one of the suggestions."
    ),
    "no-money-held": N_("That purse is empty. `/campaign show` leads to everyone's inventory."),
    "how-much-money": N_("Say how much money in `amount`."),
    "give-what": N_("Write some items or a sum of money to give."),
    "amount-too-small": N_("The amount must be at least 1."),
    "held-already": N_("They have it already. Choose someone else to give it to."),
    "done-already": N_(
        "That has been done already, so nothing more has changed. To do it a second time, start "
        "again."
    ),
    "not-your-inventory": N_("Only their player or a game master can move what a character holds."),
    "member-lacks-item": N_(
        "{name} has only {count} of {item} now, which is too few. Nothing has changed."
    ),
    "member-lacks-money": N_(
        "{name} has only {count} in their purse now, which is too little. Nothing has changed."
    ),
    "party-lacks-item": N_(
        "The party has only {count} of {item} now, which is too few. Nothing has changed."
    ),
    "party-lacks-money": N_(
        "The party has only {count} in its purse now, which is too little. Nothing has changed."
    ),
    "item-in-fight": N_(
        "{name} has carried {item} into a fight that is under way. Wait until it is over."
    ),
    "item-gone-since": N_(
        "{things} has been spent or handed over since this fight began. Choose another move."
    ),
    "used-item-gone-since": N_(
        "This fight would use up again what has since been spent or handed over: {things}. "
        "Nothing has changed. A game master must first return it to whoever used it, by undoing "
        "the later change or with `/campaign give`."
    ),
    "loot-gone-since": N_(
        "That would take back loot that has been spent, handed over or carried into a fight: "
        "{things}. Nothing has changed. A game master must first return it to whoever was paid "
        "it, by undoing the later change or with `/campaign give`."
    ),
    "too-much-held": N_(
        "Nobody can hold more than {limit} of that. Give less, or give it to someone else."
    ),
    "inventory-full": N_(
        "An inventory holds {limit} different items at most. Hand over or drop something first."
    ),
    "too-many-kinds": N_(
        "A campaign knows {limit} different items at most. Rename one that nobody holds, and give"
        " that."
    ),
    "undone-already": N_("That change has been undone already."),
    "fought-since-use": N_(
        "The party has fought since that item was used, so what it did cannot be undone. Use "
        "**Give** to return the item."
    ),
    "not-yours-to-undo": N_(
        "A player can undo only their own change, while it is the latest. Ask a game master."
    ),
    "no-fight-for-loot": N_(
        "Loot belongs to a fight, and this chapter has had none. Start one, or use **Give**."
    ),
    "fight-has-no-loot": N_(
        "That fight was called off or is void, so it has no loot. Use **Give** instead."
    ),
    "use-in-a-chapter": N_(
        "{name} is in no open chapter. An item can be used once they are in one."
    ),
    "use-post-elsewhere": N_(
        "{name}'s chapter is in another channel. Use the item there, or leave the post empty."
    ),
    "use-in-the-fight": N_(
        "{name} is in a fight. Use the item on their turn, from the menu of abilities."
    ),
    "item-of-no-use": N_("{item} would do nothing just now. Keep it until someone needs it."),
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
