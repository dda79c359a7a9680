"""The function behind each `{one_off: name}` in the content."""

from app.rules.dark_trails.engine.one_offs import (
    combat_charts,
    contraptions,
    corruption,
    mercurial,
    ricochet,
)

ONE_OFFS = {
    "full_damage": combat_charts.full_damage,
    "stray": combat_charts.stray,
    "turned_weapon": combat_charts.turned_weapon,
    "cook_off": combat_charts.cook_off,
    "calamity_fans": combat_charts.calamity_fans,
    "chain_fire": combat_charts.chain_fire,
    "exploding_guns": mercurial.exploding_guns,
    "strength_drain": mercurial.strength_drain,
    "sisters": mercurial.sisters,
    "cultists": mercurial.cultists,
    "cthulhu": mercurial.cthulhu,
    "wasting": corruption.wasting,
    "due_date": corruption.due_date,
    "devils_due": corruption.devils_due,
    "cooked_cartridges": ricochet.cooked_cartridges,
    "servo_grip": contraptions.servo_grip,
    "rebuild": contraptions.rebuild,
}
