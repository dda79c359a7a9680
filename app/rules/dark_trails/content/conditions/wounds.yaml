# Injuries from the crit charts (pp. 124-133) and the worst fumbles.

useless-arm: {name: Useless arm, text: One arm hangs limp., until: doctor, flags: [one_handed]}
shot-out-eye:
  name: Shot-out eye
  text: −2 to hit at range.
  until: magic
  modifiers: [{when: [attack, ranged], bonus: -2}]

# Over in moments
flinching: {name: Flinching, text: −2 to all rolls., modifiers: [{when: [roll], bonus: -2}]}
dazed: {name: Dazed, text: +1d to be hit., modifiers: &open [{when: [attacked], steps: 1}]}
deafened: {name: Deafened, text: −1d to actions., modifiers: &actions-down [{when: [action], steps: -1}]}
choking: {name: Choking, text: −1d to actions., modifiers: *actions-down}
stung: {name: Stung, text: A creature loses one of its next attacks., flags: [loses_an_attack]}
limping: {name: Limping, text: Half speed., flags: [half_speed]}
stomped-foot: {name: Stomped foot, text: Cannot walk., flags: [no_speed]}
slipping:
  name: Slipping
  text: Their foe's next attack on them is at +4.
  until: used
  modifiers: [{when: [attacked], bonus: 4}]
winded:
  name: Winded
  text: Loses 1d3 Stamina each round, and passes out at 0.
  each_round:
    - {lose: stamina, points: 1d3}
    - when: stamina
      at_most: 0
      then: [{end: winded}, {gain: unconscious, name: Passed out, turns: 1, until: aid, at_end: [{heal: 1, ability: stamina}]}]
wincing:
  name: Wincing
  text: Each round, a DC 13 Fortitude save or no action.
  each_round: [{save: fort, dc: 13, failed: [{gain: stunned, rounds: 1}]}]

# On the ground, or stuck fast
sprawled:
  name: Sprawled
  text: +1d to be hit, and standing takes the round.
  until: effort
  remedy: Stand up
  flags: [must_recover]
  modifiers: *open
downed:
  name: Cannot stand
  text: +2 to be hit in melee, −2 at range, and cannot get up.
  flags: [no_speed]
  modifiers: &low [{when: [attacked, melee], bonus: 2}, {when: [attacked, ranged], bonus: -2}]
  at_end: [{gain: prone}]
weapon-stuck:
  name: Weapon stuck
  text: Their weapon is no use until a Strength check frees it.
  flags: [compelled]
impaled:
  name: Impaled
  text: 1d8 damage each round and +1d to be hit, until a DC 13 Reflex save and an action.
  until: effort
  remedy: Pull it out
  effort: {test: ref, dc: 13}
  flags: [compelled]
  modifiers: *open
  each_round: [{damage: 1d8}]
staked-foot:
  name: Staked foot
  text: Cannot move and +1d to be hit, until a DC 12 Strength check.
  flags: [no_speed]
  modifiers: *open
nailed-down:
  name: Nailed down
  text: Prone and held there until somebody else makes a DC 13 Strength check.
  until: aid
  effort: {test: strength, dc: 13}
  flags: [no_speed, needs_help]
  modifiers: *low
  at_end: [{gain: prone}]
blade-in-thigh:
  name: Blade in the thigh
  text: Kneels until a DC 10 Strength check frees it, then bleeds 1d3 a round.
  flags: [no_speed]
  modifiers: *low
  at_end: [{gain: bleeding, bleed: 1d3}]

# Arms and hands
useless-hand: {name: Useless hand, text: One hand cannot grip., until: doctor, flags: [one_handed]}
lost-hand: {name: Lost hand, text: One hand is gone., until: magic, flags: [one_handed]}
lost-arm: {name: Lost arm, text: One arm is gone., until: magic, flags: [one_handed]}
lost-fingers:
  name: Lost fingers
  text: −1 for each finger to attacks and other work with that hand.
  until: magic
  stacks: true
  modifiers: [{when: [attack, weapon_hand], bonus: -1}, {when: [check, handling], bonus: -1}]
pierced-arm:
  name: Pierced arm
  text: −2 to hit with that arm.
  until: doctor
  modifiers: [{when: [attack, weapon_hand], bonus: -2}]
split-arm:
  name: Split arm
  text: −1d to attacks, Strength checks and other work with that arm.
  until: doctor
  modifiers:
    - {when: [attack, weapon_hand], steps: -1}
    - {when: [check, strength], steps: -1}
    - {when: [check, handling], unless: [strength], steps: -1}
# The same wounds on the side that holds a second weapon, or steadies a two-handed one.
lost-off-fingers:
  name: Lost off-hand fingers
  text: −1 for each finger to attacks with that hand.
  until: magic
  stacks: true
  modifiers: [{when: [attack, off_hand], bonus: -1}]
pierced-off-arm: {name: Off arm pierced, text: −2 to hit with that arm., until: doctor, modifiers: [{when: [attack, off_hand], bonus: -2}]}
split-off-arm:
  name: Off arm split
  text: −1d to attacks with that arm, and to climb.
  until: doctor
  modifiers: [{when: [attack, off_hand], steps: -1}, {when: [check, climbing], steps: -1}]

