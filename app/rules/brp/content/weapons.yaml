# `hp` is what a weapon can take in parrying; one with none cannot parry. `range` is in metres.
fist: {name: Fist, skill: fist-punch, damage: d3, kind: natural}
dagger: {name: Dagger, skill: dagger, damage: d4, hp: 15}
short-sword: {name: Short sword, skill: sword, damage: d6+1, hp: 12}
broadsword: {name: Broadsword, skill: sword, damage: d8+1, hp: 12}
battle-axe: {name: Battle axe, skill: axe, damage: d8+2, hp: 15}
hand-axe: {name: Hand axe, skill: axe, damage: d6+1, hp: 12}
club: {name: Club, skill: club, damage: d6, hp: 15}
mace: {name: Mace, skill: mace, damage: d8+2, hp: 10}
spear: {name: Spear, skill: spear, damage: d10, hp: 10}
quarterstaff: {name: Quarterstaff, skill: staff, damage: d8, hp: 8}
shield: {name: Shield, skill: shield, damage: d3, hp: 12}
bow: {name: Bow, skill: bow, damage: d8+1, kind: missile, range: 90}
sling: {name: Sling, skill: sling, damage: d8, kind: missile, range: 80}
rock: {name: Thrown rock, skill: throw, damage: d2, kind: missile, range: 20}
pistol: {name: Pistol, skill: handgun, damage: d8, kind: firearm, range: 20}
rifle: {name: Rifle, skill: rifle, damage: 2d6, kind: firearm, range: 80}
# pp. 45, 49 and 52
occulis-bite: {name: Bite, skill: bite, damage: d8, kind: natural}
rhknaus-bite: {name: Bite, skill: bite, damage: d4, kind: natural}
thread-dagger: {name: Thread-dagger, skill: thread-dagger, damage: d4, hp: 5, silk: true, bleeds: true, needs_str: 4, needs_dex: 4}
thread-sword: {name: Thread-sword, skill: thread-sword, damage: d6+1, hp: 8, silk: true, bleeds: true, needs_str: 5, needs_dex: 5}
thread-dart: {name: Thread-dart, skill: thread-dart, damage: d3, kind: missile, range: 20, rate: 2, silk: true, needs_dex: 13}
# Everyday beasts'. The damage bonus makes a bear's jaws worse than a dog's.
jaws: {name: Bite, skill: bite, damage: d8, kind: natural}
teeth: {name: Bite, skill: bite, damage: d3+3, kind: natural}
fangs: {name: Venomous bite, skill: bite, damage: d4+4, kind: natural}
claws: {name: Claws, skill: claws, damage: d6, kind: natural}
horns: {name: Gore, skill: gore, damage: d6, kind: natural}
hooves: {name: Kick, skill: kick, damage: d4, kind: natural}
# Our own figures, so that each gun skill has a gun. One damage stands for every range.
shotgun: {name: Shotgun, skill: shotgun, damage: 3d6, kind: firearm, range: 15}
submachine-gun: {name: Submachine gun, skill: submachine-gun, damage: d10, kind: firearm, range: 40}
machine-gun: {name: Machine gun, skill: machine-gun, damage: 2d6+4, kind: firearm, range: 90}
