# Conditions of the moment. Lasting injuries are in wounds.yaml.

# The judge's own, whose name and modifier are kept with whoever bears it.
custom: {name: Ruling, text: The judge's call.}

# Combat modifiers (p. 143)
prone:
  name: Prone
  text: +2 to be hit in melee, −2 at range. Standing takes the round.
  until: effort
  remedy: Stand up
  common: true
  flags: [compelled]
  modifiers: &low [{when: [attacked, melee], bonus: 2}, {when: [attacked, ranged], bonus: -2}]
kneeling:
  name: Kneeling
  text: +2 to be hit in melee, −2 at range.
  until: effort
  remedy: Stand up
  modifiers: *low
on-one-knee:
  name: On one knee
  text: Must spend the next action rising. +2 to be hit in melee, −2 at range.
  until: effort
  remedy: Stand up
  flags: [must_recover]
  modifiers: *low
stunned: {name: Stunned, text: Cannot act or move., common: true, flags: [no_actions, no_speed]}
blinded:
  name: Blinded
  text: −2 in melee, −4 at range and to spot anything, and +2 to be hit.
  common: true
  modifiers:
    - {when: [attack, melee], bonus: -2}
    - {when: [attack, ranged], bonus: -4}
    - {when: [check, sight], bonus: -4}
    - {when: [attacked], bonus: 2}
entangled:
  name: Entangled
  text: −1d to hit, and +1d to be hit.
  common: true
  modifiers: [{when: [attack], steps: -1}, {when: [attacked], steps: 1}]
helpless:
  name: Helpless
  text: Cannot act, and +1d to be hit.
  common: true
  flags: [no_actions, no_speed]
  modifiers: &helpless [{when: [attacked], steps: 1}]
unconscious:
  name: Unconscious
  text: Out cold, and +1d to be hit.
  until: aid
  flags: [no_actions, no_speed]
  modifiers: *helpless
  at_end: [{when: fighting, then: [{gain: prone}]}]
invisible:
  name: Invisible
  text: +2 to hit, and −4 to be hit.
  common: true
  modifiers: [{when: [attack], bonus: 2}, {when: [attacked], bonus: -4}]
high-ground:
  name: High ground
  text: +1 to hit from above.
  common: true
  modifiers: [{when: [attack], bonus: 1}]
squeezed:
  name: Squeezed
  text: −1d to hit in a tight space.
  common: true
  modifiers: [{when: [attack], steps: -1}]
step-up:
  name: +1d
  text: One die up on the next roll.
  until: used
  stacks: true
  common: true
  modifiers: [{when: [roll], steps: 1}]
step-down:
  name: −1d
  text: One die down on the next roll.
  until: used
  stacks: true
  common: true
  modifiers: [{when: [roll], steps: -1}]

# Combat (pp. 59, 65, 72-75, 147)
surprised:
  name: Surprised
  text: Loses the first round, and any Agility bonus to AC.
  flags: [no_actions, flat_footed]
charging: {name: Charging, text: −2 AC., modifiers: [{when: [ac], bonus: -2}]}
on-guard:
  name: On guard
  text: +2 AC, and −2 to hit.
  modifiers: [{when: [ac], bonus: 2}, {when: [attack], bonus: -2}]
pinned:
  name: Pinned
  text: Held fast, and can only try to break free.
  flags: [held, no_speed]
routed: {name: Routed, text: Runs or gives up., flags: [no_actions]}
bleeding: {name: Bleeding, text: Loses hit points each round., until: aid, stacks: true}
bleeding-out:
  name: Bleeding out
  text: Dies unless somebody stabilises them in time.
  until: aid
  flags: [no_actions, no_speed, spells_death]
  modifiers: *helpless
knocked-out:
  name: Knocked out
  text: Subdued. Wakes with 1 hit point.
  until: aid
  flags: [no_actions, no_speed]
  modifiers: *helpless
groggy:
  name: Groggy
  text: −4 to all rolls, fresh from death's door.
  modifiers: [{when: [roll], bonus: -4}]

# Boons (p. 66)
helped:
  name: An ally's Boon
  text: +1d on the next action.
  until: used
  stacks: true
  modifiers: [{when: [action], steps: 1}]
quick:
  name: Boon for the draw
  text: +1d on the next initiative roll.
  until: used
  stacks: true
  modifiers: [{when: [initiative], steps: 1}]
braced:
  name: Boon for a save
  text: +1d on the next saving throw.
  until: used
  stacks: true
  modifiers: [{when: [save], steps: 1}]
steady:
  name: Boon against a fumble
  text: −1d on the next fumble roll.
  until: used
  stacks: true
  modifiers: [{when: [fumble], steps: -1}]
deadly:
  name: Boon for a crit
  text: +1d on the next crit roll.
  until: used
  stacks: true
  modifiers: [{when: [crit], steps: 1}]

# Fear (pp. 67-69)
emboldened:
  name: Emboldened
  text: +1d to attack or cast at the thing they faced down.
  modifiers: [{when: [attack], steps: 1}, {when: [casting], steps: 1}]
cowed: {name: Cowed, text: Their foe has +1d to hit them., modifiers: *helpless}
rattled: {name: Rattled, text: −2 to actions., modifiers: [{when: [action], bonus: -2}]}
distracted:
  name: Distracted
  text: −2 to the next action.
  until: used
  modifiers: [{when: [action], bonus: -2}]
retching: {name: Retching, text: Cannot act., flags: [no_actions]}
frozen: {name: Frozen, text: Cannot act or speak., flags: [no_actions, no_speed]}
screaming: {name: Screaming, text: Cannot act or sneak., flags: [no_actions], modifiers: &heard [{when: [stealth], always: fails}]}
given-away: {name: Given away, text: A friend's noise spoils all stealth., modifiers: *heard}
fleeing: {name: Fleeing, text: Spends each action running away., flags: [no_actions]}
marked: {name: Marked, text: +2 to be hit., modifiers: [{when: [attacked], bonus: 2}]}
soiled:
  name: Soiled
  text: −1d when dealing with people, until washed and changed.
  until: effort
  remedy: Clean up
  modifiers: [{when: [social], steps: -1}]
reeling: {name: Reeling, text: −1d to actions., modifiers: [{when: [action], steps: -1}]}
hiding-behind: {name: Behind a friend, text: +4 AC., modifiers: [{when: [ac], bonus: 4}]}
shoved-forward:
  name: Shoved forward
  text: +1 to be hit, and every hit is a crit.
  flags: [takes_crits, draws_attacks]
  modifiers: [{when: [attacked], bonus: 1}]
amnesia: {name: Amnesia, text: Remembers nothing useful about this adventure., until: forever, story: true}
easy-prey:
  name: Easy prey
  text: −1d to hit and damage the horror, which has +1d to both in return.
  modifiers:
    - {when: [attack], steps: -1}
    - {when: [damage], steps: -1}
    - {when: [attacked], steps: 1}
    - {when: [wounded], steps: 1}
death-marked: {name: Death-marked, text: The horror's hits do maximum damage., flags: [takes_maximum]}
shaky: {name: Shaky, text: −1d to hit., modifiers: [{when: [attack], steps: -1}]}
cackling: {name: Cackling, text: Laughs aloud and cannot sneak., modifiers: *heard}
unnerved: {name: Unnerved, text: −3 to actions., modifiers: [{when: [action], bonus: -3}]}
queasy: {name: Queasy, text: −1d to actions., modifiers: [{when: [action], steps: -1}]}
slurring:
  name: Slurring
  text: −1d to speak or cast.
  modifiers: [{when: [social], steps: -1}, {when: [casting], steps: -1}]
berserk:
  name: Berserk
  text: Charges the horror, then whoever is nearest. +1d to hit and damage, −4 AC.
  flags: [must_attack]
  modifiers: [{when: [attack], steps: 1}, {when: [damage], steps: 1}, {when: [ac], bonus: -4}]
charging-the-horror:
  name: Charging the horror
  text: Attacks nobody else while it stands.
  flags: [fixated]
  each_round:
    - when: fighting
      then:
        - when: outlives
          condition: charging-the-horror
          then: [{when: has_ally, then: [{ask: "the horror is down. Is a friend their next target?", then: [{attack: bearer, to: ally}]}]}]
ignored: {name: Ignored, text: Foes leave them alone., flags: [ignored]}
turncoat:
  name: Turncoat
  text: Attacks a friend each round.
  flags: [no_actions]
  each_round: [{attack: bearer, to: ally, deadliest: true}]
martyr:
  name: Martyr
  text: Foes attack them first. Every hit on them is a crit, rolled on a d16.
  flags: [takes_d16_crits, draws_attacks]
clawing:
  name: Clawing at their eyes
  text: Blind, and loses 1d6 Stamina each round. At 0 the eyes are gone.
  flags: [no_actions]
  modifiers: [{when: [attacked], bonus: 2}]
  each_round: [{lose: stamina, points: 1d6}, {when: stamina, at_most: 0, then: [{gain: blinded, until: magic}]}]
seizure:
  name: Seizure
  text: Helpless, and confused when it passes.
  flags: [no_actions, no_speed]
  modifiers: *helpless
  at_end: [{gain: confused, rounds: 1d6}]
confused: {name: Confused, text: −1d to all rolls., modifiers: &all-down [{when: [roll], steps: -1}]}
self-harm:
  name: Turned on themselves
  text: Wounds themselves each round. A dull-witted horror ignores them.
  flags: [no_actions]
  each_round: [{damage: weapon}, {when: gun, then: [{weapon: fired}]}]
  at_end: [{end: Left for dead}]
white-haired: {name: White-haired, text: Aged by terror., until: forever, story: true}

# Madness (p. 70)
breakdown: {name: Breakdown, text: −1d to all rolls., modifiers: *all-down}
minor-phobia:
  name: Minor phobia
  text: In its presence, a DC 12 Will save or −1d to all rolls.
  until: forever
  stacks: true
  flags: [named]
  resist: 12
  triggers: afraid
major-phobia:
  name: Major phobia
  text: In its presence, a DC 15 Will save or −2d to all rolls.
  until: forever
  stacks: true
  flags: [named]
  resist: 15
  triggers: terrified
minor-disorder:
  name: Minor disorder
  text: −1d to social or physical rolls. A DC 15 Will save holds it off for an encounter.
  until: forever
  stacks: true
  flags: [named]
  resist: 15
  modifiers: [{when: [social], steps: -1}]
major-disorder:
  name: Major disorder
  text: −2d to social or physical rolls. A DC 17 Will save holds it off for an encounter.
  until: forever
  stacks: true
  flags: [named]
  resist: 17
  modifiers: [{when: [social], steps: -2}]
afraid: {name: Afraid, text: −1d to all rolls while it is near., modifiers: *all-down}
terrified:
  name: Terrified
  text: −2d to all rolls while it is near.
  modifiers: [{when: [roll], steps: -2}]
composed: {name: Composed, text: Holds a disorder off for now., stacks: true}

# Fumbles (pp. 134-139)
off-balance: {name: Off balance, text: +1d to be hit., until: next_action, modifiers: *helpless}
numb-limb: {name: Numb limb, text: One limb is useless., flags: [one_handed]}
grit-in-eyes: {name: Stinging eyes, text: −4 to hit., modifiers: [{when: [attack], bonus: -4}]}
in-the-way:
  name: In the way
  text: Takes the next friendly attack that misses their foe.
  flags: [in_the_way]
daunted:
  name: Daunted
  text: Must break off and pick another target, or run.
  until: next_action
  flags: [shuns]
tangled-up:
  name: Tangled up
  text: While entangled, half of all misses at their foe come their way.
  flags: [tangled_up]
held:
  name: Held by the arm
  text: Enemies have +1d to hit and damage them.
  modifiers: [{when: [attacked], steps: 1}, {when: [wounded], steps: 1}]
jinxed: {name: Jinxed, text: Every miss brings a Hex., flags: [misses_hex]}
outclassed:
  name: Outclassed
  text: −4 AC, and −1d to hit.
  modifiers: [{when: [ac], bonus: -4}, {when: [attack], steps: -1}]
remorse:
  name: Remorse
  text: −1d to hit and damage.
  modifiers: [{when: [attack], steps: -1}, {when: [damage], steps: -1}]
forsaken:
  name: Forsaken
  text: Each hit from their foe widens its crit range by one.
  flags: [takes_wider_crits]
lucky-foe: {name: Lady Luck's favour, text: Holds Boons to spend against the one who fumbled.}
bad-grip:
  name: Bad grip
  text: −1d on the next attack.
  until: used
  modifiers: [{when: [attack], steps: -1}]
seeing-spots: {name: Seeing spots, text: −2 to hit., modifiers: [{when: [attack], bonus: -2}]}
dazzled: {name: Dazzled, text: −2 to hit at range., modifiers: [{when: [attack, ranged], bonus: -2}]}
provoked:
  name: Drew their ire
  text: The foe's next attack comes their way at +1d.
  flags: [draws_attacks]
  until: used
  modifiers: *helpless
noticed:
  name: Noticed
  text: The foe's next attacks on them are at +2.
  modifiers: [{when: [attacked], bonus: 2}]
blurred:
  name: Blurred sight
  text: −1d to hit until wiped clear.
  until: effort
  remedy: Wipe eyes
  modifiers: [{when: [attack], steps: -1}]
stared-down: {name: Stared down, text: −1d to hit that foe., modifiers: [{when: [attack], steps: -1}]}
doomed: {name: Doomed, text: Each miss widens their fumble range by one., flags: [fumbles_wider]}
dread:
  name: Dread
  text: Must try to get away. Cornered, −2d to hit.
  flags: [must_flee]
  modifiers: [{when: [attack], steps: -2}]
mortal-dread:
  name: Mortal dread
  text: Cornered, with −2d to hit and to saves.
  modifiers: [{when: [attack], steps: -2}, {when: [save], steps: -2}]
enraged:
  name: Enraged
  text: Attacks only that foe, at −1d.
  flags: [fixated]
  modifiers: [{when: [attack], steps: -1}]
hunted:
  name: Hunted
  text: Every enemy turns on them, at +2.
  flags: [draws_attacks]
  modifiers: [{when: [attacked], bonus: 2}]
drawing-fire:
  name: Drawing fire
  text: Every enemy gun turns on them, at +1d.
  until: next_attack
  flags: [draws_fire]
  modifiers: [{when: [attacked, ranged], steps: 1}]
binding-a-cut: {name: Binding the cut, text: Busy with a bandage., flags: [no_actions]}
mixing: {name: Mixing, text: Busy with a compound until it is made., flags: [no_actions]}
sore-hand: {name: Sore hand, text: −1d to hit with that hand., modifiers: [{when: [attack, weapon_hand], steps: -1}]}
sickened:
  name: Sickened
  text: −2 on the next attack.
  until: used
  modifiers: [{when: [attack], bonus: -2}]
