id: ointment-of-galvanic-agitation
name: Ointment of Galvanic Agitation
short_name: Ointment
kind: recipe
page: 94
range: Self or touch
text: Rub it in, and the body’s own spark grows into lightning.
tables:
  manifestation:
    rows:
      - Fireflies of current leak from every pore and swarm where they are sent.
      - Lightning drops from the sky into one hand, and leaves by the other.
      - Static crawls off everyone nearby and rolls itself into a ball.
      - They jerk like a frog’s leg, then heave up a green arc.
  mutagenic-reaction:
    dice: 1d8+2
    luck: subtract
    rows:
      - {roll: 0-1, text: "Their hair stands on end for good.", effects: [{gain: changed, name: Hair on end, story: true}]}
      - {roll: 2-3, text: "Under strain, a DC 8 Will save or the twitches: −1 to fine handiwork for the encounter.", effects: [{gain: changed, name: Twitchy, grants: [{name: Hold still, free: true, effects: &twitch [{save: will, dc: 8, failed: [{gain: cursed, name: Twitching, text: −1 to fine handiwork., until: encounter, modifiers: [{when: [check, handling], bonus: -1}]}]}]}], on_fight: *twitch}]}
      - {roll: 4-5, text: "A walking lightning rod. Out in a storm the chance of a strike grows 10% a round: 3d8, half on a DC 15 Reflex save.", effects: [{gain: changed, name: Lightning rod, grants: [{name: Be out in a storm, free: true, effects: [{gain: cursed, name: Out in a storm, text: The chance of lightning grows 10% a round., until: effort, remedy: Take shelter, each_round: [{one_off: lightning_rod}]}]}]}]}
      - {roll: 6-7, text: "Metal that they touch keeps a charge, and deals 1d8 to whoever touches it next.", effects: [{gain: changed, name: Charged touch, grants: [{name: Somebody touches the metal, free: true, effects: [{pick: anyone, prompt: "Who gets the shock?", then: [{damage: 1d8, kind: lightning}]}]}]}]}
      - {roll: 8-9, text: "Sparks pop in their eyes and they reek of ozone: −1d to sneak in the dark.", effects: [{gain: changed, name: Sparking eyes, modifiers: [{when: [stealth, dark], steps: -1}]}]}
      - {roll: 10+, text: "Fine machinery runs mad within 10 ft of them, and Gear checks there are at −1d.", effects: [{gain: changed, name: Haywire, grants: [{name: A bedlamite is near, free: true, effects: [{pick: allies, within: 10, up_to: all, prompt: "Which bedlamites are within 10 ft?", then: [{gain: cursed, name: Gear gone haywire, text: −1d on the next Gear check., until: used, modifiers: [{when: [casting], steps: -1}]}]}]}]}]}
