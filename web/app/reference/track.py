"""The Conflict Track by topic: what the article says, then what Brink decided."""

TITLE = "The Conflict Track, on a d10"
SOURCE = ("The Conflict Track comes from the RPG.net column ", "Tales from the Rocket House")
TOPICS = [
    (
        "Traits and checks",
        [
            "A player character rates each Trait from 1 to 9. Average is 5, then come Good, Very"
            " Good and Outstanding, and 9 is Legendary.",
            "For a check, add modifiers to the Trait, seldom more than 3 either way, and roll a"
            " d10 against the total.",
        ],
        [
            "However high the total, a 10 fails.*",
            "A total below 1 has no chance.",
            "The 0 on a physical d10 is read as 10.",
            "Gear, circumstance and tactics are named modifiers, for one round or until removed.",
        ],
    ),
    (
        "A conflict",
        [
            "The marker begins at 0. At +10 the player character has won; at −10 the opponent has.",
            "Both sides roll every round. A success scores its face, the Success Level, and a"
            " failure scores nothing.",
            "The marker moves the better side’s way by the gap between the scores: the Margin of"
            " Success.",
        ],
        [
            "Equal scores leave the marker where it is, and still use up the round.",
            "Going past an end wins too.",
            "Traits and modifiers may be swapped between rounds.",
            "When neither side can succeed, it is a stalemate.",
            "A situation, such as a storm, rolls and suffers like any opponent.*",
        ],
    ),
    (
        "Falling behind",
        [
            "Being 3 behind costs −1 on all Traits, and so does being 7 behind. It bites from the"
            " next round, and lifts if the marker comes back.",
            "A side that is 5 behind may break off only with the leader’s leave.",
        ],
        [
            "Landing exactly on a threshold counts.",
            "At 7 behind the two penalties make −2.*",
            "The penalty follows a character into single checks while the conflict lasts.",
            "Breaking off happens between rounds, and gives up the stakes.",
            "Each conflict can have its own ends, start and thresholds.*",
        ],
    ),
    (
        "The sliding scale",
        [
            "As a variant, each side must push the marker as far as the other’s Trait. Barry at 8"
            " against Bud at 7 plays from −8 to +7.",
        ],
        [
            "Conflicts use ±10 unless you pick sliding ends.*",
            "The ends are set once, from the bare Traits at the start.",
            "Thresholds do not move, so one at or beyond an end is never met.",
        ],
    ),
    (
        "Groups",
        [],
        [
            "The article leaves groups for later, so these are Brink’s house rules.",
            "A group shares one track. Everyone rolls, and the best score stands for the side.",
            "Or the leader alone rolls, at +1 for each helper, up to +3.*",
            "Sliding ends go by the highest Trait on each side.",
        ],
    ),
]
