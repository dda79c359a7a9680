id: ophidian-tonic
name: Ophidian Tonic
short_name: Tonic
kind: recipe
page: 96
range: Self or touch
text: Snake oil that, for once, has real snake in it.
tables:
  manifestation:
    rows:
      - Scales, from scalp to heel.
      - The old skin slides off in greasy flakes.
      - The flesh heaves like a sack of eels before it settles.
      - A huge shadow snake licks the change into shape.
  mutagenic-reaction:
    dice: 1d8+2
    luck: subtract
    rows:
      - {roll: 0-1, text: "From now on they hiss when threatened.", effects: [{gain: changed, name: Hisses, story: true}]}
      - roll: 2-3
        text: They wake beside a friendly snake on 10% of town mornings and 50% in the wild. Companions run half the risk, and half of theirs are venomous.
        effects:
          - gain: changed
            name: Snake’s bedfellow
            each_day:
              - {tally: 1d100, of: snake}
              - {when: tally, at_most: 10, then: [{ask: "They wake beside a friendly snake."}], otherwise: [{when: tally, at_most: 50, then: [{ask: "If they slept in the wild, they wake beside a friendly snake."}]}]}
              - pick: allies
                up_to: all
                by_chance: true
                prompt: Who finds a snake?
                then:
                  - {tally: 1d100, of: snake}
                  - when: tally
                    at_most: 25
                    then:
                      - when: tally
                        at_most: 5
                        then: [{when: coin, then: [{ask: "There is a venomous snake in their bedroll."}], otherwise: [{ask: "There is a harmless snake in their bedroll."}]}]
                        otherwise: [{when: coin, then: [{ask: "If they slept in the wild, there is a venomous snake in their bedroll."}], otherwise: [{ask: "If they slept in the wild, there is a harmless snake in their bedroll."}]}]
      - {roll: 4-5, text: "Mice look like dinner. It takes a DC 12 Will save not to drop everything and swallow one.", effects: [{gain: changed, name: Craves mice, grants: [{name: Resist the mouse, free: true, effects: [{save: will, dc: 12, failed: [{weapon: dropped}, {gain: stunned, name: Chasing a mouse, rounds: 1}]}]}]}]}
      - {roll: 6-7, text: "The scales creep in and stay: −1d when dealing with people.", effects: [{gain: changed, name: Snakeskin, modifiers: [{when: [social], steps: -1}]}]}
      - {roll: 8-9, text: "A forked tongue. It lisps and scares the godly, but tastes the air for +4 to notice things.", effects: [{gain: changed, name: Snake’s tongue, modifiers: [{when: [search], bonus: 4}, {when: [surprise], bonus: 4}, {when: [traps], bonus: 4}]}]}
      - roll: 10+
        text: Every few months they shed. For 2 days they have −1d to all rolls, −2 AC and 20 ft of speed.
        effects: [{gain: changed, name: Sheds, each_day: [{when: coin, chance: 1, then: [{gain: cursed, name: Shedding, days: 2, modifiers: [{when: [roll], steps: -1}, {when: [ac], bonus: -2}, {when: [speed], bonus: -10}]}]}]}]
