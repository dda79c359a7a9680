# Fire (p. 72)
on-fire:
  name: On fire
  text: Burns for a d7, and a die more each round. An action and a DC 8 Reflex save put it out.
  until: effort
  remedy: Beat out the flames
  effort: {test: ref, dc: 8}
  worsens: true
  common: true
  each_round: [{damage: d7, kind: fire}]
alight:
  name: Alight
  text: Burns for 1d6 each round, until a round is spent on it.
  until: effort
  remedy: Beat out the flames
  each_round: [{damage: d6, kind: fire}]
tinder:  # the foe’s own ability says how hard it burns
  name: Ablaze
  text: Made to burn.
  until: effort
  remedy: Beat out the flames
  effort: {test: ref, dc: 8}
  each_round: [{gain: scorched}]
scorched: {name: Scorched, text: Wounds no longer close by themselves.}

# Falls, rubble, water and weather (pp. 72-73)
broken-arm:
  name: Broken bone, Strength
  text: It cost a point of Strength. Magic gives that back, and a splint does not.
  until: doctor
  stacks: true
broken-leg:
  name: Broken bone, Agility
  text: It cost a point of Agility. Magic gives that back, and a splint does not.
  until: doctor
  stacks: true
under-rubble: {name: Under the rubble, text: Stuck until dug out., until: aid, flags: [no_speed, compelled, needs_help]}
holding-breath:
  name: Holding breath
  text: Starts to drown when this runs out.
  at_end: [{gain: drowning}]
drowning:
  name: Drowning
  text: Loses a d3 of Stamina, and a die more each round. At 0 they are dead.
  until: time
  worsens: true
  each_round: &sapping [{lose: stamina, points: d3, fatal: true}]
freezing:
  name: Freezing
  text: Loses a d3 of Stamina, and a die more each day. At 0 they are dead.
  until: time
  worsens: true
  each_day: *sapping
parched:
  name: Parched
  text: Loses a d3 of Stamina, and a die more each day. At 0 they are dead.
  until: time
  worsens: true
  each_day: *sapping
recovering: {name: Recovering, text: Gets 1d4 Stamina back each hour., until: time}

# Drink (p. 74)
tipsy:
  name: Tipsy
  text: +2 with people, and to Grit and Will. −2 to initiative, AC and Reflex.
  modifiers:
    - {when: [social], bonus: 2}
    - {when: [will], bonus: 2}
    - {when: [initiative], bonus: -2}
    - {when: [ac], bonus: -2}
    - {when: [ref], bonus: -2}
inebriated:
  name: Inebriated
  text: +4 to Grit and Fortitude. −4 with people, and to initiative, AC and Reflex.
  at_end: [{gain: tipsy, hours: 1}]
  modifiers:
    - {when: [grit], bonus: 4}
    - {when: [fort], bonus: 4}
    - {when: [social], bonus: -4}
    - {when: [initiative], bonus: -4}
    - {when: [ac], bonus: -4}
    - {when: [ref], bonus: -4}
smashed:
  name: Smashed
  text: +6 to Grit and Fortitude. −6 AC, and −1d with people, to initiative and to Reflex.
  at_end: [{gain: inebriated, hours: 1}]
  modifiers:
    - {when: [grit], bonus: 6}
    - {when: [fort], bonus: 6}
    - {when: [ac], bonus: -6}
    - {when: [social], steps: -1}
    - {when: [initiative], steps: -1}
    - {when: [ref], steps: -1}

# Riding (pp. 74-75)
mounted: {name: Mounted, text: "+1 to hit, and goes at the mount’s speed and initiative.", until: time}
hands-free: {name: Hands free, text: Steers with the knees.}
comanche-style:
  name: Comanche style
  text: Hangs off the far flank, for +4 AC from the other side.
  modifiers: [{when: [ac], bonus: 4}]
riding-low: {name: Riding low, text: +2 AC., modifiers: [{when: [ac], bonus: 2}]}
unsteady-aim:
  name: Jolted
  text: −1d on the next shot.
  until: used
  modifiers: [{when: [attack, ranged], steps: -1}]
bolting: {name: Bolting, text: The mount runs wild until it is reined in., flags: [compelled]}

# What foes and scenes bring (pp. 151-185)
inured:
  name: Seen it before
  text: +1 on this Grit check for each earlier meeting.
  until: used
  modifiers: [{when: [grit], bonus: 1}]
