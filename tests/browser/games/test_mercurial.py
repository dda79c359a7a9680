"""The mercurial rows that ask something of the caster's phone."""

from playwright.sync_api import expect

from tests.browser.games.test_magic import seated, sheet
from tests.browser.pages import button, sees, tap


def test_a_clover_buys_a_reroll_and_a_far_ally_is_not_leeched(server, judge, browsers):
    player, who = seated(judge, "Hattie", "occultist", "nine-lives", "ricochet")
    _, ada = seated(judge, "Ada", "gunslinger")
    for power, row in (("nine-lives", 86), ("ricochet", 81)):
        judge.do("learn", subject=who, power=power, mercurial=row)
    phone = browsers.seat(player)

    tap(phone, "Nine Lives")
    tap(phone, "With a four-leaf clover")
    expect(button(phone, "With a four-leaf clover")).to_have_attribute("aria-pressed", "true")
    server.rig("d20=5")
    tap(phone, "Cast")
    sees(phone, "Clover: reroll the 6", "#result")
    server.rig("d20=12")
    tap(phone, "Clover: reroll the 6")
    sees(phone, "Rerolled from 5", "#result")
    tap(phone, "Back to the table")

    tap(phone, "Ricochet")
    tap(phone, "Ada", "#cast-form")
    expect(button(phone, "Ada", "#cast-form")).to_have_attribute("aria-pressed", "false")
    server.rig("d20=5")
    tap(phone, "Cast")
    sees(phone, "5 on the d20", "#result")
    assert (sheet(judge, ada)["hp"], sheet(judge, who)["boons"]) == (12, 0)
