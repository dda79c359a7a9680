id: obscuring-mists
name: Obscuring Mists
short_name: Mists
kind: spell
page: 110
range: 150 ft, and 50 more for each level
text: A fog that only the caster’s enemies find thick. A magical wind clears it in 1d4 rounds.
tables:
  manifestation:
    rows:
      - It arrives with a long, wet fart.
      - It arrives moaning like the dead.
      - It arrives to far-off organ music.
      - It arrives with a shiver of silver bells.
      - It arrives on a clap of thunder.
      - It arrives screaming.
  manifestation-colour:
    name: Colour
    kept: true
    rows: [Red., Orange., Yellow., Green., Blue., Indigo., Violet., {text: A new colour each time., effects: [{consult: manifestation-colour, dice: d7}]}]
  miscast:
    page: 111
    dice: d6
    luck: add
    rows:
      - {roll: 0 or less, text: Major corruption and a misfire., effects: [{consult: major-corruption}, {consult: misfire}]}
      - {roll: 1, text: Major corruption., effects: [{consult: major-corruption}]}
      - {roll: 2, text: Corruption., effects: [{consult: corruption}]}
      - {roll: 3+, text: A misfire., effects: [{consult: misfire}]}
  corruption:
    dice: d10
    luck: corruption
    rows:
      - {roll: 0-1, text: "Black fog pours from the caster’s eyes and takes a devil’s shape. For 1d4 rounds they are blind, and their allies have −1 to rolls.", effects: [{tally: 1d4, of: rounds}, {gain: blinded, rounds: tally}, {gain: cursed, to: allies, name: Under the black fog, text: −1 to all rolls., rounds: tally, modifiers: [{when: [roll], bonus: -1}]}]}
      - roll: 2-3
        text: "The mist will come in its own time: in some later encounter, with a result of d12+5, on as many of the living as it can reach."
        effects:
          - gain: changed
            name: Mist to come
            on_fight:
              - when: coin
                chance: 25
                then:
                  - {end: Mist to come}
                  - {tally: 1d12+5, of: result}
                  - {when: tally, at_least: 14, then: [{ask: "The mist comes by itself, 20 ft across and 10 more for each level. Who is in it?", anybody: true, then: [{gain: cursed, name: In the mist, text: −4 to ranged attacks and to checks that need sight., rounds: 1d10+CL, modifiers: [{when: [sight], unless: [melee], bonus: -4}]}]}], otherwise: [{when: tally, at_least: 12, then: [{ask: "The mist comes by itself, 10 ft across and 5 more for each level. Who is in it?", anybody: true, then: [{gain: cursed, name: In the mist, text: −2 to ranged attacks and to checks that need sight., rounds: 1d8+CL, modifiers: [{when: [sight], unless: [melee], bonus: -2}]}]}]}]}
      - {roll: 4-5, text: "The mist has grown fond of them, and always centres on them.", effects: [{gain: changed, name: Clinging mist, story: true}]}
      - {roll: 6-7, text: "The caster is mist for 1d10 rounds, and can only drift 10 ft a round.", effects: [{gain: stunned, name: Turned to mist, text: Can only drift 10 ft a round., rounds: 1d10}]}
      - {roll: 8-9, text: "The mist resents the summons, and chokes the caster for 1d4 Stamina a round. It lasts 1d6 rounds, or until a DC 15 Will save.", effects: [{gain: cursed, name: Choked by mist, rounds: 1d6, shake: {test: will, dc: 15}, each_round: [{lose: stamina, points: 1d4}]}]}
      - {roll: 10+, text: "One arm is crimson vapour for good, and of use only for casting.", effects: [{gain: useless-arm, name: Arm of mist, text: Of use only for casting., until: forever}]}
  misfire:
    rows:
      - {text: "The mist is acid to its maker: 1d4 damage a round for 1d6 rounds.", effects: [{gain: cursed, name: Acid mist, rounds: 1d6, each_round: [{damage: 1d4, kind: acid}]}]}
      - {text: "A man of fog tags along for 1d7 days, pulling faces: −1 to spell checks.", effects: [{gain: cursed, name: Man of fog, days: 1d7, modifiers: [{when: [casting], bonus: -1}]}]}
      - {text: "For 1d8 rounds, a random ally each round is helpless vapour that can only drift 10 ft.", effects: [{gain: cursed, name: Loose phlogiston, rounds: 1d8, each_round: [{gain: helpless, to: ally, name: Turned to mist, rounds: 1}]}]}
      - text: The fog grows a squid’s head and shows the caster and up to 7 allies how the world ends. Each makes a DC 16 Grit check, or loses 1d6 Grit and gains a Hex.
        effects: [&vision {save: grit, dc: 16, failed: [{fright: 1d6}, {chips: hexes, count: 1}]}, {pick: allies, up_to: 7, by_chance: true, prompt: "Who is seized?", then: [*vision]}]