crawling:
  name: Crawling with roaches
  text: Takes 1d3 each round, until they roll on the ground or get under water.
  until: effort
  remedy: Roll and crush them
  each_round: [{damage: d3}]
swarmed:
  name: Swarmed by roaches
  text: Takes 1d6 each round, until they spend an action scraping clean.
  until: effort
  remedy: Scrape them off
  each_round: [{damage: d6}]
cramping:
  name: Cramping
  text: −1d to all actions, for each dose.
  stacks: true
  modifiers: [{when: [action], steps: -1}]
roach-bitten: {name: Roach-bitten, text: −1 to all actions., modifiers: [{when: [action], bonus: -1}]}
roach-sick: {name: Roach-sick, text: −1d to all actions., modifiers: [{when: [action], steps: -1}]}
grieving:
  name: Heavy-hearted
  text: Low spirits will set in at the next random encounter.
  until: forever
  flags: [until_next_draw]
  at_end: [{gain: gloomy}]
gloomy:
  name: Low spirits
  text: −1 on every roll, through this encounter.
  modifiers: [{when: [roll], bonus: -1}]
stirred: {name: Stirred by the sermon, text: Those words keep coming back.}
awed: {name: Awed, text: −1d on every roll., modifiers: [{when: [roll], steps: -1}]}
false-cure: {name: Blessed by the Reverend, text: Feels better than ever., until: time, at_end: [{fall: gone}]}
flux: {name: The flux, text: −2d on every roll., modifiers: [{when: [roll], steps: -2}]}
wasting:
  name: Wasting
  text: A DC 12 Fortitude save each day ends it. Failing costs 1d5 Stamina.
  until: magic
  each_day:
    - save: fort
      dc: 12
      failed: [{lose: stamina, points: d5, fatal: true}]
      passed: [{end: wasting}, {heal: all, ability: stamina}]
infested:
  name: Infested
  text: Loses 1d3 Stamina each day. At 4 the roaches look for a fresher host, and at 0 a corpse render rises.
  until: magic
  each_day:
    - {lose: stamina, points: d3, fatal: true}
    - when: stamina
      at_least: 1
      at_most: 4
      then:
        - ask: is anybody living within 10 ft, for the roaches to move to?
          then: [{end: infested}, {ask: "who takes the roaches?", anybody: true, then: [{gain: infested}]}]
    - when: stamina
      at_most: 0
      then: [{ask: "the moon is up. Does the body rise as a corpse render?", posthumous: true, then: [{bring: corpse-render}]}]
slug-at-the-lips: {name: Slug at the lips, text: "Next round, it tries to get in."}
slug-ridden:
  name: Slug-ridden
  text: Nobody is home. The body attacks the nearest friend in each round of a fight.
  until: forever
  flags: [no_actions]
  each_round: [{when: fighting, then: [{attack: bearer, to: ally}]}]
cocooned: {name: Cocooned, text: Numb and bound. Dies unless cut free in time., until: aid, flags: [no_actions, no_speed, spells_death]}
in-the-tongue: {name: In its tongue, text: "Spends each round wrestling it, and is chewed for losing.", flags: [no_actions, no_speed]}
snatched: {name: Snatched at, text: A second harpy will lift them.}
skittish: {name: Skittish, text: Will not fight., flags: [no_actions]}
thrashing: {name: Thrashing, text: About to burrow away., flags: [no_actions], at_end: [{one_off: leaves}]}
in-the-swarm:
  name: In the swarm
  text: Takes 1 each round, until they get under cover.
  remedy: Dive into a wagon
  each_round: [{damage: 1}]
dissolving: {name: Dissolving, text: Dies unless dragged clear in time., until: aid, flags: [spells_death, needs_help]}
sunstruck: {name: In sunlight, text: −3 to all actions., modifiers: [{when: [action], bonus: -3}]}
possessed:
  name: Possessed
  text: Another will has the reins.
  flags: [no_actions]
  each_round:
    - when: fighting
      then: [{ask: "are they turned on a friend this round?", then: [{attack: bearer, to: ally}]}]
going-under:
  name: Going under
  text: Breathes river, and loses 1d6 Stamina each round. At 0 they drown.
  flags: [no_actions]
  each_round: [{lose: stamina, points: d6, fatal: true}]
entranced: {name: Entranced, text: Stands and waits., flags: [no_actions, no_speed]}
