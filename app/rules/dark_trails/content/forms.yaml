# The words of Prep's forms. `ModelWords` in adventures/forms/wording.py explains the keys.
# A model or a field that is not here still has its place in the form, under its own name.
words:
  fort: Fortitude
  ref: Reflex
  man-sized: Man-sized
  # Whom an effect is aimed at
  bearer: whoever it befalls
  other: whoever caused it
  wielder: whoever holds the weapon
  ally: one of their friends
  allies: all their friends
  others_ally: a friend of whoever caused it
  everyone: everyone
  # What a modifier counts on
  roll: Any roll
  action: Any action
  physical: Physical rolls
  sight: Rolls that need sight
  handling: Rolls that need hands
  dark: In the dark
  attack: Attacks
  attacked: Attacks against them
  wounded: Damage against them
  melee: In melee
  ranged: At range
  gun: With a gun
  bonded: With a bound weapon
  metal: With metal
  crit: Crits
  fumble: Fumbles
  check: Checks
  save: Saves
  same_power: Casting the same power
  undamned: Magic from the unDamned
  weapon_hand: With the weapon hand
  off_hand: With the off hand
  ambushed: Ambushed
  casting: Casting checks
  healed: Healing that they get
  hit_points: Hit points at a new level
  corruption: Corruption rolls
  social: Dealing with people
  townsfolk: Dealing with townsfolk
  criminals: Dealing with criminals
  search: Searching
  grapple: Grappling
  grappled: Resisting a grapple
  dead_speak: Speaking with the dead
  # Flags
  no_actions: Cannot act
  no_speed: Cannot move
  half_speed: Moves at half speed
  no_speech: Cannot speak
  no_thought: Cannot think
  no_weapons: Cannot use weapons
  no_spells: Cannot cast spells
  no_miracles: Cannot work miracles
  no_healing: Cannot lay on hands
  no_elixirs: Cannot use elixirs
  held: Can only break free
  fixated: Attacks only whoever caused it
  shuns: Will not attack whoever caused it
  ignored: Foes leave them alone
  absent: Cannot be attacked
  aloft: Out of reach in melee
  spells_death: Dies when it runs out
  takes_maximum: Takes the most damage
  soaks: Has temporary hit points
  waits: Skips its first round
  fades: Its damage fades
  compelled: Is warned against any other action
  must_recover: Can only try to end it
  must_flee: Must flee
  must_attack: Must attack
  draws_attacks: Foes attack them first
  draws_fire: Foes shoot at them first
  in_the_dark: Counts as in the dark
  sees_invisible: Sees the invisible
  needs_help: Their own first aid cannot end it
  flat_footed: No Agility bonus to AC
  one_handed: Has the use of one hand
  takes_crits: Every hit on them is a crit
  flammable: "Fire does d6 more, and may catch"
  cushions_falls: Falls do half damage at most
  stops_falls: Falls do no damage
  until_next_draw: Ends at a journey’s next encounter
  until_repaired: Ends when its contraption is repaired
  # What a class can do
  mojo: Luck buys class dice, and grows back
  fans: Has fans
  body_only: −1d with any weapon
  exotic_weapons: Uses exotic weapons
  gun_fills_both: A gun is two signature weapons
  balance: Is rewarded at Path 0
  from_the_dead: Only for the funnel’s dead
  dead_head: Cheats death, and mends by stitching

sections:
  In a fight: [attack, damage, ac, attacked, wounded, crit, fumble, initiative]
  Checks and saves: [fort, ref, will, grit, strength, personality, same_power, casting, save, check]
  Other numbers: [speed, healed, hit_points, languages, corruption]
  Many rolls at once: [physical, sight, handling, action, roll]
  A roll that is about:
    [alcohol, cheating, climbing, construction, crime, criminals, social, townsfolk, grapple, healing, investigation, magic,
     mimicry, navigation, poison, repair, grappled, riding, search, showmanship, stealth, surprise, traps]
  How the attack is made: [melee, ranged, gun, unarmed, metal, bonded, weapon_hand, off_hand]
  How things stand: [dark, ambushed]
  The roll: [attack, damage]
  What they can do:
    [no_actions, held, must_recover, no_speech, no_thought, no_weapons, one_handed, loses_an_attack, no_spells, no_miracles,
     no_healing, no_elixirs]
  Moving and seeing: [no_speed, half_speed, cushions_falls, stops_falls, in_the_dark, sees_invisible]
  What they must do: [must_flee, must_attack, fixated, shuns, compelled]
  Attacks on them: [draws_attacks, draws_fire, ignored, absent, aloft, flat_footed, takes_maximum, takes_crits, flammable, soaks]
  How it runs and ends: [waits, fades, needs_help, spells_death, until_next_draw]

