# Words in an attack's name, under the weapon that it is most like. The weapons' own names count too.
fist: >
  bite, claw, talon, tooth, teeth, fang, tusk, horn, antler, beak, peck, jaw, maw, mandible, pincer,
  nipper, sting, stinger, tail, tentacle, tendril, pseudopod, tongue, hoof, hooves, paw, wing, hand,
  punch, kick, head butt, headbutt, gore, trample, stomp, crush, slam, smash, swipe, grapple, grab,
  constrict, constriction, strangle, throttle, engulf, swallow, touch, drain, gaze, breath, spit,
  hug, squeeze, butt, elbow, knee, mind blast
dagger: knife, knives, dirk, stiletto, switchblade, razor, scalpel, shiv, bayonet, kris, kukri, sickle, tanto, main gauche
short-sword: shortsword, rapier, machete, gladius, foil, epee, wakizashi, cleaver
broadsword: sword, longsword, greatsword, blade, sabre, saber, cutlass, scimitar, katana, claymore, falchion, tulwar
hand-axe: axe, ax, hatchet, tomahawk, pick, pickaxe
battle-axe: battleaxe, greataxe, poleaxe, halberd, scythe, chainsaw
club: >
  cudgel, truncheon, nightstick, baton, blackjack, cosh, bat, stick, cane, crowbar, wrench, pipe, poker,
  torch, shovel, spade, hook, whip, bullwhip, rifle butt, pistol butt, gun butt
mace: hammer, warhammer, sledgehammer, flail, morningstar, morning star
spear: pike, lance, trident, harpoon, pitchfork, boathook, gaff, glaive, naginata
quarterstaff: staff, pole, oar
shield: buckler
bow: longbow, shortbow, crossbow, arbalest, arrow
sling: slingshot
rock: stone, javelin, dart, shuriken, boomerang, bolas, blowgun, blowpipe, speargun, spear gun, grenade, dynamite, molotov
pistol: revolver, handgun, derringer, sidearm, six shooter, luger, blaster
rifle: carbine, musket, arquebus, elephant gun
shotgun: flamethrower, blunderbuss, scattergun, gauge, sawn off, sawed off
submachine-gun: submachinegun, sub machine gun, smg, tommy gun, tommygun, thompson, machine pistol, uzi, sten, sten gun
machine-gun: machinegun, lmg, gatling gun, lewis gun, maxim gun, bren gun
