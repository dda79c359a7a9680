# The eleven classes (pp. 23-55). A modifier counts once, or `times` the level or the Luck modifier.
bedlamite:
  name: Bedlamite
  page: 23
  pitch: Builds machines that should not work, and mends anything.
  hit_die: 8
  money: 2d12
  luck: repairs
  powers: contraptions
  modifiers:
    - {when: [repair], bonus: 1, times: luck}
    - {when: [repair], bonus: 1, times: level}
    - {when: [construction], bonus: 1, times: level}
  feats:
    repair: {name: Repair, text: "Mend a machine, however strange.", test: intelligence, topic: repair, special: tinker}
    build: {name: Build, text: Make a machine from a blueprint., test: intelligence, topic: construction, special: tinker}
  levels:
    1: {title: Tinker hound, attack: 0, crit_die: 6, fumble_die: 12, ref: 1, fort: 0, will: 1, powers: 3, mundane: 2}
    2: {title: Wrench savant, attack: 1, crit_die: 7, fumble_die: 12, ref: 1, fort: 1, will: 2, powers: 4, mundane: 3}

calavera:
  name: Calavera
  page: 27
  pitch: Carries word for the dead, and their cold in every blow.
  hit_die: 8
  money: 1d12
  luck: dead-speak
  class_die: {name: Gloom, adds_to: [damage], enchants: true}
  modifiers: [{when: [dead_speak], bonus: 1, times: luck}]
  feats:
    dead-speak:
      name: Dead-speak
      text: Treat with a spirit. The skull glows for 10 rounds.
      test: personality
      topic: dead_speak
      gains: sugar-skull
      rounds: 10
  levels:
    1: {title: Gloom-kin, die: 3, crit_die: 8, fumble_die: 12, ref: 1, fort: 0, will: 1}
    2: {title: Harbinger, die: 4, crit_die: 8, fumble_die: 12, ref: 2, fort: 1, will: 1}

gambler:
  name: Gambler
  page: 29
  pitch: Spends Luck like water, lends it to friends, and wakes up with more.
  hit_die: 8
  money: 1d24
  luck: all saves
  gifts: [mojo]
  class_die: {name: Mojo}
  modifiers:
    - {when: [save], bonus: 1, times: luck}
    - {when: [cheating], bonus: 1, times: level}
    - {when: [save, alcohol], steps: 1, label: High tolerance}
    - {when: [crime], steps: 1, label: Questionable pursuits}
    - {when: [stealth], steps: 1, label: Questionable pursuits}
  feats:
    cheat:
      name: Cheat
      text: Against the sharpest mark. Each try makes the next harder.
      test: agility
      topic: cheating
      against: intelligence
      contested: true
      gains: suspected
    new-game: {name: New game, text: "Fresh marks, who suspect nothing.", ends: suspected}
    shady-work: {name: Shady work, text: "Crack a safe or lift a purse, at +1d.", test: agility, topic: crime}
  levels:
    1: {title: Greenhorn, attack: 1, die: 3, crit_die: 8, fumble_die: 12, ref: 1, fort: 0, will: 1}
    2: {title: Cardsharp, attack: 2, die: 4, crit_die: 8, fumble_die: 12, ref: 1, fort: 1, will: 1}

gunslinger:
  name: Gunslinger
  page: 31
  pitch: Chosen by a haunted gun. Fans the hammer and calls impossible shots.
  hit_die: 10
  money: 1d12
  luck: initiative with a gun
  gifts: [fans]
  bond: ghost_iron
  class_die:
    name: Deadeye
    when: [gun, bonded]
    adds_to: [attack]
    enchants: true
    stunt: Trick shot
    stunts:
      Shoot the weapon away: [{weapon: dropped}]
      Cut the rope: []
      Burst the lantern: []
  modifiers: [{when: [initiative, gun], bonus: 1, times: luck}]
  levels:
    1: {title: Drifter, die: 3, crit_die: 10, fumble_die: 12, ref: 1, fort: 1, will: 0}
    2: {title: Persuader, die: 4, crit_die: 10, fumble_die: 10, ref: 2, fort: 1, will: 1}

luchador:
  name: Luchador
  page: 33
  pitch: A masked wrestler who thinks that guns are for cowards.
  hit_die: 12
  money: 1d8
  luck: Reflex saves
  gifts: [body_only]
  unarmed: {name: Wrestling, damage: {wrestling: d6}, traits: [natural]}
  class_die:
    name: Lucha
    when: [unarmed]
    adds_to: [attack, damage]
    stunt: Signature move
    stunts:
      Claw rake: [{gain: blinded, rounds: 1}]
      Airplane spin: [{gain: retching, rounds: 1}]
      Body slam: [{gain: prone}]
  modifiers: [{when: [ref], bonus: 1, times: luck}]
  feats:
    fame: {name: Fame, text: Does this town know the mask?, special: fame}
    oil: {name: Oil up, text: Reflex adds to AC in a bare-handed fight., gains: oiled}
  levels:
    1: {title: Pluma, die: 3, crit_die: 10, fumble_die: 12, ref: 1, fort: 1, will: 0, fame: 30}
    2: {title: Gallo, die: 4, crit_die: 10, fumble_die: 10, ref: 1, fort: 2, will: 0, fame: 35}