everywhere:
  labels:
    effects: Effects
    on_hit: On a hit
    on_crit: On a crit
    on_miss: On a miss
    at_end: When it ends
    on_fight: As a fight begins
    on_grit: After a Grit check
    on_cast: As they cast a spell
    flags: What else it does
    remedy: The button that ends it
    stacks: Several add up
    story: Only a line on the sheet
    topic: What it is about
    test: Roll
    dc: DC
    ranges: Short, medium and long range
    within: Within how many feet
    deed_die: Deed die
    hit_dice: Hit Dice
    steps: Steps on the dice chain
    failed: If they fail
    passed: If they pass
    until: Lasts until
    fort: Fort
    ref: Ref
    init: Init
    count: How many
    short_name: Name on a button
  sections:
    topic: [A roll that is about]
    flags: [What they can do, Moving and seeing, What they must do, Attacks on them, How it runs and ends]
  hints: {ranges: "Three numbers of feet, or always medium"}
  formats:
    {bonus: signed, fort: signed, ref: signed, will: signed, init: signed, crit_die: die, fumble_die: die, hit_die: die,
     deed_die: die, action_dice: die, cents: cents}
  words:
    until:
      {time: Its time is up, used: It changes a roll, next_action: Their next action, next_attack: Their next attack,
       effort: They spend an action on it, aid: First aid, encounter: The encounter ends, doctor: A doctor’s care,
       magic: Magic cures it, forever: For ever}
    dc: {same: The same}
  befalls:
    on_hit: &struck {bearer: the target, other: the attacker, ally: a friend of the target, allies: the target’s friends}
    on_crit: *struck
    stunts: *struck
    on_miss: {bearer: the attacker, other: the target}
    each_round: &borne {bearer: whoever has it, other: whoever caused it}
    each_day: *borne
    at_end: *borne
    on_fight: *borne
    on_grit: *borne
    on_cast: *borne
    grants: *borne

