# A card for each weapon trait. Those on page 147 are the book's named traits.
defensive: {name: Defensive, page: 147, shows: [ac], see: ["condition:on-guard"], words: [guard, parry],
  text: "Before you attack, you may go on guard with it for the round. That gives +2 AC, and −2 on your own attacks."}
disarm: {name: Disarm, page: 147, see: [saves],
  text: "Attack the foe's weapon at −2, for no damage. On a hit they need a Reflex save against your total, or it flies 1d20 feet."}
paired: {name: Paired, page: 147, see: [two-weapons],
  text: "It is made to be held one in each hand. With a pair, choose between two attacks by the two-weapon rule and one attack at +1d."}
slow: {name: Slow, page: 147, see: [reload],
  text: "It needs an extra round to load or make ready. So it attacks only every other round."}
stun: {name: Stun, page: 144, see: [subdual],
  text: "The weapon table names this trait and never explains it. Trailhand counts its damage as subduing."}
thrown: {name: Thrown, page: 147, see: [range], shows: [agility], words: [throw],
  text: "It works in melee, and can also be thrown as far as its ranges say. A throw attacks with Agility, and adds no Strength to the damage."}
trip: {name: Trip, page: 147, see: ["condition:prone"],
  text: "On a hit against somebody no bigger than a man, you may give up the damage. They then fall prone, unless a Reflex save reaches your attack total."}
two_handed: {name: Two-handed, page: 147, see: [initiative, two-weapons], shows: [initiative],
  text: "It fills both hands, so there is no second weapon. With it in hand you roll initiative at −1d."}
long: {name: Long arm, page: 61, see: [initiative], shows: [initiative], words: [rifle],
  text: "Rifles, shotguns and bows need both hands. Unless the judge has ruled otherwise, they roll initiative at −1d like any two-handed weapon."}
single_action: {name: Single action, page: 64, see: [fan-the-hammer], words: [rate of fire],
  text: "Its hammer is cocked by hand for each shot. That lets a gunslinger fan it, as many times as its rate of fire."}
double_barrel: {name: Both barrels, page: 14, see: [gun-deck, range], words: [double barrel, shotgun],
  text: "One action can fire both barrels, for one card, one attack and double the damage rolled. At short range a shotgun also does half damage to anybody within 5 feet of the target."}
missile: {name: Missile, page: 144, see: [range, missiles], shows: [agility],
  text: "It is for use at a distance only. It attacks with Agility, and flips no card."}
natural: {name: Natural weapon, page: 75, see: [unarmed],
  text: "Fists, claws and teeth cannot be dropped or taken away. They never need a signature slot."}
own: {name: Own make, page: 23, see: [signature, contraptions],
  text: "Its bearer built it. It counts as a signature weapon without filling a slot."}
metal: {name: Metal, page: 144, see: [attack],
  text: "There is enough iron in it for a magnet to pull at. That matters only when a power says so."}
heavy: {name: Artillery, page: 146, see: [gun-deck],
  text: "It is a firearm, and flips a card like any other. No store sells its shot, which stays with it."}
returning: {name: Returning, page: 147, see: ["trait:thrown"],
  text: "It is thrown like any other such weapon. Afterwards it is back in your hand."}
bursts: {name: Bursts, page: 75, see: [missiles], words: [fire bottle, bomb],
  text: "What is thrown or shot is gone, hit or miss. The same goes for any missile that burns, blasts or carries acid."}
