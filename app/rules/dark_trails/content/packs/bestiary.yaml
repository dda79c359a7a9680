name: The book’s creatures
foes:
  # A Path that is printed with no number is taken as one step along it.
  # An attack that is printed with one range is at medium range all the way.
  # The book prints no sizes, so they follow its descriptions.
  # Death Crawls West. Guns do the damage of the gun table, where a stat block differs from it.
  halpern:
    name: Reverend Halpern
    page: 151
    path: -3
    leader: true
    init: 2
    ac: 16
    hit_dice: 3d8
    hp: 16
    move: 30, on any surface
    action_dice: [20, 20]
    fort: 5
    ref: 2
    will: 3
    fearless: true
    attacks: [{name: Talon rend, bonus: 2, damage: d8}, {name: Bite, bonus: 2, damage: d6}]
    specials:
      - &vomit
        name: Crawling vomit
        text: Within 10 ft, once the skin is shed. 1d3 a round until an action clears it.
        effects: [{gain: crawling}]
      - name: Chitin
        text: Only a critical bullet gets through. Slashes do half.
        armor: [{against: [firearms], unless_crit: true}, {against: [slashing], half: true}]
      - name: Bullet shield
        text: Missiles swerve into a cultist within 10 ft. With no map, switch it off when none is near.
        shielded_by: Wagon train cultist
      - {name: Elder blessings, text: His cures are false. The cured die in a month., effects: [{gain: false-cure, days: 30}]}
      - {name: Blessings undone, text: The cured die when he does., when_falls: itself, reach: everyone, among: false-cure, effects: [{fall: gone}]}
      - name: The sermon’s hold
        text: Those whom his sermon stirred are at −1d while they face him.
        on_arrival: true
        reach: everyone
        among: stirred
        free: true
        effects: [{gain: awed, while_other: true}]
    notes: Damned +3. He has 1d5+5 secret converts, and 1d12 more after the sermon.
  rawlings:
    name: Jed Rawlings
    page: 152
    path: -2
    init: 1
    ac: 12
    hit_dice: 3d8
    hp: 16
    fort: 2
    ref: 1
    will: 1
    attacks:
      - {name: Starr, bonus: 1, weapon: starr-army}
      - {name: Claw, bonus: 1, damage: d6}
      - {name: Bite, bonus: 2, damage: d4, on_hit: &poison [{save: fort, dc: 10, topic: poison, failed: [{gain: cramping, hours: 24}]}]}
    specials: &hybrid
      - *vomit
      - name: Lesser chitin
        text: Takes 1d3 off each bullet. Slashes do half.
        armor: [{against: [firearms], less: d3}, {against: [slashing], half: true}]
      - {name: Poison, text: "After a bite, Fortitude DC 10 or −1d for 24 hours. Doses add up."}
    notes: Damned +2. Carries $30 and a silver flask, and has a horse. His block prints 1d8 for the pistol.
  boulet:
    name: Claude Boulet
    page: 152
    path: -3
    init: -1
    ac: 12
    hit_dice: 2d8
    hp: 10
    move: "20"
    ref: 1
    will: 1
    attacks:
      - {name: Butcher knife, bonus: 1, weapon: butcher-knife, damage: d6, wound: slashing}
      - {name: Bite, bonus: 2, damage: d5, on_hit: *poison}
    specials: *hybrid
    notes: Damned +3. Carries $3, six knives and a rolling pin.
  frances-millinghouse:
    {name: Frances Millinghouse, page: 153, path: 1, init: -2, ac: 9, hit_dice: d4, hp: 2, fort: -2, ref: -1, will: 1,
     attacks: [{name: Punch, bonus: -1, damage: 1}], notes: "Righteous +1. Carries $60, and $75 in jewels."}
  michael-millinghouse:
    {name: Michael Millinghouse, page: 153, size: small, init: -2, ac: 9, hit_dice: d4, hp: 1, fort: -2, will: 1,
     attacks: [{name: Kick, bonus: -1, damage: 1}], notes: Eleven years old. Walks the line.}
  settler:
    {name: Wagon train settler, page: 153, hit_dice: d4, hp: 2, fort: 2, will: 1,
     attacks: [{name: Farm tool, bonus: 1, weapon: shovel, damage: d4}, {name: Rifle, bonus: 1, weapon: sharps-rifle, one_in: 5}],
     notes: Walks the line. Carries $1.}
  daggett:
    {name: Russ Daggett, page: 154, path: -3, init: 2, ac: 11, hit_dice: 2d8, hp: 9, fort: 2, ref: 2, will: 1,
     attacks: [{name: Colt, bonus: 2, weapon: colt-navy}, {name: Bowie knife, bonus: 1, weapon: bowie-knife}],
     notes: "Damned +3. Wanted as Fitzy Fitzgibbon, for $100. Carries $32."}
  willoughby:
    {name: Thurmond Willoughby, page: 154, path: -1, init: 1, hit_dice: d6, hp: 5, fort: 1, ref: 1, will: 1,
     attacks: [{name: Colt, bonus: 1, weapon: colt-navy}], notes: Damned +1. Carries $24 and a gold watch.}
  rath-bentley:
    {name: Rath Bentley, page: 161, path: -3, init: 1, ac: 11, hit_dice: d4, hp: 4, fort: 2, ref: 1, will: 1,
     attacks: [{name: Bowie knife, bonus: 1, weapon: bowie-knife}], notes: Damned +3. Carries $4 and a cameo.}
  holcomb:
    {name: Paul Holcomb, page: 163, path: -1, init: 1, ac: 12, hit_dice: d4, hp: 4, fort: 1, ref: 2, will: 1,
     attacks: [{name: Colt, bonus: 1, weapon: colt-navy}], notes: Damned +1. Carries $7 and a second Colt Navy.}
  man-eating-cow:
    name: Man-eating cow
    page: 165
    path: -2
    size: large
    init: 1
    ac: 12
    hit_dice: 3d8
    hp: 16
    action_dice: [20, 20]
    fort: 3
    will: 2
    attacks:
      - {name: Slam, bonus: 1, damage: d4, on_hit: [{gain: prone}]}
      - {name: Tongue, bonus: 1, ranged: true, on_hit: [{gain: prone}, {gain: in-the-tongue, while_other: true}]}
      - {name: Bite, bonus: 1, damage: d8}
    specials:
      - name: Chew
        text: As each round ends, whoever is in its tongue wins Strength against Strength, or takes 1d4.
        reach: everyone
        among: in-the-tongue
        each_round: true
        opposed: strength
        effects: [{save: strength, dc: same, failed: [{damage: d4}], passed: [{end: in-the-tongue}]}]
  space-slug:
    name: Space slug
    page: 165
    path: -1
    size: tiny
    count: 6
    init: 3
    ac: 12
    hit_dice: 1
    hp: 1
    move: "40"
    fort: -2
    ref: 3
    fearless: true
    specials:
      - name: Leap
        text: Agility against Agility. The slug is squashed, or reaches the mouth.
        opposed: agility
        effects:
          - save: agility
            dc: same
            failed: [{gain: slug-at-the-lips, name: Slug at the lips, while_other: true, flags: [waits]}]
            passed: [{fall: gone, to: other}]
      - name: Burrow in
        text: The round after, Strength against Strength. Losing is the end of that mind.
        reach: everyone
        among: slug-at-the-lips
        each_round: true
        opposed: strength
        effects:
          - {end: slug-at-the-lips}
          - {save: strength, dc: same, failed: [{gain: slug-ridden}, {one_off: leaves, to: other}]}
  lesser-brush-spider:
    {name: Lesser brush spider, page: 166, path: -1, size: tiny, count: 8, init: 1, ac: 12, hit_dice: d2, hp: [1, 1, 1, 1, 2, 2, 2, 2], move: "20",
     fort: -2, ref: 1, will: -2, attacks: [{name: Bite, bonus: -1, damage: 1}]}
  wych-harpy:
    name: Wych-harpy
    page: 167
    path: -1
    count: 8
    init: 3
    ac: 12
    hit_dice: 2d8
    hp: [15, 6, 12, 9, 10, 7, 15, 9]
    move: 30, flying
    fort: 1
    ref: 2
    will: 2
    attacks:
      - name: Talons
        bonus: 1
        damage: 1
        on_hit: [{when: bears, condition: snatched, then: [{end: snatched}, {drop: 30}], otherwise: [{gain: snatched, rounds: 0}]}]
    specials: [{name: Snatch and drop, text: The second hit on one target in a round drops them 30 ft.}]
  carnivorous-book:
    name: Carnivorous book
    page: 169
    path: -1
    size: tiny
    init: 3
    ac: 16
    hit_dice: 3d8
    hp: 15
    move: 15, flying
    action_dice: [20, 16, 14]
    fort: 4
    ref: 1
    will: 2
    fearless: true
    attacks: [{name: Sharp pages, bonus: 1, damage: 1, wound: slashing, on_hit: [{save: ref, dc: 8, failed: [{damage: d3}]}]}]
    specials:
      - {name: Blood drain, text: "After a hit, Reflex DC 8 or 1d3 more."}
      - {name: Paper, text: Fire takes at once and does 1d6 a round., burns: d6}
  brush-spider:
    name: Brush spider
    page: 169
    path: -1
    size: small
    count: 10
    init: 2
    ac: 12
    hit_dice: d4
    hp: [1, 1, 1, 2, 2, 2, 2, 3, 4, 4]
    move: "20"
    fort: -2
    ref: 3
    will: -2
    attacks:
      - {name: Bite, bonus: -1, damage: d4}
      - name: Web
        bonus: 1
        ranged: true
        on_hit:
          - save: agility
            dc: same
            failed:
              - {gain: prone}
              - ask: does the spider get them away from the fight, to cocoon them?
                then: &cocoon [{save: fort, dc: 12, failed: [{gain: cocooned, days: d12, until: aid}]}]
    specials:
      - name: Cocoon
        text: For one dragged off in a web. Fortitude DC 12, or bound for the 1d12 days they have left.
        effects: *cocoon
      - &retreat {name: Retreat, text: They run once half are dead., breaks_at_half: true}
  broken-wolf:
    name: Broken wolf
    page: 169
    path: -1
    count: 6
    init: 3
    ac: 12
    hp: [3, 4, 4, 5, 7, 8]
    move: 20, or 40 every other round
    fort: 3
    ref: 2
    will: 1
    attacks: [{name: Bite, bonus: 2, damage: d4, on_hit: [{save: agility, dc: 8, failed: [{gain: prone}]}]}]
    specials: [{name: Trip, text: "After a bite, Agility DC 8 or prone."}, *retreat]
  oil-ooze:
    name: Oil ooze
    page: 171
    path: -1
    init: -1
    ac: 12
    hit_dice: 4d8
    hp: 22
    move: "10"
    fort: 5
    ref: 1
    will: 1
    fearless: true
    attacks: [{name: Pseudopod, bonus: 1, damage: d2, on_hit: [{save: ref, dc: 8, failed: [{gain: prone}]}]}]
    specials:
      - {name: Dissolve flesh, text: "It covers one who is out cold, and kills in 1d6+1 rounds.", effects: [{gain: dissolving, rounds: d6+1, until: aid, while_other: true}]}
      - {name: Oil, text: Fire takes at once and does 1d8 a round., burns: d8}
  doyle:
    {name: Jackson Doyle, page: 174, path: -1, leader: true, init: 2, ac: 12, hit_dice: 2d8, hp: 14, fort: 1, ref: 3, will: 1,
     attacks: [{name: Starr, bonus: 2, weapon: starr-army}, {name: Bowie knife, bonus: 1, weapon: bowie-knife}],
     notes: His block prints 1d8 for the pistol.}
  jackal:
    {name: Juarez Jackal, page: 174, path: -1, count: 5, init: 1, hp: [8, 3, 2, 7, 8], fort: 1, ref: 1, will: 1,
     attacks: [{name: Colt, bonus: 1, weapon: colt-police}, {name: Knife, weapon: knife}],
     notes: Their block prints 1d8 for the pistol.}
  corpse-render:
    name: Corpse render
    page: 175
    path: -1
    count: d4+1
    init: -4
    ac: 9
    hit_dice: 3d6
    move: "20"
    fort: 4
    ref: -4
    will: 2
    spirit: true
    attacks: [{name: Bite, bonus: 3, damage: d4, on_crit: [{save: ref, dc: 10, failed: [{gain: infested}]}]}]
    specials:
      - {name: Roach vomit, text: "On a crit, Reflex DC 10 or 1d3 Stamina a day. At 4 the roaches move to a neighbour, and at 0 a new render rises."}
      - {name: Into sunlight, text: −3 to all its actions., reach: itself, free: true, effects: [{gain: sunstruck}]}
      - *retreat
  lazarro:
    name: Jose Lazarro
    page: 176
    path: -1
    init: 1
    ac: 13
    hit_dice: 2d14
    hp: 31
    crit_die: 8
    fumble_die: 12
    fort: 3
    ref: 2
    will: 3
    fearless: true
    attacks:
      - {name: Rifle, bonus: 3, weapon: sharps-rifle}
      - {name: Colt, bonus: 3, weapon: colt-navy}
      - {name: Colt, bonus: 3, weapon: colt-navy}
      - {name: Claw, bonus: 3, damage: d6+2}
      - {name: Hand axe, bonus: 3, weapon: hand-axe, damage: d8}
    specials:
      - {name: Dynamite, text: "6d6 across 50 ft. With cover to dive for, Reflex DC 12 halves it.", dynamite: 20}
      - name: Tommyknocker
        text: He gets up again later, a point of Stamina the poorer, unless burned and beheaded.
        immune_to: [poison, suffocation]
        when_falls: itself
        effects: [{ask: "do they leave him without both burning and beheading him?", posthumous: true, then: [{one_off: rises_again}]}]
    notes: Damned +1.
  shenlong:
    name: Shenlong
    page: 179
    path: -1
    size: large
    init: 2
    ac: 18
    hit_dice: 5d8
    hp: 38
    move: "40"
    action_dice: [20, 20]
    fort: 1
    ref: 3
    will: 2
    fearless: true
    attacks: [{name: Claw, bonus: 2, damage: d8}, {name: Bite, bonus: 2, damage: d6}]
    specials:
      - {name: Beyond harm, text: No plain weapon hurts her. Switch it off among the iron rails., armor: [{unless_magic: true}]}
      - name: Soul possession
        magic: true
        text: Will DC 16, and again each round.
        effects: [{save: will, dc: 16, failed: [{gain: possessed, while_other: true, shake: {test: will, dc: 16}}]}]
  minerva:
    name: Minerva Worley
    page: 181
    path: -2
    init: 1
    ac: 16
    hit_dice: 4d8+2
    hp: 28
    move: 20, or 30 swimming
    action_dice: [20, 20]
    fort: 2
    ref: 1
    will: 2
    fearless: true
    attacks: [{name: Bite, bonus: 1, damage: d6}, {name: Claw, bonus: 1, damage: d4}]
    specials:
      - {name: Regeneration, text: "1d3 as each round ends, until fire has touched her.", regenerates: d3}
      - name: Watery grave
        magic: true
        text: Once a round. Will DC 12 each round, or 1d6 Stamina.
        free: true
        effects:
          - save: will
            dc: 12
            failed: [{lose: stamina, points: d6, fatal: true, kind: suffocation}, {gain: going-under, name: Going under, flags: [waits], shake: {test: will, dc: 12}}]
      - {name: The dead rise, text: A settler who dies gets up as a zombie., when_falls: Wagon train settler, effects: &rise [{bring: river-zombie}]}
      - name: The fallen rise
        text: So may a character.
        when_falls: a character
        effects: [{ask: "is the body left to the zombies, to rise as one of them?", posthumous: true, then: *rise}]
      - {name: A settler rises, text: For a settler who is not on the table., reach: itself, free: true, effects: *rise}
    notes: Damned +2.
  river-zombie:
    {name: River zombie, page: 181, path: -1, count: 20, init: last, ac: 8, hit_dice: d6, move: "20", fort: 2, ref: -2,
     hp: [6, 3, 2, 1, 2, 4, 5, 6, 1, 4, 3, 5, 6, 1, 3, 1, 2, 2, 3, 6], fearless: true, spirit: true,
     attacks: [{name: Bite, damage: d3}], notes: They stay in the water.,
     specials: [{name: Called under, text: They sink when Minerva falls., when_falls: Minerva Worley, reach: itself, effects: [{one_off: gang_leaves}]}]}
  cultist:
    {name: Wagon train cultist, page: 185, path: -1, init: -1, hit_dice: d4, hp: 3, fort: 2, ref: 1, will: 1, fearless: true,
     attacks: [{name: Farm tool, bonus: 1, weapon: shovel, damage: d6}, {name: Rifle, bonus: 1, weapon: sharps-rifle, one_in: 5}],
     notes: Carries $1.}
  tuupe-kwasinabo:
    name: Tuupe Kwasinabo
    page: 185
    size: huge
    init: 2
    ac: 16
    hit_dice: 10d30
    hp: 171
    move: 100, or 50 burrowing
    action_dice: [20, 20]
    fort: 5
    ref: -1
    fearless: true
    attacks:
      - {name: Smash, bonus: 1, damage: d20}
      - {name: Roach vomit, bonus: 2, ranged: true, ranges: [1, 50, 50], on_hit: &roaches [{save: luck, dc: 0, topic: poison, failed: [{damage: 1}, {gain: roach-sick, days: d4}]}]}
    specials:
      - name: Engulf
        text: As each round ends, the unluckiest makes a Luck check or is gone.
        reach: unluckiest
        each_round: true
        effects: [{save: luck, dc: 0, failed: [{fall: gone}]}]
      - name: Swallow the entranced
        text: As each round ends, each makes a Luck check or is gone, then Will DC 8 to wake.
        reach: everyone
        among: entranced
        each_round: true
        effects: [{save: luck, dc: 0, failed: [{fall: gone}], passed: [{save: will, dc: 8, passed: [{end: entranced}]}]}]
      - {name: Roach spray, text: "All within 50 ft: a Luck check, or 1 damage and −1d for 1d4 days.", reach: everyone, effects: *roaches}
      - {name: The trance breaks, text: The entranced wake when it dies., when_falls: itself, reach: everyone, among: entranced, effects: [{end: entranced}]}
      - name: Masterless
        text: When Halpern falls it thrashes for a round, swallows him and burrows away.
        when_falls: Reverend Halpern
        reach: itself
        effects: [{gain: thrashing, rounds: 1}, {end: entranced, to: everyone}]
      - {name: Fear, text: "Grit DC 15 on sight, at +1 for each earlier meeting."}
    notes: Old Snake Mouth, the worm.

  # Those that the adventure gives in prose.
  wailing-ghost:
    {name: Wailing ghost, page: 161, hit_dice: 1, hp: 1, fearless: true, spirit: true,
     specials: [{name: Wail, text: Two rounds of it. One hit sends her away.}]}
  horned-rabbit:
    {name: Horned rabbit, page: 166, size: tiny, count: 6, ac: 18, hit_dice: 1, hp: 1, attacks: [{name: Gore, bonus: 2, damage: 1}],
     notes: They attack only once the gas is loose.}

  # Those of the chapter on magic.
  jackalope:
    {name: Jackalope, page: 82, size: tiny, count: d3, init: 4, ac: 13, move: "40", ref: 5, will: 1,
     attacks: [{name: Impale, bonus: 1, damage: d3, wound: piercing}, {name: Leap-kick, bonus: 2, damage: d2, on_hit: [{gain: prone}]}],
     specials: [{name: Spellproof, text: Spells do nothing to it., immune_to: [spells]}],
     notes: It sees 90 ft in the dark.}
  doppelganger:
    {name: Doppelganger, page: 83, path: -1, size: tiny, init: 2, ac: 15, hit_dice: d3, move: "10", fort: -1, ref: 4,
     attacks: [{name: Bite, bonus: 1, damage: 1}], notes: Eight inches tall.}
  giant-spider:
    name: Giant spider
    page: 94
    ac: 16
    action_dice: [20, 16]
    attacks:
      - {name: Bite, bonus: 2, damage: d8}
      - name: Acid
        bonus: 2
        ranged: true
        ranges: [1, 30, 30]
        on_hit:
          - {save: ref, dc: 13, failed: [{damage: d16, kind: acid}], passed: [{damage: d16, kind: acid, half: true}]}
          - {gain: cursed, name: Spider acid, text: "1d14 damage, and a die smaller each round.", rounds: 10, until: effort,
             remedy: Wash it off, flags: [waits, fades], each_round: [{damage: d14, kind: acid}]}
      - {name: Web, bonus: 4, ranged: true, ranges: [1, 50, 50], on_hit: [{gain: stunned, name: Webbed, shake: {test: strength, or_test: agility, dc: 16}}]}
    notes: A drinker’s shape, here on an average body.
  giant-snake:
    name: Giant snake
    page: 97
    init: 2
    ac: 18
    hit_dice: 5d8
    move: "40"
    action_dice: [20, 16]
    attacks:
      - {name: Bite, bonus: 6, damage: 3d6, on_hit: [{save: fort, dc: 12, topic: poison, failed: [{gain: paralysed, name: Paralysed by venom, ailment: poison, rounds: d4}], passed: [{gain: cramping, rounds: 1}]}]}
      - {name: Tail slap, bonus: 8, damage: 2d8, on_hit: [{save: ref, dc: 15, failed: [{gain: prone}]}, {one_off: parted}]}
    notes: A drinker’s shape, here with average saves. The tail knocks its victim back 10 ft.
