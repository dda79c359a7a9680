# The rule cards. One with no page is a core rule, which the fanzine takes for granted.
# `shows` names figures in views/rule_cards.py.
skill-rolls:
  name: Skill rolls
  text: Roll a d100 and hope for your chance or less. The lowest fifth of that range is a special success, and the lowest twentieth a critical. The worst twentieth of the failures are fumbles, and 00 always is.
  see: [difficulty, complement, experience]
  words: [check, critical, crit, special, fumble, success, percentile]
characteristics:
  name: Characteristics
  text: Seven scores say what you are made of, and hit points, power points and Stress all come from them. To test one by itself, roll a d100 against five times the score.
  shows: [scores]
  see: [resistance, skill-rolls]
  words: [stats, str, con, siz, int, pow, dex, app, idea, luck, effort, know]
difficulty:
  name: Easy and difficult
  text: An easy roll doubles your chance, and a difficult one halves it. Smaller matters of circumstance add or take off a few points afterwards.
  see: [skill-rolls, range]
  words: [difficulty, circumstances, modifier]
resistance:
  name: Resistance rolls
  text: When one score strives against another, the chance starts at 50%. It moves 5% for each point of difference.
  shows: [scores]
  see: [contest]
  words: [resist]
contest:
  name: Contests
  text: Both sides roll their skill, and the better level of success wins. At the same level, the higher roll does.
  see: [skill-rolls, resistance]
  words: [opposed roll]
complement:
  name: Complements
  page: 12
  text: Say how another skill, a trait or an allegiance of yours bears on the task. If the judge agrees, add a fifth of its rating, with no roll needed.
  see: [help, expert]
  words: [augment, complementary skill, trait, allegiance]
help:
  name: Helping
  page: 15
  text: A friend who passes a fitting roll gives you +10%, or +15% on a special and +20% on a critical. All the help together can at most double your skill.
  see: [complement]
  words: [cooperative, assist]
expert:
  name: Expert skills
  page: 23
  text: A speciality adds a fifth of its skill whenever it fits the question. You have room for one for each 25% of the skill, or part of it.
  see: [complement]
  words: [speciality]
attack:
  name: Attacks
  text: Roll your skill with the weapon, and the target answers with a parry or a dodge. A special adds the weapon's greatest damage, and a critical also ignores armour.
  shows: [arms]
  see: [defence, damage-bonus, armour]
  words: [damage, strike, shoot, to hit]
defence:
  name: Parry and dodge
  text: You defend without being asked, and a success as good as the attack's turns it. Each further defence in a round is at −30%. Missiles are difficult to dodge, and bullets impossible.
  shows: [dodge]
  see: [attack, armour]
  words: [defence, defense, block, shield]
range:
  name: Range
  text: A shot at point blank, which we take as within a blow's reach, is easy. Past the weapon's range it is difficult.
  see: [difficulty, cover]
  words: [point blank, long range]
cover:
  name: Cover
  text: The fanzine has no rule for it. The judge usually calls a shot at somebody half hidden difficult, which halves the chance.
  see: [difficulty, range]
initiative:
  name: Turn order
  text: A round is twelve seconds, and the highest DEX acts first. You may hold your action until later in the round.
  shows: [scores]
  see: [attack, movement]
  words: [initiative, hold, round]
movement:
  name: Movement
  text: The fanzine leaves movement to the core rules and the judge. A blow needs you within reach, and a missile cares only about its range.
  see: [range]
  words: [move, speed, close in, fall back]
damage-bonus:
  name: Damage bonus
  text: The big and strong add a die to their blows, and the slight take one off, going by STR plus SIZ. Missiles get half of it, and guns and silk weapons none.
  shows: [damage-bonus]
  see: [attack]
armour:
  name: Armour
  page: 39
  text: Its points come off the damage of every hit but a critical, and a helmet adds 2. The heavier kinds lower your physical skills.
  shows: [armour]
  see: [attack]
  words: [helmet]
hit-points:
  name: Hit points
  text: You have half of CON plus SIZ, or all of it as an Explorer. At 2 or fewer you pass out, and at 0 you are dying.
  shows: [hp, major-wound]
  see: [dying, "condition:major-wound", first-aid]
  words: [hp, health]
dying:
  name: Dying
  text: At 0 hit points or fewer, you die when the round ends. First Aid or healing that brings you back to 1 before then saves you.
  shows: [hp]
  see: [first-aid, hit-points]
  words: [death, dead]
first-aid:
  name: First Aid and healing
  text: Each wound gets one try at First Aid. A success mends 1D3 of it, stops bleeding and staves off a major wound's collapse. The rest heals week by week.
  shows: [first-aid, hp]
  see: [hit-points]
  words: [heal, rest, stabilise]
