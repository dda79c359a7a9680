# The bearer is the fumbler, and the other is their target.
id: fumble-ranged
name: Ranged fumble
rows:
  - {roll: 1 or less, page: 136, text: "Their grip shifts and will not come right.", effects: [{gain: bad-grip}]}
  - {roll: 2, page: 136, text: "The ground rolls under one boot.", effects: [{save: ref, dc: 10, failed: [{gain: prone}]}]}
  - {roll: 3, page: 136, text: "Sun off a buckle, straight in the eye.", effects: [{gain: seeing-spots, rounds: 1d3}]}
  - {roll: 4, page: 136, text: "A string parts, or a head leaves its haft.", effects: [{weapon: broken, repair: 8, less_plus: true}]}
  - {roll: 5, page: 136, text: "It glances off something and heads for home.", effects: [{attack: bearer}]}
  - {roll: 6, page: 136, text: "Dead on target, if the target was a friend.", effects: [{damage: weapon, to: ally}]}
  - {roll: 7, page: 136, text: "Butterfingers.", effects: [{weapon: dropped}]}
  - {roll: 8, page: 136, text: "It bounces off and only makes the enemy mad.", effects: [{gain: provoked, versus: true}]}
  - {roll: 9, page: 136, text: "Sweat runs into both eyes.", effects: [{gain: blurred}]}
  - {roll: 10, page: 136, text: "A jogged elbow, and a friend stares down at the wound.", effects: [{damage: weapon, to: ally}, {gain: stunned, rounds: 1d3, to: ally}]}
  - {roll: 11, page: 136, text: "Somehow they hit themselves.", effects: [{damage: weapon}]}
  - {roll: 12, page: 136, text: "Climbing for a better angle, they fall on the thing.", effects: [{gain: prone}, {when: thrown, then: [{damage: weapon}], otherwise: [{save: object, dc: 10, failed: [{weapon: broken}]}]}]}
  # The rest of the round is read as one round, as on the crit charts.
  - {roll: 13, page: 136, text: "It sails wide, and the enemy comes in at a run.", effects: [{when: upright, to: other, then: [{ask: "can their target reach them in one move, by a clear path?", then: [{attack: other, bonus: 2}, {gain: charging, rounds: 1, to: other}]}]}]}
  - {roll: 14, page: 137, text: "The enemy snatches it from the air and snaps it, smiling.", effects: [{gain: stared-down, versus: true}, {when: thrown, then: [{weapon: ruined}]}]}
  - {roll: 15, page: 137, text: "Calamity writes their name in her book.", effects: [{gain: doomed}]}
  - {roll: 16, page: 137, text: "Lady Luck takes a shine to the target.", effects: [{chips: boons, count: 1d3, to: other}, {gain: lucky-foe, to: other, versus: true}]}
  - {roll: 17, page: 137, text: "A perfect shot, until a friend steps into it.", effects: [{damage: weapon, to: ally}, {crit: own, to: ally}]}
  - {roll: 18, page: 137, text: "Every enemy head turns their way.", effects: [{gain: hunted}]}
  - {roll: 19, page: 137, text: "They see just how they die here, and want no part of it.", effects: [{gain: dread}]}
  - {roll: 20+, page: 137, text: "A grey lady catches it in flight and returns it with interest.", effects: [{damage: maximum}, {crit: 16}]}