rows:
  - {roll: 1, fails: lost, text: "The recipe is lost for 24 hours, and the batch turns on its brewer.", effects: [{consult: mutagenic-reaction}]}
  - {roll: 2-11, fails: lost, text: "Sludge. The recipe is lost for 24 hours."}
  - roll: 12-15
    page: 95
    rounds: 1d4
    text: One bolt a round for 1d4 rounds. It is a ranged attack to 30 ft for 1d5 + level, half on a DC 13 Reflex save.
    effects:
      - &one {pick: foes, within: 30, prompt: "Who gets the bolt?", then: [{bolt: Lightning, then: [{save: ref, dc: 13, topic: magic, failed: [{damage: 1d5+CL, kind: lightning}], passed: [{damage: 1d5+CL, kind: lightning, half: true}]}]}]}
      - {gain: enchanted, begun: true, grants: [{name: Throw lightning, effects: [*one]}]}
  - roll: 16-17
    rounds: 1d4+CL
    text: Two bolts a round for 1d4 + level rounds. Each is a ranged attack to 60 ft for 2d5 + level, half on a DC 14 Reflex save.
    effects:
      - &two {pick: foes, within: 60, up_to: 2, repeat: true, prompt: "Who gets the bolts?", then: [{bolt: Lightning, then: [{save: ref, dc: 14, topic: magic, failed: [{damage: 2d5+CL, kind: lightning}], passed: [{damage: 2d5+CL, kind: lightning, half: true}]}]}]}
      - {gain: enchanted, begun: true, grants: [{name: Throw lightning, effects: [*two]}]}
  - roll: 18-19
    rounds: 1d6+CL
    text: Three bolts a round for 1d6 + level rounds. Each is a ranged attack to 60 ft for 3d5 + level, half on a DC 14 Reflex save.
    effects:
      - &three {pick: foes, within: 60, up_to: 3, repeat: true, prompt: "Who gets the bolts?", then: [{bolt: Lightning, then: [{save: ref, dc: 14, topic: magic, failed: [{damage: 3d5+CL, kind: lightning}], passed: [{damage: 3d5+CL, kind: lightning, half: true}]}]}]}
      - {gain: enchanted, begun: true, grants: [{name: Throw lightning, effects: [*three]}]}
  - roll: 20-23
    rounds: 1d6+CL
    text: Four bolts a round for 1d6 + level rounds. Each is a ranged attack to 60 ft for 4d5 + level, half on a DC 14 Reflex save.
    effects:
      - &four {pick: foes, within: 60, up_to: 4, repeat: true, prompt: "Who gets the bolts?", then: [{bolt: Lightning, then: [{save: ref, dc: 14, topic: magic, failed: [{damage: 4d5+CL, kind: lightning}], passed: [{damage: 4d5+CL, kind: lightning, half: true}]}]}]}
      - {gain: enchanted, begun: true, grants: [{name: Throw lightning, effects: [*four]}]}
  - roll: 24-27
    text: Choose. Chain lightning for 1d4 rounds strikes a target within 60 ft for 1d16 + level and leaps to 5 more, 20 ft apart, a die smaller each time; a DC 14 Reflex save halves it. Or melt one metal thing within 120 ft (a magic one saves at DC 10, adding its plus). Its holder takes 3d8, and a gun’s rounds burst for 1d10 to all within 5 ft.
    effects:
      - choose:
          - name: Chain lightning
            effects:
              - &chain {pick: foes, up_to: 6, fading: true, prompt: "Whom does it leap through?", then: &shock [{save: ref, dc: 14, topic: magic, failed: [{damage: 1d16+CL, kind: lightning}], passed: [{damage: 1d16+CL, kind: lightning, half: true}]}]}
              - {gain: enchanted, rounds: 1d4, begun: true, grants: [{name: Chain lightning, effects: [*chain]}]}
          - name: Melt a weapon
            effects:
              - pick: foes
                within: 120
                prompt: Whose weapon melts?
                then: &melt
                  - when: armed
                    then:
                      - {when: gun, then: [{damage: 1d10}, {ask: "Who else is within 5 ft of the bursting gun?", anybody: true, then: [{damage: 1d10}]}]}
                      - {weapon: ruined}
                      - {damage: 3d8}
                    otherwise: [{ask: "Are they holding anything of metal?", then: [{damage: 3d8}]}]
          - name: Melt a magic weapon
            effects: [{pick: foes, within: 120, prompt: "Whose weapon melts?", then: [{tally: 1d20, of: "its save, before its plus"}, {when: tally, at_most: 9, then: [{ask: "Does the weapon’s save, with its plus, fall short of 10?", then: *melt}]}]}]
          - name: Melt something else
            effects: [{ask: "A metal thing within 120 ft melts. Who, if anybody, holds it?", anybody: true, then: [{damage: 3d8}]}]
  - roll: 28-31
    text: Choose. Chain lightning for 1d4 + level rounds strikes a target within 60 ft and up to 5 more for 1d16 + level each, half on a DC 14 Reflex save. Or string a 30 ft wall of current between two conductors within 60 ft, for 1 turn. Coming within 5 ft of it costs 4d8, and crossing takes a DC 14 Fortitude save, or they are thrown prone.
    effects:
      - choose:
          - name: Chain lightning
            effects:
              - &storm {pick: foes, up_to: 6, prompt: "Whom does it leap through?", then: *shock}
              - {gain: enchanted, rounds: 1d4+CL, begun: true, grants: [{name: Chain lightning, effects: [*storm]}]}
          - name: Wall of current
            effects: [{gain: enchanted, turns: 1, grants: [{name: Somebody nears the wall, free: true, effects: [{pick: anyone, up_to: all, prompt: "Who comes within 5 ft?", then: [{damage: 4d8, kind: lightning}, {save: fort, dc: 14, topic: magic, failed: [{gain: prone}]}]}]}]}]
  - roll: 32+
    rounds: 1d6+CL
    text: A storm 40 ft square, anywhere in sight, for 1d6 + level rounds. All in it take 3d8 + level each round with no save, and need a DC 14 Fortitude save to move even 10 ft.
    effects:
      - &caught {pick: anyone, up_to: all, prompt: "Who is in the storm?", then: [{gain: cursed, name: In the storm, text: "3d8 + level each round, and a DC 14 Fortitude save to move 10 ft.", modifiers: [{when: [speed], bonus: -20}], each_round: [{damage: 3d8+CL, kind: lightning}, {save: fort, dc: 14, topic: magic, failed: [{gain: stomped-foot, name: Transfixed, text: Cannot move., rounds: 1}]}]}]}
      - {gain: enchanted, grants: [{name: Somebody enters the storm, free: true, effects: [*caught]}, {name: Somebody gets out, free: true, effects: [{pick: anyone, up_to: all, prompt: "Who is out of the storm?", then: [{end: In the storm}]}]}]}
