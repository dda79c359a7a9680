id: blind-faith
name: Blind Faith
kind: miracle
page: 98
range: Self or more
text: Hides the faithful from the un-dead, from demons and from things not born on Earth. Each gets a Will save against the check.
tables:
  manifestation:
    rows:
      - A sweet wind blows them away like dust.
      - Their own shadows rise and wrap them up.
      - A dim angel circles them, lending its hush.
      - A rainbow shimmer closes round them, which the untouched cannot see.
rows:
  - {roll: 1, fails: plain, text: "A fall from grace."}
  - {roll: 2-11, fails: plain, text: "No answer comes, and grace wears thinner."}
  - roll: 12-13
    rounds: 1d6
    text: Unholy things of 1 Hit Die or less lose sight of the revelator and miss half the time. Attacking one breaks it, and otherwise it holds for 1d6 rounds.
    effects:
      - &one {pick: foes, up_to: all, hit_dice: 1, prompt: &which "Which are un-dead, demons or not of this Earth?", then: &blind [{save: will, dc: same, topic: magic, failed: [{gain: cursed, name: Blind to the faithful, text: Half of its attacks on them miss., flags: [unfaithful]}]}]}
      - {gain: enchanted, flags: [unseen], grants: [{name: Something unholy appears, free: true, effects: [*one]}]}
  - roll: 14-17
    rounds: 1d8
    text: Unholy things of 2 Hit Dice or less lose sight of the revelator and miss half the time. Attacking one breaks it, and otherwise it holds for 1d8 rounds.
    effects:
      - &two {pick: foes, up_to: all, hit_dice: 2, prompt: *which, then: *blind}
      - {gain: enchanted, flags: [unseen], grants: [{name: Something unholy appears, free: true, effects: [*two]}]}
  - roll: 18-19
    rounds: 1d10
    text: Unholy things of 3 Hit Dice or less lose sight of the revelator and miss half the time. Attacking one breaks it, and otherwise it holds for 1d10 rounds.
    effects:
      - &three {pick: foes, up_to: all, hit_dice: 3, prompt: *which, then: *blind}
      - {gain: enchanted, flags: [unseen], grants: [{name: Something unholy appears, free: true, effects: [*three]}]}
  - roll: 20-23
    turns: 1
    text: Unholy things of 5 Hit Dice or less lose sight of the revelator and miss half the time. Attacking one breaks it, and otherwise it holds for 1 turn.
    effects:
      - &five {pick: foes, up_to: all, hit_dice: 5, prompt: *which, then: *blind}
      - {gain: enchanted, flags: [unseen], grants: [{name: Something unholy appears, free: true, effects: [*five]}]}
  - roll: 24-27
    turns: 1
    text: Unholy things of 6 Hit Dice or less lose sight of the revelator and of 1d6 allies within 30 ft, and miss them half the time. Any of them attacking one breaks it, and otherwise it holds for 1 turn.
    effects:
      - &six {pick: foes, up_to: all, hit_dice: 6, prompt: *which, then: *blind}
      - &hidden {gain: enchanted, flags: [unseen], grants: [{name: Something unholy appears, free: true, effects: [*six]}]}
      - {pick: allies, within: 30, up_to: 1d6, prompt: "Who else is hidden?", then: [&unseen {gain: enchanted, flags: [unseen]}]}
  - roll: 28-31
    turns: 1+CL
    text: Unholy things of 6 Hit Dice or less lose sight of the revelator and of every ally within 60 ft, and miss them half the time. Any of them attacking one breaks it, and otherwise it holds for 1 + level turns.
    effects:
      - *six
      - *hidden
      - {pick: allies, within: 60, up_to: all, prompt: "Who is within 60 ft?", then: [*unseen]}
  - roll: 32+
    page: 99
    turns: 1
    text: For 1 turn, unholy things of 6 Hit Dice or less lose sight of the revelator and of every ally within 60 ft, and miss them half the time. Attacking does not end it, but the victim strikes back at −4.
    effects:
      - *six
      - {gain: enchanted, flags: [unseen, bold], grants: [{name: Something unholy appears, free: true, effects: [*six]}]}
      - {pick: allies, within: 60, up_to: all, prompt: "Who is within 60 ft?", then: [{gain: enchanted, flags: [unseen, bold]}]}