# Legs and spine
hobbled: {name: Hobbled, text: −5 ft of speed., until: doctor, stacks: true, modifiers: [{when: [speed], bonus: -5}]}
lame: {name: Lame, text: Half speed., until: doctor, flags: [half_speed]}
lost-foot: {name: Lost foot, text: "Half speed, or −10 ft with a peg.", until: magic, flags: [half_speed]}
peg-leg: {name: Peg leg, text: −10 ft of speed., until: magic, modifiers: [{when: [speed], bonus: -10}]}
lost-leg: {name: Lost leg, text: Half speed., until: magic, flags: [half_speed]}
dead-legs: {name: Dead legs, text: Cannot stand or walk., until: magic, flags: [no_speed], modifiers: *low}
cracked-spine:
  name: Cracked spine
  text: −1d to Reflex saves.
  until: doctor
  modifiers: [{when: [ref], steps: -1}]
nerve-damage: {name: Nerve damage, text: Only magic brings the lost Agility back., until: magic}
paralysed:
  name: Paralysed
  text: Cannot act or move, and +1d to be hit.
  until: magic
  flags: [no_actions, no_speed]
  modifiers: *open

# Head and throat
one-eyed:
  name: One-eyed
  text: −2 to rolls that need sight.
  until: magic
  modifiers: [{when: [sight], bonus: -2}]
gouged-eye:
  name: Gouged eye
  text: −2 to physical rolls.
  until: magic
  modifiers: [{when: [physical], bonus: -2}]
ruined-eyes:
  name: Ruined eyes
  text: −1d to rolls that need sight.
  until: magic
  modifiers: [{when: [sight], steps: -1}]
ringing-head:
  name: Ringing head
  text: −1d to physical rolls.
  until: doctor
  modifiers: &physical-down [{when: [physical], steps: -1}]
addled: {name: Addled, text: Cannot remember much or think anything through., until: magic, flags: [no_thought]}
no-smell: {name: Smashed nose, text: Cannot smell., until: doctor, story: true}
broken-jaw: {name: Broken jaw, text: Cannot chew., until: doctor, story: true}
torn-cheeks: {name: Torn cheeks, text: "Slurs, and can barely keep food in.", until: magic, story: true}
bitten-tongue: {name: Bitten tongue, text: Can barely talk., until: doctor, story: true}
whispering: {name: Whispering, text: Cannot raise their voice., until: doctor, story: true}
mute: {name: Mute, text: Cannot speak., until: doctor, flags: [no_speech]}
crushed-windpipe:
  name: Crushed windpipe
  text: −2d to physical rolls.
  until: doctor
  modifiers: &breathless [{when: [physical], steps: -2}]

# Looks
missing-teeth:
  name: Missing teeth
  text: −2 when dealing with people, where looks count.
  until: magic
  modifiers: &scarred [{when: [social], bonus: -2}]
lost-ear: {name: Lost ear, text: −2 when dealing with people., until: magic, modifiers: *scarred}
ruined-nose:
  name: Ruined nose
  text: −3 when dealing with people.
  until: magic
  modifiers: &maimed [{when: [social], bonus: -3}]
scalped: {name: Scalped, text: −3 when dealing with people., until: forever, modifiers: *maimed}
lost-lip:
  name: Lost lip
  text: −4 when dealing with people.
  until: forever
  modifiers: [{when: [social], bonus: -4}]
disfigured:
  name: Disfigured
  text: −1d when dealing with people.
  until: magic
  modifiers: [{when: [social], steps: -1}]

# Chest and belly
in-pain: {name: In pain, text: −1d to physical rolls., until: doctor, modifiers: *physical-down}
broken-ribs: {name: Broken ribs, text: −1d to all rolls., until: doctor, modifiers: [{when: [roll], steps: -1}]}
collapsed-lung: {name: Collapsed lung, text: −2d to physical rolls., until: doctor, modifiers: *breathless}
belly-wound: {name: Belly wound, text: One hand is busy holding it shut., until: doctor, flags: [one_handed]}
internal-bleeding: {name: Bleeding inside, text: Loses hit points each round., until: doctor, stacks: true}
gutted: {name: Gutted, text: Can only hold the wound shut., until: doctor, flags: [no_actions, no_speed]}
sterile: {name: Sterile, text: Cannot have children., until: magic, story: true}

# Fatal unless cured
infected:
  name: Infected
  text: Loses 1d4 Stamina each day, and dies at 0.
  until: doctor
  each_day: [{lose: stamina, points: 1d4, fatal: true}]
lost-jaw:
  name: Lost jaw
  text: Cannot speak, loses 1 Stamina each day, and dies at 0.
  until: magic
  flags: [no_speech]
  each_day: [{lose: stamina, points: 1, fatal: true}]
crushed-lungs:
  name: Crushed lungs
  text: Loses 1d4 Stamina each round, and dies at 0.
  until: magic
  each_round: [{lose: stamina, points: 1d4, fatal: true}]
suffocating:
  name: Suffocating
  text: Loses 1d6 Stamina each round, and dies at 0.
  until: magic
  each_round: [{lose: stamina, points: 1d6, fatal: true}]
last-breaths:
  name: Last breaths
  text: Dies unless magic heals them in time.
  until: magic
  flags: [spells_death]
heart-shot:
  name: Heart-shot
  text: Cannot act, and dies unless magic heals them in time.
  until: magic
  flags: [no_actions, no_speed, spells_death]
  modifiers: *open
