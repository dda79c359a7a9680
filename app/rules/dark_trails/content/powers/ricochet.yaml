id: ricochet
name: Ricochet
kind: spell
page: 112
range: Self or more
text: A ward that lead bounces off. Where it goes next is another matter.
tables:
  manifestation:
    rows:
      - The air around the caster shimmers like a hot road.
      - {text: "The caster’s skin turns to lead: +6 AC, and −20 ft of speed.", effects: [{gain: enchanted, name: Leaden skin, modifiers: [{when: [ac], bonus: 6}, {when: [speed], bonus: -20}]}]}
      - {text: "Tin wasps swat the bullets aside, and pester the caster’s allies for −1 to all rolls.", effects: [{gain: cursed, to: allies, name: Tin wasps, text: −1 to all rolls., modifiers: [{when: [roll], bonus: -1}]}]}
      - A small storm hangs overhead and picks off bullets with lightning.
  miscast:
    dice: d6
    luck: add
    rows:
      - {roll: 0 or less, text: Major corruption and a misfire., effects: [{consult: major-corruption}, {consult: misfire}]}
      - {roll: 1-2, text: Corruption., effects: [{consult: corruption}]}
      - {roll: 3+, text: A misfire., effects: [{consult: misfire}]}
  corruption:
    rows:
      - {text: "Bullets love them. Any shot nearby whose total is odd swerves, and is rolled again at the caster.", effects: [{gain: changed, name: Bullet magnet, flags: [attracts]}]}
      - {text: "A finger turns to lead for good: −1 to physical rolls and spell checks, for each such finger.", effects: [{gain: changed, name: Lead finger, stacks: true, modifiers: &lead [{when: [physical], bonus: -1}, {when: [casting], bonus: -1}]}]}
      - {text: "Guns go wrong around them. Within 30 ft, every shot flips two cards and misfires if either does.", effects: [{gain: changed, name: Jinxes guns, flags: [jinxes_guns]}]}
      - {text: "Every cartridge within 30 ft goes off, dealing its carrier 1d4 for each five.", effects: [{one_off: cooked_cartridges}, {ask: "Who else is within 30 ft as the cartridges go off?", anybody: true, then: [{one_off: cooked_cartridges}]}]}
  misfire:
    rows:
      - {text: "For this encounter, any shot whose total is odd swerves, and is rolled again at the caster.", effects: [{gain: cursed, name: Draws bullets, until: encounter, flags: [attracts]}]}
      - {text: "For this encounter a finger is lead: −1 to physical rolls and spell checks.", effects: [{gain: cursed, name: Leaden finger, until: encounter, stacks: true, modifiers: *lead}]}
      - {text: "For this encounter, every shot within 30 ft flips two cards and misfires if either does.", effects: [{gain: cursed, name: Jinxing guns, until: encounter, flags: [jinxes_guns]}]}
      - {text: "The ward fizzes blue, and calls to lead. The next bullet sent their way cannot miss.", effects: [{gain: cursed, name: Calling to lead, until: encounter, flags: [draws_a_bullet]}]}
rows:
  - {roll: 1, fails: lost, text: "The spell is lost, and it turns on its caster.", effects: [{consult: miscast}]}
  - {roll: 2-11, fails: lost, text: "Nothing, and the spell is lost for 24 hours."}
  - roll: 12-13
    rounds: 1d6
    text: For 1d6 rounds, the first bullet to hit the caster each round glances off at a random friend or foe, and wounds them if the same roll would hit.
    effects: [&one {gain: enchanted, flags: [deflects], pool: 1}]
  - roll: 14-17
    rounds: 1d6
    text: For 1d6 rounds, 1d4 bullets a round glance off the caster at random friends or foes, and wound them if the same roll would hit.
    effects: [&some {gain: enchanted, flags: [deflects], pool: 1d4}]
  - roll: 18-19
    rounds: 1d6+CL
    text: For 1d6 + level rounds, 1d4 bullets a round glance off the caster, who sends each at a chosen target with an Intelligence attack roll.
    effects: [{gain: enchanted, flags: [deflects, deflects_aimed], pool: 1d4}]
  - roll: 20-23
    page: 113
    rounds: 1d8
    text: For 1d8 rounds, the first bullet each round to hit the caster, or any of 1d4 allies, glances off at a random friend or foe, and wounds them if the same roll would hit.
    effects: [*one, {pick: allies, up_to: 1d4, prompt: "Who else is warded?", then: [*one]}]
  - roll: 24-27
    rounds: 1d10
    text: For 1d10 rounds, 1d4 bullets a round glance off the caster and off each of 1d4 allies, at random friends or foes, and wound them if the same roll would hit.
    effects: [*some, {pick: allies, up_to: 1d4, prompt: "Who else is warded?", then: [*some]}]
  - roll: 28-31
    rounds: 1d10
    text: For 1d10 rounds, 1d4 shots a round, up to cannonballs, glance off the caster and off each of 1d4 allies, at random friends or foes, and wound them if the same roll would hit.
    effects: [&heavy {gain: enchanted, flags: [deflects, deflects_heavy], pool: 1d4}, {pick: allies, up_to: 1d4, prompt: "Who else is warded?", then: [*heavy]}]
  - roll: 32+
    turns: 1
    text: For 1 turn, every metal shot of any size that hits the caster or an ally within 30 ft goes where the caster wills, with no roll to hit.
    effects: [&sure {gain: enchanted, flags: [deflects, deflects_surely, deflects_heavy]}, {pick: allies, within: 30, up_to: all, prompt: "Who is within 30 ft?", then: [*sure]}]