rows:
  - {roll: 1, page: 111, fails: lost, text: "The spell is lost, and it turns on its caster.", effects: [{consult: miscast}]}
  - {roll: 2-11, fails: lost, text: "Nothing, and the spell is lost for 24 hours."}
  - roll: 12-13
    rounds: 1d8+CL
    text: A mist 10 ft across, and 5 more for each level, for 1d8 + level rounds. Enemies in it have −2 to ranged attacks and to checks that need sight.
    effects:
      - &thin {pick: foes, up_to: all, prompt: "Which foes are in the mist?", then: [{gain: cursed, name: In the mist, modifiers: [{when: [sight], unless: [melee], bonus: -2}]}]}
      - {gain: enchanted, grants: [{name: A foe enters the mist, free: true, effects: [*thin]}, &leave {name: A foe leaves the mist, free: true, effects: [{pick: foes, up_to: all, prompt: "Which foes are out of it?", then: [{end: In the mist}]}]}]}
  - roll: 14-17
    rounds: 1d10+CL
    text: A mist 20 ft across, and 10 more for each level, for 1d10 + level rounds. Enemies in it have −4 to ranged attacks and to checks that need sight.
    effects:
      - &thick {pick: foes, up_to: all, prompt: "Which foes are in the mist?", then: [{gain: cursed, name: In the mist, modifiers: [{when: [sight], unless: [melee], bonus: -4}]}]}
      - {gain: enchanted, grants: [{name: A foe enters the mist, free: true, effects: [*thick]}, *leave]}
  - roll: 18-19
    rounds: 1d10+CL
    text: A mist 30 ft across, and 15 more for each level, for 1d10 + level rounds. Enemies in it have −1d to ranged attacks and to checks that need sight.
    effects:
      - &dense {pick: foes, up_to: all, prompt: "Which foes are in the mist?", then: [{gain: cursed, name: In the mist, modifiers: [{when: [sight], unless: [melee], steps: -1}]}]}
      - {gain: enchanted, grants: [{name: A foe enters the mist, free: true, effects: [*dense]}, *leave]}
  - roll: 20-23
    rounds: 1d10+CL
    text: An acid mist 30 ft across, and 10 more for each level, for 1d10 + level rounds. Enemies in it have −1d to ranged attacks and to checks that need sight, and take 1d6 a round, half on a DC 12 Fortitude save.
    effects:
      - &sour {pick: foes, up_to: all, prompt: "Which foes are in the mist?", then: [{gain: cursed, name: In the mist, modifiers: [{when: [sight], unless: [melee], steps: -1}], each_round: [{save: fort, dc: 12, topic: magic, failed: [{damage: 1d6, kind: acid}], passed: [{damage: 1d6, kind: acid, half: true}]}]}]}
      - {gain: enchanted, grants: [{name: A foe enters the mist, free: true, effects: [*sour]}, *leave]}
  - roll: 24-27
    rounds: 1d10+CL
    text: An acid mist 40 ft across, and 10 more for each level, for 1d10 + level rounds. Enemies in it have −1d to ranged attacks and to checks that need sight, and take 1d8 a round, half on a DC 12 Fortitude save.
    effects: &acid
      - &biting {pick: foes, up_to: all, prompt: "Which foes are in the mist?", then: [{gain: cursed, name: In the mist, modifiers: [{when: [sight], unless: [melee], steps: -1}], each_round: [{save: fort, dc: 12, topic: magic, failed: [{damage: 1d8, kind: acid}], passed: [{damage: 1d8, kind: acid, half: true}]}]}]}
      - {gain: enchanted, grants: [{name: A foe enters the mist, free: true, effects: [*biting]}, *leave]}
  - roll: 28-29
    turns: 1
    text: An acid mist 50 ft across, and 10 more for each level, for 1 turn. Enemies in it have −1d to ranged attacks and to checks that need sight, and take 1d8 a round, half on a DC 12 Fortitude save.
    effects: *acid
  - roll: 30-31
    turns: 1
    text: An acid mist 50 ft across, and 10 more for each level, for 1 turn. Enemies in it have −1d to ranged attacks and to checks that need sight, and take 1d8 a round, half on a DC 12 Fortitude save. The caster can move it 30 ft a round, and blink out to return anywhere in it a round later.
    effects:
      - *biting
      - gain: enchanted
        grants:
          - {name: A foe enters the mist, free: true, effects: [*biting]}
          - *leave
          - {name: Move the mist 30 ft, free: true, every: 1, effects: [{end: In the mist, to: everyone}, *biting]}
          - &blink {name: Blink, effects: [{gain: enchanted, name: Blinked out, text: "Nowhere, until they step out next round, anywhere in the mist.", rounds: 1, until: next_action, flags: [absent]}]}
  - roll: 32+
    turns: 1d3
    text: A mile of mist for each level, for 1d3 turns. Enemies have −1d to actions that need sight and to Will saves. The caster can watch and listen anywhere in it, talk with allies there, and blink to any spot in a round.
    effects:
      - &vast {pick: foes, up_to: all, prompt: "Which foes are in the mist?", then: [{gain: cursed, name: In the mist, modifiers: [{when: [sight], steps: -1}, {when: [will], steps: -1}]}]}
      - {gain: enchanted, grants: [{name: A foe enters the mist, free: true, effects: [*vast]}, *leave, *blink]}