models:
  # Creatures
  Creature:
    without: [name, stat_block, dismissed]
    groups:
      - heading: Numbers
        hint: An AC and hit points are enough to fight
        fields: [ac, hit_dice, hp, init, move, action_dice, fort, ref, will, size]
      - {heading: Attacks, fields: [attacks]}
      - {heading: Abilities, fields: [specials]}
      - {heading: Loot, hint: Besides its weapons, fields: [gear]}
      - {heading: Your notes, hint: Players never see these, fields: [notes]}
    labels:
      {gear: Carries, action_dice: Actions, notes: Your notes, specials: Abilities, count: How many come, path: "Path, from −4 to +4",
       leader: Its fall tests the others’ morale, fearless: Never checks morale, spirit: Un-dead or a spirit}
    hints: {hp: Rolled, move: "30", gear: "Ring of keys, 3 candles, $11"}
    formats: {move: short}
  FoeAttack:
    noun: an attack
    usual: [name, ranged, bonus, damage, wound]
    labels: {ranged: Reach, bonus: To hit, wound: Kind, one_in: One in how many has it, weapon: Works like}
    hints: {wound: By its name}
    words: {ranged: {false: Melee, true: Ranged}}
    menus: {weapon: weapons}
    blank: {name: Bite, damage: d6}
  SpecialAbility:
    noun: an ability
    labels:
      {text: Description, armor: Armour, shielded_by: Foes who take missiles for it, regenerates: Heals each round,
       burns: Loses each round while on fire, magic: Wards against magic count, reach: Whom it reaches,
       among: Only those who are, opposed: Its roll sets the DC, on_arrival: Also as it arrives,
       when_falls: On the fall of, breaks_at_half: Its gang runs when half are down, dynamite: Sticks of dynamite,
       resists: Takes half from, despite_fire: Fire does not stop it, free: Takes no action, "off": Starts switched off}
    hints: {within: any}
    befalls: {effects: {bearer: "", other: the creature, wielder: null}}
    menus: {among: book conditions, shielded_by: creatures by name, when_falls: falls}
    words: {reach: {picked: whom you pick, everyone: everyone, unluckiest: the unluckiest, itself: itself}}
    ways:
      - called: "When it hits:"
        says: "{on_hit}"
        has: [on_hit]
        blank: {name: Stunning blow, on_hit: [{save: fort, dc: 12, failed: [{gain: stunned, rounds: d3}]}]}
      - {called: Takes, says: "{armor}", has: [armor], blank: {name: Tough hide, armor: [{against: [firearms], half: true}]}}
      - {called: Is immune to, says: "{immune_to}", has: [immune_to], blank: {name: Immunity, immune_to: [poison]}}
      - {called: Takes half from, says: "{resists}", has: [resists], blank: {name: Resistance, resists: [fire]}}
      - called: Always heals
        says: "{regenerates} a round"
        has: [regenerates, despite_fire]
        blank: {name: Regeneration, regenerates: d4, despite_fire: true}
      - {called: Heals, says: "{regenerates} a round until burnt", has: [regenerates], blank: {name: Regeneration, regenerates: d4}}
      - called: "When it dies:"
        says: "{reach} [within {within} ft] , {effects}"
        has: [when_falls]
        holds: {when_falls: itself}
        words: {reach: {picked: its own body}}
        blank: {name: Death throes, when_falls: itself, reach: everyone, within: 10, effects: [{damage: d6}]}
      - called: On the fall of
        says: "{when_falls} , {reach} , {effects}"
        has: [when_falls]
        words: {reach: {picked: the fallen}}
        blank: {name: Feeds on death, when_falls: a character, reach: itself, effects: [{heal: d6}]}
      - called: "Each round:"
        says: "{reach} [within {within} ft] , {effects}"
        has: [each_round]
        words: {reach: {picked: everyone it can reach}}
        blank: {name: Aura, each_round: true, reach: everyone, within: 10, effects: [{damage: "1"}]}
      - called: "As an action:"
        says: "{name} on {reach} , {effects}"
        has: [effects]
        blank: {name: Breath, effects: [{save: ref, dc: 12, failed: [{damage: 2d6, kind: fire}]}]}
      - {called: "A note:", says: "{name} {text}", blank: {name: Note}}
  Armor:
    noun: armour
    says: "{half} from {against}"
    labels: {half: How much, less: Or this much less, unless_crit: Not from a crit, unless_magic: Not from magic}
    words:
      half: {true: half, false: nothing}
      against: {firearms: bullets, blunt: blunt blows, piercing: points, slashing: blades, wrestling: wrestling}

  # Weapons, items and conditions
  Weapon:
    usual: [name, damage]
    groups:
      - {heading: Damage, hint: Firearms damage makes it a gun, fields: [damage]}
      - {heading: Numbers, fields: [plus, load, reload, rate_of_fire, ranges]}
      - {heading: Traits, fields: [traits]}
      - {heading: On a hit, fields: [on_hit]}
      - {heading: The store, hint: Whoever has it or can buy it may make it a signature weapon, fields: [sold, cents]}
    labels:
      {plus: Magic bonus, reload: Rounds to reload, sold: Sold in the store, cents: Price, as_club: Damage as a club,
       spread: "A shotgun’s damage at each range", knack: Intelligence DC to work it, conceal: Bonus to hide it,
       conceal_steps: Steps to hide it}
    formats: {plus: signed}
    words:
      traits:
        {long: "Long, as a rifle", missile: Only at range, natural: Cannot be dropped, own: Always a signature weapon,
         metal: Metal, heavy: Artillery, bursts: Bursts when thrown}
    brings: {firearms: {load: 6}}
    blank: {name: Fists, damage: {blunt: d4}}
  Trinket:
    groups:
      - {heading: What it is, fields: [text, dollars]}
      - {heading: While it is carried, hint: For whoever carries it, fields: [modifiers]}
      - {heading: Makes them immune to, fields: [immune_to]}
  Modifier:
    noun: a modifier
    says: "{bonus} to {when}"
    labels: {when: What it changes, unless: But not, always: Settles a check}
    without: [steps]
    hints: {bonus: +1 or −1d}
    formats: {bonus: stepped, when: narrowed, unless: none}
    words:
      when: &rolls
        {fort: Fortitude saves, ref: Reflex saves, will: Will saves, grit: Grit checks, strength: Strength checks,
         personality: Personality checks}
      unless: *rolls
    sections:
      when: [In a fight, Checks and saves, Other numbers, Many rolls at once, A roll that is about]
      unless: [How the attack is made, How things stand, In a fight, Checks and saves, Many rolls at once, A roll that is about]
    narrowing: [How the attack is made, How things stand, A roll that is about]
    blank: {when: [attack], bonus: 1}
  ClassModifier:
    labels: {times: Multiplied by, label: Name in the working}
  ConditionKind:
    without: [name]
    groups:
      - {heading: What it is, fields: [text, until, common]}
      - {heading: Modifiers, hint: For whoever has it, fields: [modifiers]}
      - {heading: What else it does, fields: [flags]}
      - {heading: Each round, fields: [each_round]}
    labels:
      {common: A button on every card, effort: The roll that ends it, resist: Will DC to resist it,
       triggers: Failing that brings, worsens: Its dice step up each time}
    formats: {text: long}
    menus: {triggers: book conditions}

  # Effects, in the order of their menu
  Aimed:
    noun: an effect
    labels: {to: Whom it is aimed at}
    aim: to
  Damage:
    says: "{damage} [{kind}]"
    reads: "{damage} [{kind}] damage [, {half}]"
    labels:
      {kind: Kind, times: Times over, half: Halved, wound: What armour takes it for, magic: Counts as magic,
       plus: Adds their modifier of, strong: Adds the wielder’s Strength}
    hints: {kind: of no kind}
    words:
      damage: {weapon: The weapon’s, maximum: The weapon’s most}
      kind: {fire: fire, lightning: lightning, acid: acid, poison: poison, blast: blast, impact: impact}
  Save:
    says: "{save} DC {dc} or {failed}"
    reads: "{save} DC {dc} [or {failed}] [, and on a pass {passed}]"
    befalls: {failed: {bearer: ""}, passed: {bearer: ""}}
    words: {save: {object: The weapon’s}}
    blank: {save: fort, dc: 12, failed: [{gain: stunned, rounds: d3}]}
  Gain:
    called: Becomes
    says: "{gain} [for {rounds|turns|hours|days}]"
    reads: "{gain} [for {rounds|turns|hours|days}]"
    labels:
      {gain: Condition, name: Under another name, versus: Only towards whoever caused it, while_other: Ends when whoever caused it falls,
       bleed: Damage each round, shake: A roll each round to end it, count: Its modifiers times, begun: This round counts,
       boosts: Changes to scores, ac: AC in a changed shape, pool: Points or feet that it counts, grants: Lets them,
       ailment: What healing takes it for}
    menus: {gain: conditions}
    blank: {gain: stunned, rounds: d3}
  End: {called: Is no longer, says: "{end}", labels: {end: Condition}, menus: {end: conditions}, blank: {end: stunned}}
  Heal: {called: Heals, says: "{heal} [{ability}]", hints: {ability: hit points}, labels: {wound: Only the last wound}}
  Lose:
    called: Loses
    says: "{points} {lose}"
    labels: {lose: Score, fatal: Dies at 0, floor: Never under, held_by: Comes back at the end of}
    menus: {held_by: book conditions}
    blank: {lose: stamina, points: d3}
  Fright: {called: Loses Grit, says: "{fright}", labels: {fright: Grit lost}}
  Chips: {called: Gets Boons or Hexes, says: "{count} {chips}", reads: "Gets {count} {chips}", blank: {count: "1"}}
  Mishap: {called: Their weapon is, says: "{weapon}", labels: {repair: DC to mend it, less_plus: Less its magic bonus}}
  FreeAttack: {called: A free attack by, says: "{attack}", labels: {attack: Attacker, deadliest: With their deadliest weapon}}
  Crit: {called: A crit, says: "on a {crit}", formats: {crit: die}, words: {crit: {own: Their own die}}, blank: {crit: 6}}
  Fall: {called: Is struck down, says: "{fall}", words: {fall: {gone: Past all saving}}}
  Drop: {called: Falls, says: "{drop} feet"}
  Branch:
    called: If
    aim: ""
    says: "{when} then {then}"
    labels: {when: Test, chance: Chance in 100}
    menus: {condition: conditions}
    words:
      when:
        {coin: chance has it, armed: they are armed, shooter: they are shooting, gun: it is a gun, thrown: it was thrown,
         has_ally: they have a friend, hurt: they are hurt, sapped: a score is sapped, upright: they are upright,
         success: the casting worked, healing: it is healing, stamina: their Stamina is in range, tally: the shared roll is in range,
         yet_to_act: they have yet to act, bears: they have the condition, fighting: there is a fight,
         magical: their weapon is magical, outlives: they outlive its cause}
  Ask:
    called: Ask me
    says: "{ask} [if yes {then}]"
    reads: "your ruling on: {ask} [, and if yes {then}]"
    labels: {ask: Question, anybody: I pick whom it befalls, posthumous: Even of the dead}
    befalls: {then: {bearer: ""}}
    blank: {ask: "Does it happen?"}
  Pick:
    called: The caster picks
    offered_in: [Power]
    says: "up to {up_to} {pick} then {then}"
    aim: ""
    wraps: then
    words: {pick: {foes: of the foes, allies: of their friends, anyone: of those present}}
    befalls: {then: {bearer: each one picked, other: the caster, others_ally: a friend of the caster}}
    labels:
      {prompt: Question, repeat: One may be picked again, fading: Less damage for each, by_chance: Drawn at random,
       hit_dice: Most Hit Dice, thrown: Ranges if it is thrown}
    blank: {prompt: "Who is it?"}
  Choose: {called: The caster chooses, offered_in: [Power], aim: "", says: "{choose}", blank: {choose: [{name: This, effects: []}]}}
  Grant:
    noun: a choice
    says: "{name} {effects}"
    labels: {free: Takes no action, uses: Uses before it ends, every: Rounds between uses}
  Shake: {noun: a roll, usual: [test, dc], labels: {or_test: Or if better}, blank: {test: fort, dc: 12}}
  Bolt: {called: A conjured attack, says: "{bolt} for {damage}", labels: {bolt: Name, then: On a hit}, blank: {bolt: Bolt, damage: d6}}
  Consult: {called: Roll on, aim: "", offered_in: [Power], says: "{consult}", labels: {consult: Table}, menus: {consult: tables}}
  Bring: {called: A creature appears, aim: "", says: "{count} {bring}", labels: {bring: Creature}, menus: {bring: creatures}}
  Summon:
    called: A made-up foe appears
    aim: ""
    says: "{count} {summon} AC {ac} HP {hp} attack {attack} for {damage}"
    labels: {summon: Name, hp_times: Their hit points times, feet: Speed, saves: "Fort, Ref and Will"}
    blank: {summon: Imp, ac: 10, attack: Bite}
  Tally: {called: Roll a shared number, aim: "", says: "{tally} for {of}", labels: {tally: Dice, of: What it counts}, blank: {of: this row}}
  OneOff: {called: A rule of the book’s, aim: "", offered_in: [], says: "{one_off}", labels: {one_off: Rule}}

  # Charts and powers
  Band:
    labels: {fails: Fails, tells: Told only to, rounds: Rounds that it lasts, turns: Turns that it lasts}
    words: {fails: {plain: And no more, lost: And is lost, jammed: And jams, broken: And breaks}}
  Table:
    usual: [dice, rows]
    befalls: {rows: {bearer: whoever it is rolled for, wielder: null}}
    labels: {luck: Luck counts, kept: "Rolled once, on learning"}
    blank: {rows: [{roll: "1", text: ""}]}
  Power:
    groups:
      - {heading: What it is, fields: [kind, level, range, text]}
      - {heading: Results, hint: "A roll is 7, 2-5, 12+ or 1 or less", fields: [rows]}
    befalls: {rows: {bearer: the caster, other: null, others_ally: null, wielder: null}}
    begins: {rows: {unless: fails, effect: {pick: foes, prompt: "Who is it?", then: [{damage: d6}]}}}
    labels:
      {repair: DC to repair it, lends: Works on a friend, tables: Its own tables, catches_ledges: Catches ledges in a fall}

  # Classes. Their levels have an editor of their own.
  Career:
    without: [name, levels]
    groups:
      - {heading: What it is, fields: [hit_die, money, powers, pitch]}
      - {heading: Modifiers, fields: [modifiers]}
      - {heading: Feats, hint: Each is a button on the sheet, fields: [feats]}
    labels:
      {money: Dollars a level, pitch: What players are told, luck: What Luck adds to, bond: Its own magical weapon,
       immune: Immune to, unarmed: Fights unarmed with}
    hints: {powers: None}
    formats: {pitch: long, feats: unkeyed}
    menus: {immune: book conditions}
  ClassDie:
    noun: a class die
    usual: [name, when, adds_to]
    labels: {when: Only for attacks made, enchants: Those count as magic, stunt: What a stunt is called}
    formats: {when: all}
    sections: {when: [How the attack is made], adds_to: [The roll]}
  Feat:
    usual: [name, test, dc, gains, text]
    labels:
      {against: Resisted with, contested: Needs a target, cost: Costs Personality, passengers: Takes passengers,
       each_level: Rounds are for each level, toggles: On a success switches}
    formats: {text: long}
    menus: {gains: book conditions, toggles: book conditions, ends: book conditions}

  # Scenes and journeys
  Encounter:
    without: [name, chapter, text, map, foes_come, distance, cue, notes, group, convention]
    groups:
      - {heading: Beats, hint: Each is one button at the Table, fields: [beats]}
    labels: {prices: The store’s prices times, repeats: A journey may draw it again}
  Beat:
    usual: [name, who, opens]
    unfolds: true
    befalls: {effects: &alone {bearer: each one it is for, other: null, others_ally: null, wielder: null}}
    labels:
      {opens: As the scene opens, who: For whom, unluckiest_of: Or the unluckiest who is, distance: Feet to the foes,
       stops: Puts away the clock called, fight: Starts a fight, call: Calls for a roll, chart: Rolls on, xp: XP,
       weird: An exposure to the weird}
    words:
      who: {all: Everybody, ticked: Whom I tick}
      path: {-1: A step to Damnation, 0: No change, 1: A step to Righteousness}
    menus: {chart: charts, unluckiest_of: book conditions}
    blank: {name: Something happens}
  Entrance:
    noun: foes
    befalls: {effects: {<<: *alone, bearer: each of these foes}}
    usual: [foe, count, cover, hidden]
    labels: {foe: Creature, veiled: Numbers veiled, without: Without these attacks or abilities, plus: Further abilities}
    hints: {count: As usual}
    menus: {foe: creatures}
  ClockPlan:
    noun: a clock
    befalls: {then: {<<: *alone, bearer: whom you pick}}
    usual: [name, size, pace, hidden]
    labels: {ask: Ask me when it is full}
  FoesClock:
    labels: {sends_away: The foes leave when it is full, needs: Stops without a foe called}
  PlannedCall:
    noun: a call
    befalls: {failed: {<<: *alone, bearer: each who fails}, passed: {<<: *alone, bearer: each who passes}}
    usual: [test, dc, text]
    labels: {text: Players are told, familiar: Easier each time under this word, tells: Who passes hears a row of}
    menus: {tells: charts}
    blank: {test: ref, dc: 12}
  Loot:
    noun: loot
    usual: [dollars, weapons, items]
    labels: {rounds: Spare rounds}
    menus: {weapons: weapons}
  Journey:
    without: [name]
    groups:
      - {heading: Weeks, fields: [weeks]}
      - {heading: Drawn each week, hint: One scene from each list, fields: [draws]}
    menus: {draws: scenes, charts: charts}
  Week:
    usual: [name, scenes]
    menus: {scenes: scenes}
