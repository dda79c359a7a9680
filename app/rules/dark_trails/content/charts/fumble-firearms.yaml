# The bearer is the shooter, and the other is their target.
id: fumble-firearms
name: Firearm fumble
rows:
  - {roll: 1 or less, page: 138, text: "It goes off early and announces their intentions.", effects: [{gain: noticed, versus: true, rounds: 1}]}
  - {roll: 2, page: 138, text: "Too much powder. Their head rings like a church bell.", effects: [{gain: stunned, rounds: 1d2}]}
  - {roll: 3, page: 138, text: "Burning wadding spits back over their hands.", effects: [{damage: 1d3, kind: fire}, {save: ref, dc: 10, failed: [{weapon: dropped}]}]}
  # The book gives the spots no length, so they last as long as the stun.
  - {roll: 4, page: 138, text: "A flash like noon leaves the whole street blinking.", effects: [{tally: 1d3, of: rounds}, {gain: stunned, rounds: tally}, {gain: dazzled, rounds: tally, to: everyone, within: 50}]}
  - {roll: 5, page: 138, text: "The gun bucks clean out of a sweaty hand.", effects: [{weapon: dropped}, {tally: 1d10, of: feet away}]}
  - {roll: 6, page: 138, text: "It kicks like a mule and sits them in the dirt.", effects: [{gain: prone}, {save: ref, dc: 12, failed: [{weapon: dropped}]}]}
  - {roll: 7, page: 138, text: "Bad powder in every chamber. Empty it and clean it.", effects: [{weapon: fouled}]}
  - {roll: 8, page: 138, text: "The slug whines off iron and comes looking for them.", effects: [{attack: bearer}]}
  - {roll: 9, page: 138, text: "The hammer bites their thumb.", effects: [{damage: 1d4}, {gain: sore-hand, rounds: 1d6}]}
  - {roll: 10, page: 138, text: "It spangs off a buckle, and the reply concerns their mother.", effects: [{gain: enraged, versus: true}]}
  - {roll: 11, page: 138, text: "The charge blows back in their face.", effects: [{gain: blinded, rounds: 1d6}, {damage: 1d6, kind: fire}]}
  - {roll: 12, page: 138, text: "The barrel is knocked aside, and a friend takes the bullet.", effects: [{damage: weapon, to: ally}, {gain: stunned, rounds: 1d3, to: ally}]}
  - {roll: 13, page: 138, text: "The recoil splits their brow, and the blood runs down.", effects: [{damage: 1d8}, {gain: blurred, name: Cut brow, remedy: Bind the cut, at_end: [{gain: binding-a-cut, rounds: 1d3-1}]}]}
  # The rest of the round is read as one round, as on the crit charts.
  - {roll: 14, page: 138, text: "The enemy does not wait for a second shot, and charges.", effects: [{when: upright, to: other, then: [{attack: other, bonus: 2}, {gain: charging, rounds: 1, to: other}]}]}
  - {roll: 15, page: 139, text: "The ricochet comes straight home.", effects: [{damage: maximum}, {gain: stunned, rounds: 1d3}]}
  - {roll: 16, page: 139, text: "Something small and important snaps inside the gun.", effects: [{when: magical, then: [{save: object, dc: 14, failed: [{weapon: broken, repair: 13}]}], otherwise: [{weapon: broken, repair: 13}]}]}
  - {roll: 17, page: 139, text: "Other chambers light off by themselves.", effects: [{one_off: cook_off}, {gain: prone}]}
  - {roll: 18, page: 139, text: "Lady Luck has plans for the target.", effects: [{chips: boons, count: 1d3, to: other}, {gain: lucky-foe, to: other, versus: true}]}
  - {roll: 19, page: 139, text: "All that smoke and noise marks them for every gun in the fight.", effects: [{gain: drawing-fire}]}
  - {roll: 20, page: 139, text: "A grey lady picks the bullet out of the air and throws it back.", effects: [{damage: maximum}, {crit: 16}]}
  - {roll: 21, page: 139, text: "In the muzzle flash they see their own corpse.", effects: [{gain: dread}, {ask: "is there no way out?", then: [{end: dread}, {gain: mortal-dread}]}]}
  - {roll: 22, page: 139, text: "The breech bursts, and takes an eye with it.", effects: [{damage: maximum}, {gain: shot-out-eye}]}
  - {roll: 23, page: 139, text: "A cackling hag snatches the gun and fans it at the whole outfit.", effects: [{one_off: calamity_fans}]}
  - {roll: 24, page: 139, text: "Chain fire. Every chamber goes at once.", effects: [{one_off: chain_fire}, {weapon: ruined}]}
  - {roll: 25+, page: 139, text: "The gun comes apart, and most of it goes backward.", effects: [{weapon: ruined}, {fall: gone}, {save: fort, dc: 8, to: allies, failed: [{gain: sickened}]}]}
