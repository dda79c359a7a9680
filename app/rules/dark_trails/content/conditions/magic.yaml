# What powers leave behind (pp. 78-121). A row that gives one of the first four spells out the rest:
# left out, its name is the power's and its text the row's.
enchanted: {name: Enchanted, text: Under a power.}
cursed: {name: Cursed, text: Under a power that does them no good.}
changed: {name: Changed, text: Marked by magic for life., until: forever}
atoning: {name: Atoning, text: Out of grace until this is served., until: forever, stacks: true}
leeched-dry: {name: Leeched dry, text: −1d to any attempt to revive them., until: forever, flags: [hard_to_revive]}
blood-debt: {name: Blood debt, text: Only rest mends what they paid to heal., until: forever, flags: [heals_naturally]}

envenomed: {name: Envenomed, text: Venom is at work., until: doctor}
extra-action:
  name: Extra action
  text: The next action is rolled on a d16, and does not use up the turn.
  until: used
  modifiers: [{when: [action], steps: -1}]
on-a-d16:
  name: Extra action under way
  text: Its roll is on a d16.
  until: used
  modifiers: [{when: [action], steps: -1}]
in-the-dark: {name: In the dark, text: Whatever glows or sparks gives them away., common: true, flags: [in_the_dark]}
poulticed: {name: Poulticed, text: Another poultice would do no good today.}
