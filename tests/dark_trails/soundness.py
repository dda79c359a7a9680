from app.rules.dark_trails.model.facts import Ability


def assert_sound(fighters):
    """Nothing is negative or over its maximum, and status agrees with hit points."""
    for who in fighters:
        assert 0 <= who.hp <= who.max_hp, who
        assert who.status == "insane" or (who.hp > 0) == who.standing, who
        assert 0 <= getattr(who, "grit", 0) <= getattr(who, "max_grit", 0), who
        assert min(who.boons, who.hexes, *map(who.score, Ability)) >= 0, who
        assert all(count > 0 for count in getattr(who, "rounds", {}).values()), who
        for weapon in who.weapons:
            assert 0 <= weapon.loaded <= weapon.kind.load or weapon.custom, who
            assert min(weapon.spare, weapon.scattered) >= 0, who
