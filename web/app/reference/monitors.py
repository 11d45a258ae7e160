"""Monitors by topic: what the article says, then what Brink decided."""

TITLE = "Monitors, on a d20"
SOURCE = ("Monitors comes from the blog ", "Librarians & Leviathans")
TOPICS = [
    (
        "Checks",
        [
            "A character has 16 Attributes, mostly between 0 and 20. Three are passive defences.",
            "Roll a d20 against the Attribute, modified for difficulty, circumstance and"
            " background. A moderately difficult task is ±0.",
            "A high success can be especially good and a low failure especially bad. No face is"
            " always a critical.",
        ],
        [
            "Apart from Ballistics, the Attributes’ names are Brink’s suggestions, as are the"
            " sample weapons, armour and target types.",
            "Modifiers shift the target and never the die, so a bonus cannot hurt.",
            "Penalty Dice aside, a target of 20 or more is certain, and one below 1 is hopeless.",
            "A success over 10 is strong, and over 15 exceptional. A failure under 10 is poor."
            " These are labels for the GM to narrate.*",
        ],
    ),
    (
        "Opposed rolls",
        [
            "Both roll, and the higher success wins. Each 5 points of gap makes it more"
            " spectacular.",
            "After a draw or two failures, let it stand or roll again. A coin may settle a draw.",
        ],
        [
            "In measuring the gap, a failure is worth 0.",
            "A target’s points over 20 add nothing to the face.*",
        ],
    ),
    (
        "Attacks",
        [
            "Everyone has two actions a round.",
            "The attacker makes a check. If it hits, the target makes an Armour roll, which"
            " enough Penetration denies.",
            "A weapon is Hard or Soft, and may be one or the other depending on the target.",
        ],
        [
            "The GM sets the turn order. Attacking twice is allowed.",
            "Armour less Penetration is the Armour roll’s target, for Hard and Soft effects both."
            " Below 1 there is no roll.*",
            "Strength is the number of Wounds, or the size of the Penalty Die.",
        ],
    ),
    (
        "Wounds",
        [
            "A Hard effect takes Wounds, most often one, from a pool of about 1 to 5. A vehicle or"
            " object has one pool, or one for each component.",
            "The injured get a Wound Die, a d4 or a d6: a Penalty Die that hampers everything and"
            " does not end on a 1.",
        ],
        [
            "Losing a third of the pool brings the d4, and two thirds the d6. An empty pool means"
            " out of action.*",
            "The Wound Die hampers Armour rolls too.*",
        ],
    ),
    (
        "Penalty Dice",
        [
            "A Soft effect, Blind or Slow, gives a Penalty Die from d4 to d12. The victim rolls it"
            " as each of their turns starts.",
            "A hampered roll must beat that value as well as making its target.",
            "A 1 shakes the effect off, but not on its first turn.",
        ],
        [
            "It is the bare face, without modifiers, that must beat the value.*",
            "A value lasts until its owner’s next turn. A fresh effect does nothing before it is"
            " first rolled; outside a fight it is rolled with the check.",
            "A 1 on the first turn counts as a value of 1.",
            "With several dice, only the highest value matters.",
            "Taking the same effect again keeps the bigger die, and makes its next roll a first.",
            "Blind and Slow hamper a character’s own actions but not their Armour rolls, unless"
            " the GM switches that for the roll.",
        ],
    ),
    (
        "Lingering effects",
        [
            "Grave injury, being taken out, botching something dangerous or doing something"
            " harmful can leave an effect that lasts some Ticks.",
            "Ticks go by when a scene ends, and during downtime.",
        ],
        [
            "Ending a scene is one Tick. Downtime is as many as the GM likes.",
            "Such an effect can carry a modifier or a Penalty Die.",
            "Brink offers one when someone is taken out, or fails poorly at a dangerous roll.",
        ],
    ),
]
