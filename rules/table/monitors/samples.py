"""Brink's own suggestions, for fighting at once. The article names only Ballistics."""

from rules.hints import Any, Json

_ACTIVE = (
    "Ballistics Melee Athletics Stealth Piloting Engineering Computing "
    "Science Medicine Perception Persuasion Deception Lore"
)
_PASSIVE = "Evasion Endurance Willpower"
ATTRIBUTES: list[Json] = [{"name": name, "passive": False} for name in _ACTIVE.split()]
ATTRIBUTES += [{"name": name, "passive": True} for name in _PASSIVE.split()]
TYPES = ["Living", "Machine", "Structure"]


def _weapon(name: str, attribute: str, penetration: int, *harms: tuple[str, str, int]) -> Json:
    listed = [{"against": against, "effect": effect, "strength": n} for against, effect, n in harms]
    return {"name": name, "attribute": attribute, "penetration": penetration, "harms": listed}


def _sheet(name: str, usual: int, best: dict[str, int], **fields: Any) -> Json:
    attributes = [dict(each, value=best.get(each["name"], usual)) for each in ATTRIBUTES]
    sheet = {"name": name, "side": "npc", "type": "Living", "attributes": attributes}
    sheet.update(fields)
    return sheet


def cast() -> list[Json]:
    """The squad, then their enemies."""
    wound = ("", "hard", 1)
    carbine = _weapon("Carbine", "Ballistics", 3, wound)
    pistol = _weapon("Pistol", "Ballistics", 1, wound)
    claws = _weapon("Claws", "Melee", 0, wound)
    lance = _weapon("Rail lance", "Ballistics", 10, wound, ("Structure", "hard", 2))
    arc = _weapon("Arc gun", "Ballistics", 6, ("", "slow", 6), ("Machine", "hard", 2))
    flare = _weapon("Flare", "Athletics", 20, ("", "blind", 8), ("Structure", "none", 1))
    return [
        _sheet(
            "Vara",
            8,
            {"Ballistics": 15, "Athletics": 12, "Perception": 12, "Willpower": 13},
            side="pc",
            pool=4,
            armour=10,
            weapons=[carbine, flare],
            traits=[{"name": "Former police", "value": 3}],
        ),
        _sheet(
            "Osk",
            7,
            {"Ballistics": 11, "Melee": 16, "Athletics": 14, "Endurance": 21},
            side="pc",
            pool=5,
            armour=12,
            weapons=[lance, claws],
            traits=[{"name": "Pit fighter", "value": 2}],
        ),
        _sheet(
            "Teel",
            9,
            {"Ballistics": 12, "Engineering": 16, "Computing": 15, "Evasion": 13},
            side="pc",
            pool=3,
            armour=8,
            weapons=[arc, pistol],
            traits=[{"name": "Raised on a shipyard", "value": 2}],
        ),
        _sheet(
            "Raider",
            8,
            {"Ballistics": 11, "Melee": 10},
            stock=True,
            pool=2,
            armour=7,
            weapons=[carbine, claws],
        ),
        _sheet(
            "Sentry drone",
            5,
            {"Ballistics": 12, "Perception": 15},
            stock=True,
            type="Machine",
            pool=2,
            armour=9,
            weapons=[arc],
        ),
        _sheet(
            "Skimmer",
            5,
            {"Ballistics": 10, "Piloting": 13},
            body="vehicle",
            type="Machine",
            stock=True,
            weapons=[_weapon("Autocannon", "Ballistics", 5, wound)],
            components=[
                {"name": "Hull", "armour": 14, "pool": 3, "vital": True},
                {"name": "Engine", "armour": 10, "pool": 2},
                {"name": "Turret", "armour": 8, "pool": 1},
            ],
        ),
        _sheet(
            "Tangleslime",
            4,
            {"Melee": 14, "Athletics": 13, "Endurance": 16},
            stock=True,
            pool=4,
            armour=3,
            weapons=[
                _weapon("Tendrils", "Melee", 8, ("", "slow", 8)),
                _weapon("Acid", "Melee", 4, wound),
            ],
        ),
        _sheet("Blast door", 0, {}, body="object", type="Structure", stock=True, pool=4, armour=15),
    ]
