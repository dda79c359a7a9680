id: embrocation-of-the-arachnid
name: Embrocation of the Arachnid
short_name: Embrocation
kind: recipe
page: 92
range: Self or touch
text: Lends a spider’s talents, and at worst its looks.
tables:
  manifestation:
    rows:
      - {text: "A living coat of spiders: −2 to Personality rolls while it lasts.", effects: [{gain: cursed, name: Crawling with spiders, modifiers: [{when: [personality], bonus: -2}]}]}
      - {page: 93, text: "They retch up a black widow as big as a fist, and it runs off."}
      - {text: "Bones crack and rearrange. For a round, attacks on them have +1d.", effects: [{gain: dazed, rounds: 1}]}
      - {text: "A spider’s head, for 1d6 rounds. They can talk with spiders, and strangers attack on sight.", effects: [{gain: cursed, name: Spider’s head, rounds: 1d6, story: true}, {ask: "Does a stranger see the spider’s head? They attack on sight."}]}
  mutagenic-reaction:
    page: 93
    dice: 1d8+2
    luck: subtract
    rows:
      - {roll: 0-1, text: "1d4+4 beady eyes replace their two. They see half as far, but have +4 initiative against an ambush.", effects: [{tally: 1d4+4, of: eyes}, {gain: changed, name: Spider’s eyes, modifiers: [{when: [initiative, ambushed], bonus: 4}]}]}
      - {roll: 2-3, text: "Hairless and grey as ash: −1d to Personality rolls for 24 hours.", effects: [{gain: cursed, name: Ashen, hours: 24, modifiers: [{when: [personality], steps: -1}]}]}
      - {roll: 4-5, text: "Flies look delicious. Near one, a DC 12 Will save or 1d10 rounds of chasing it.", effects: [{gain: changed, name: Craves flies, grants: [{name: Resist the fly, free: true, effects: [{save: will, dc: 12, failed: [{gain: stunned, name: Chasing a fly, rounds: 1d10}]}]}]}]}
      - roll: 6-7
        text: Spiders whisper to them for 1d7 nights. Each morning a failed DC 10 Fortitude save piles on another −2, and a pass clears it all.
        effects:
          - gain: cursed
            name: Spider whispers
            days: 1d7
            each_day: [{save: fort, dc: 10, passed: [{end: Sleepless}], failed: [{gain: cursed, name: Sleepless, text: −2 to all rolls., until: forever, stacks: true, modifiers: [{when: [roll], bonus: -2}]}]}]
            at_end: [{end: Sleepless}]
      - {roll: 8-9, text: "Hollow, venomous fangs push out their teeth. Food must be melted with bile and sipped.", effects: [{gain: changed, name: Hollow fangs, story: true}]}
      - {roll: 10+, text: "A silk gland opens in the belly and must stay bare. In 1d12 hours it spins a web 20 ft square.", effects: [{gain: changed, name: Silk gland, story: true}]}
rows:
  - {roll: 1, page: 93, fails: lost, text: "The recipe is lost for 24 hours, and the batch turns on its brewer.", effects: [{consult: mutagenic-reaction}]}
  - {roll: 2-11, fails: lost, text: "Sludge. The recipe is lost for 24 hours."}
  - {roll: 12-13, rounds: 1d8+CL, text: "Sticky hands: +8 to climb, at half speed, for 1d8 + level rounds.", effects: [{gain: enchanted, modifiers: [{when: [climbing], bonus: 8}]}]}
  - {roll: 14-17, rounds: 2d8+CL, text: "They walk up walls at full speed, with no check and no falling, for 2d8 + level rounds.", effects: [{gain: enchanted, modifiers: [&walls {when: [climbing], always: passes}]}]}
  - roll: 18-19
    rounds: 1d8+CL
    text: They walk up walls, and a second pair of arms gives an extra d16 action each round, for 1d8 + level rounds.
    effects: [{gain: enchanted, modifiers: [*walls], grants: [&arms {name: "Extra action, d16", free: true, every: 1, effects: [{gain: extra-action, rounds: 1, until: used}]}]}]
  - roll: 20-23
    rounds: 1d10+CL
    text: Wall-walking, an extra d16 action, and a web each round, for 1d10 + level rounds. The web is a ranged attack to 20 ft that holds its victim until a DC 16 Strength or Agility check. It has 10 hp, and fire does double.
    effects:
      - gain: enchanted
        modifiers: [*walls]
        grants:
          - *arms
          - &web {name: Throw a web, effects: [{pick: foes, within: 20, prompt: "Who is webbed?", then: [{bolt: Web, then: [&webbed {gain: stunned, name: Webbed, text: "Cannot act or move. The web has 10 hp, and fire does double.", shake: {test: strength, or_test: agility, dc: 16}}]}]}]}
          - &cut {name: A web is cut or burnt, free: true, effects: [{ask: "Whose web has taken 10 damage, counting fire double?", anybody: true, then: [{end: Webbed}]}]}
  - roll: 24-27
    turns: 1
    text: Wall-walking and acid vomit, for 1 turn. The vomit is a ranged attack to 30 ft for 1d16, half on a DC 13 Reflex save. It burns on, a die smaller each round, until an action washes it off.
    effects:
      - gain: enchanted
        modifiers: [*walls]
        grants:
          - &vomit
            name: Vomit acid
            effects:
              - pick: foes
                within: 30
                prompt: Who gets the acid?
                then:
                  - bolt: Acid
                    then: &acid
                      - {save: ref, dc: 13, failed: [{damage: 1d16, kind: acid}], passed: [{damage: 1d16, kind: acid, half: true}]}
                      - {gain: cursed, name: Spider acid, text: "1d14 damage, and a die smaller each round.", rounds: 10, until: effort, remedy: Wash it off, flags: [waits, fades], each_round: [{damage: 1d14, kind: acid}]}
  - roll: 28-31
    page: 94
    turns: 1
    rounds: CL
    text: For 1 turn + level rounds, a shell of +4 AC, wall-walking, an extra d16 action, webs (ranged, 20 ft, held until a DC 16 Strength or Agility check) and acid vomit (ranged, 30 ft, 1d16 and dwindling, half on a DC 13 Reflex save).
    effects: [{gain: enchanted, modifiers: [*walls, {when: [ac], bonus: 4}], grants: [*arms, *web, *vomit, *cut]}]
  - roll: 32+
    turns: 1d3
    text: A giant spider, for 1d3 turns, with +6 AC, wall-walking, an extra d16 action and the speech of spiders. Bite +2 for 1d8. Acid +2 to 30 ft for 1d16 and dwindling, half on a DC 13 Reflex save. Web +4 to 50 ft, held until a DC 16 Strength or Agility check.
    effects:
      - gain: enchanted
        modifiers: [*walls, {when: [ac], bonus: 6}]
        grants:
          - *arms
          - {name: Bite, effects: [{pick: foes, prompt: "Who is bitten?", then: [{bolt: Bite, melee: true, using: [], bonus: 2, damage: 1d8, wound: piercing}]}]}
          - {name: Vomit acid, effects: [{pick: foes, within: 30, prompt: "Who gets the acid?", then: [{bolt: Acid, using: [], bonus: 2, then: *acid}]}]}
          - {name: Throw a web, effects: [{pick: foes, within: 50, prompt: "Who is webbed?", then: [{bolt: Web, using: [], bonus: 4, then: [*webbed]}]}]}
          - *cut