power-points:
  name: Power points
  page: 41
  text: Spells are paid for from a pool as big as your POW, which refills with time. Empty it and you pass out. The fanzine names its spells and leaves their workings to the judge.
  shows: [power]
  see: [ley-lines]
  words: [pp, magic, spells, cast]
stress:
  name: Stress
  page: 6
  text: Your Stress points start at POW plus CON, and a horror calls for a roll against twice that maximum. Passing loses few of them and failing more. Each hour clear of all danger gives back a twenty-fourth of the maximum.
  shows: [stress]
  see: [shaken, "condition:episode", "condition:lost"]
  words: [stress roll, stress check, calm, fear]
shaken:
  name: Shaken
  page: 8
  text: With Stress below zero, every d100 chance of yours drops by that many points. That goes for the next Stress roll too.
  shows: [stress]
  see: [stress, "condition:episode"]
  words: [negative stress]
sanity:
  name: Sanity
  page: 40
  text: Roll against your present Sanity, and lose the smaller amount on a pass or the larger on a failure. An Explorer loses nothing on a pass, and only the smaller amount on a failure. Losing 5 at once may unhinge you, and at 0 the judge takes over.
  shows: [sanity]
  see: ["condition:insane"]
  words: [san, madness]
qi:
  name: Qi
  page: 20
  text: Qi points buy a reroll, a feat or a cure, at the judge's price. They refill to your Qi plus 15. A selfless deed earns 1 to 5 more, which can take you past that.
  shows: [qi]
  see: [ley-lines]
  words: [reroll, fate points, chi, burn luck]
ley-lines:
  name: Ley lines
  page: 21
  text: On a yang line a spell costs half its power points. On a yin line it costs double.
  shows: [power]
  see: [power-points]
experience:
  name: Experience
  text: A skill that served you well is ticked. When the judge calls for it, roll a d100 plus half your INT, and beating the skill raises it by 1D6.
  see: [skill-rolls]
  words: [improve, tick, xp]
silk:
  name: Silk weapons
  kind: A weapon’s trait
  page: 52
  text: Armour counts only half against one, and it gets no damage bonus. A roll of 91 or more snaps it. A blade's special opens a bleeding wound, in place of extra damage.
  see: [armour, "condition:bleeding"]
condition:unconscious: {name: Unconscious, see: [hit-points, first-aid],
  text: "They can neither act nor defend. From wounds, it lasts 1D6 hours, or until they are healed above 2 hit points."}
condition:stunned: {name: Stunned, see: [defence], text: "They lose their action and cannot defend. The judge says for how long."}
condition:helpless: {name: Helpless, see: [defence], text: "They can neither act nor defend. It lasts until the judge ends it."}
condition:major-wound: {name: Major wound, see: [first-aid], shows: [major-wound, hp],
  text: "One blow took half their full hit points or more. Without First Aid they collapse after as many rounds as they have hit points left."}
condition:bleeding: {name: Bleeding, see: [first-aid], shows: [hp], text: "They lose 1 hit point each round. First Aid stops it."}
condition:insane: {name: Temporary insanity, see: [sanity], shows: [sanity],
  text: "They lost 5 Sanity or more at once, and understood what they saw. The fit lasts 1D10+4 rounds."}
condition:controlled: {name: Controlled, page: 46, text: "Another mind has them, and the judge plays their turns. It lasts 15 minutes."}
condition:changed: {name: Changed, page: 46, text: "They wear another shape, and the judge says what it can do. It lasts 15 minutes."}
condition:lifted: {name: Lifted, page: 46, text: "They hang in the air and cannot dodge. It lasts 15 minutes."}
condition:diminished: {name: Diminished, page: 46, shows: [scores],
  text: "One characteristic is lowered, with all that comes from it. It lasts 15 minutes."}
condition:custom: {name: The judge’s condition, source: the judge, listed: false,
  text: "The judge named it, and any modifier goes on every d100 chance. It lasts as long as the judge says."}
condition:episode: {name: Traumatised, page: 9, see: [stress, "condition:lost"], shows: [stress], words: [trauma, reaction],
  text: "Stress has sunk further below zero than its maximum stands above, which costs 1 from that maximum for good. A reaction takes over for 1D10+4 rounds. Then a POW×5 roll ends it, and a fumble fractures them."}
condition:lost: {name: Fractured, page: 9, see: [stress, sanity, "condition:disorder"], shows: [stress],
  text: "Stress has sunk to twice its maximum below zero, or the roll to end a trauma was fumbled. The judge plays them until long treatment brings them back, and plays for good anybody with no Sanity left."}
condition:disorder: {name: Mental disorder, page: 10, see: ["condition:lost"],
  text: "It is the mark that a fracture left. The player acts it out, and only treatment or Qi removes it."}