rows:
  - {roll: 1, fails: lost, text: "The recipe is lost for 24 hours, and the batch turns on its brewer.", effects: [{consult: mutagenic-reaction}]}
  - {roll: 2-11, fails: lost, text: "Sludge. The recipe is lost for 24 hours."}
  - {roll: 12-14, turns: 1, text: "Pits open in the face, and for 1 turn they see warmth in the dark.", effects: [{gain: enchanted, story: true}]}
  - roll: 15-17
    turns: 1
    text: Coiling arms, for 1 turn, with +4 to grapple. Whoever they pin cannot act, and is crushed for 1d6 each round until they win free.
    effects:
      - {gain: enchanted, flags: [constricts], modifiers: [&coils {when: [grapple], bonus: 4}]}
  - roll: 18-19
    turns: 1
    text: A serpent’s face, for 1 turn. Its bite deals 1d8, and a failed DC 13 Fortitude save adds 2d4 a round for 1d6 rounds.
    effects: [{gain: enchanted, grants: [&bite {name: Bite, effects: [{pick: foes, prompt: "Who is bitten?", then: [{bolt: Bite, melee: true, damage: 1d8, wound: piercing, then: [{save: fort, dc: 13, topic: poison, failed: [{gain: envenomed, name: Snakebit, text: 2d4 damage each round., rounds: 1d6, each_round: [{damage: 2d4, kind: poison}]}]}]}]}]}]}]
  - roll: 20-23
    turns: 1
    text: A serpent’s body, for 1 turn. They slither 40 ft a round, climb 20, and fit through gaps a little narrower than their head.
    effects: [{gain: enchanted, modifiers: [&swift {when: [speed], bonus: 10}]}]
  - roll: 24-27
    page: 97
    turns: 1
    text: For 1 turn, heat sight, coils (+4 to grapple, 1d6 a round), a bite (1d8, and DC 13 Fortitude or 2d4 a round for 1d6 rounds) and a body that slithers 40 ft, climbs 20 and fits narrow gaps. They also spit to 30 ft at +3 for 3d6, half on a DC 14 Fortitude save, then 1d6 a round until another is made.
    effects:
      - gain: enchanted
        flags: [constricts]
        modifiers: [*coils, *swift]
        grants:
          - *bite
          - &spit
            name: Spit venom
            effects:
              - pick: foes
                within: 30
                prompt: Who gets the venom?
                then:
                  - bolt: Venom
                    using: []
                    bonus: 3
                    then:
                      - {save: fort, dc: 14, topic: poison, failed: [{damage: 3d6, kind: poison}], passed: [{damage: 3d6, kind: poison, half: true}]}
                      - {gain: envenomed, name: Spat on, flags: [waits], text: 1d6 damage each round., shake: {test: fort, dc: 14, topic: poison}, each_round: [{damage: 1d6, kind: poison}]}
  - roll: 28-31
    turns: 1d3
    text: For 1d3 turns, heat sight, coils (+4 to grapple, 1d6 a round), a poison bite (1d8), venom spit (+3, 3d6) and a body that slithers 40 ft, climbs 20 and fits narrow gaps. Their gaze paralyses anyone in sight who fails a DC 16 Will save, until they look away or a later round’s save is made.
    effects:
      - gain: enchanted
        flags: [constricts]
        modifiers: [*coils, *swift]
        grants:
          - *bite
          - *spit
          - {name: Mesmerise, effects: [{pick: foes, prompt: "Who meets the gaze?", then: [&look_away {end: Mesmerised, to: everyone}, {save: will, dc: 16, topic: magic, failed: [{gain: helpless, name: Mesmerised, rounds: power, shake: {test: will, dc: 16, topic: magic}}]}]}]}
          - {name: Look away, free: true, effects: [*look_away]}
  - roll: 32+
    rounds: 2d4
    text: A giant snake for 2d4 rounds, with AC 18, 5d8 temporary hit points, initiative +2, 40 ft of speed (20 climbing) and an extra d16 action. Bite +6 for 3d6, and a DC 12 Fortitude save or 1d4 rounds paralysed (−1d for a round on a pass). Tail +8 for 2d8, a 10 ft shove, and a DC 15 Reflex save or prone.
    effects:
      - gain: enchanted
        ac: 18
        modifiers: [*swift, {when: [initiative], bonus: 2}]
        grants:
          - {name: "Extra action, d16", free: true, every: 1, effects: [{gain: extra-action, rounds: 1, until: used}]}
          - {name: Bite, effects: [{pick: foes, prompt: "Who is bitten?", then: [{bolt: Bite, melee: true, using: [], bonus: 6, damage: 3d6, wound: piercing, then: [{save: fort, dc: 12, topic: poison, failed: [{gain: paralysed, name: Paralysed by venom, ailment: poison, rounds: 1d4}], passed: [{gain: reeling, rounds: 1}]}]}]}]}
          - {name: Tail slap, effects: [{pick: foes, prompt: "Who is slapped?", then: [{bolt: Tail, melee: true, using: [], bonus: 8, damage: 2d8, then: [{ask: "The tail knocks them back 10 ft. Where do they land?"}, {save: ref, dc: 15, failed: [{gain: prone}]}]}]}]}
      - {gain: enchanted, name: Temporary hit points, text: Lost before real ones., flags: [soaks], pool: 5d8}