mountebank:
  name: Mountebank
  page: 37
  pitch: Sells sugar pills to the crowd, and saves the real elixirs for friends.
  hit_die: 6
  money: 1d12
  luck: showmanship
  powers: recipes
  modifiers:
    - {when: [showmanship], bonus: 1, times: luck}
    - {when: [showmanship], bonus: 1, times: level}
  feats:
    patter: {name: Patter, text: Hold a crowd or fast-talk a mark., test: personality, topic: showmanship, against: intelligence}
    sleight: {name: Sleight of hand, text: Now you see it., test: agility, topic: showmanship, against: intelligence}
    read-crowd: {name: Read the crowd, text: Who is buying and who has a rope?, test: intelligence, topic: showmanship, against: personality}
  levels:
    1: {title: Quacksalver, attack: 0, crit_die: 6, fumble_die: 12, ref: 1, fort: 0, will: 1, powers: 3, mundane: 1}
    2: {title: Cook, attack: 1, crit_die: 6, fumble_die: 12, ref: 1, fort: 1, will: 1, powers: 4, mundane: 2}

mystic-monk:
  name: Mystic monk
  page: 41
  pitch: Keeps the balance with open hands and far-off steel.
  hit_die: 10
  money: 1d8
  luck: initiative
  gifts: [exotic_weapons, gun_fills_both, balance]
  unarmed: {name: Hand and foot, damage: {blunt: d6}, traits: [natural]}
  class_die:
    name: Chi
    when: [melee]
    adds_to: [attack, damage]
    stunt: Martial art
    stunts:
      Trip or throw: [{gain: prone}]
      Stunning strike: [{gain: stunned, rounds: 1}]
      Blinding strike: [{gain: blinded, rounds: 1}]
      Choke: [{gain: pinned, versus: true}]
  modifiers: [{when: [initiative], bonus: 1, times: luck}]
  levels:
    1: {title: Novitiate, die: 3, crit_die: 10, fumble_die: 12, ref: 1, fort: 0, will: 1}
    2: {title: Walker of the Way, die: 4, crit_die: 12, fumble_die: 10, ref: 2, fort: 1, will: 1}

occultist:
  name: Occultist
  page: 43
  pitch: Reads what should stay shut, and pays for spells in blood.
  hit_die: 6
  money: 2d12
  luck: investigation
  powers: spells
  modifiers:
    - {when: [investigation], bonus: 1, times: luck}
    - {when: [investigation], steps: 1, label: Investigation}
  feats:
    investigate: {name: Investigate, text: "Spot a clue or recall a legend, at +1d.", test: intelligence, topic: investigation}
  levels:
    1: {title: Conjure man, attack: 0, crit_die: 6, fumble_die: 12, ref: 1, fort: 0, will: 1, powers: 4}
    2: {title: Warlock, attack: 1, crit_die: 6, fumble_die: 12, ref: 1, fort: 1, will: 2, powers: 5}

revelator:
  name: Revelator
  page: 47
  pitch: A preacher whose prayers get answered, while grace lasts.
  hit_die: 8
  money: 1d8
  luck: Will saves
  powers: miracles
  modifiers: [{when: [will], bonus: 1, times: luck}]
  levels:
    1: {title: Bible thumper, attack: 0, crit_die: 6, fumble_die: 12, ref: 0, fort: 1, will: 1, powers: 4}
    2: {title: Evangelist, attack: 1, crit_die: 8, fumble_die: 10, ref: 0, fort: 1, will: 2, powers: 5}

sin-eater:
  name: Sin-eater
  page: 51
  pitch: A ferryman in a borrowed body, come to see lost souls home.
  hit_die: 10
  money: 1d12
  luck: navigation
  gifts: [exotic_weapons, from_the_dead]
  bond: soul_aegis
  modifiers:
    - {when: [navigation], bonus: 1, times: luck}
    - {when: [side_step], bonus: 1, times: level}
  feats:
    soul-sense: {name: Soul-sense, text: See and speak into the Near., cost: 1, gains: soul-sense, rounds: 10, each_level: true}
    side-step:
      name: Side-step
      text: Cross the veil, or come back, through anything that shines.
      test: personality
      topic: side_step
      dc: 10
      cost: 1
      passengers: true
      toggles: spirit-world
    last-rites: {name: Last rites, text: Send a willing spirit to the river., special: last_rites}
    navigate: {name: Navigate, text: Find the way., test: intelligence, topic: navigation}
  levels:
    1: {title: Soul shepherd, attack: 1, crit_die: 8, fumble_die: 12, ref: 0, fort: 1, will: 2}
    2: {title: Raven-kin, attack: 2, crit_die: 10, fumble_die: 12, ref: 1, fort: 2, will: 2}

tommyknocker:
  name: Tommyknocker
  page: 55
  pitch: Dead, strong as the grave, and not done yet.
  hit_die: 14
  money: 1d8
  luck: Fortitude saves
  gifts: [from_the_dead, dead_head]
  immune: [suffocating, choking, crushed-windpipe, crushed-lungs, collapsed-lung, last-breaths, drowning, parched]
  modifiers:
    - {when: [fort], bonus: 1, times: luck}
    - {when: [damage, melee], steps: 1, label: Strength of the grave}
    - {when: [check, strength], steps: 1, label: Strength of the grave}
  feats:
    stitch: {name: Stitch it up, text: "An hour's needlework mends d14, half an hour with a medic.", special: stitch}
  levels:
    1: {title: Rotter, attack: 1, crit_die: 8, fumble_die: 12, ref: 0, fort: 1, will: 1}
    2: {title: Harbinger, attack: 2, crit_die: 8, fumble_die: 12, ref: 0, fort: 2, will: 1}
