"""The odds lab: any question of `rules.odds.lab`, under one rule set or two."""
