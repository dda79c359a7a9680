# The cards of each class's abilities. `covers` names what in classes.yaml a card explains: a gift, a feat,
# a modifier's fact, or `die`, `stunt`, `bond` and `powers`.
bedlamite:
  contraptions:
    name: Wondrous contraptions
    page: 24
    covers: [powers]
    text: You begin with three impossible machines that work for nobody else, and gain one each level. Starting one is a Gear check, a d20 with Intelligence and your level, read on its own chart. A natural 1 is a calamity.
    shows: [casting, powers]
    see: [casting, tinkering]
    words: [mechanical calamity]
  tinkering:
    name: Repair and build
    page: 23
    covers: [repair, build, construction]
    text: Given tools and time, roll with Intelligence and your level against DC 8, 14, 20 or 25, by how intricate the machine is. Repairs add your Luck modifier too. You start with two everyday inventions that anybody can use, and gain one each level.
    shows: [feats]
    see: [contraptions, checks]
    words: [mundane contraptions, construction, fix]
calavera:
  dead-speak:
    name: Dead-speak
    page: 27
    covers: [dead-speak, dead_speak]
    text: You see the spirits in the Near and the unseen un-dead, and can talk with any that have wits. Your Luck modifier adds to those dealings. A skull glows on your face for 10 rounds afterwards.
    shows: [feats]
    see: [gloom, "condition:sugar-skull"]
  gloom:
    name: Gloom die
    page: 27
    covers: [die]
    text: The chill of the spirit world rides on every blow and bullet, adding this die to the damage but not to the attack. Un-dead that shrug off ordinary weapons feel yours in full.
    shows: [class-die]
    see: [dead-speak, attack]
gambler:
  mojo:
    name: Mojo die
    page: 29
    covers: [die, mojo]
    text: Each point of Luck that you burn adds a roll of this die in place of +1, and you may spend it on a friend's roll. Say how many points before the Mojo dice are thrown. Every day you get back as many as your level.
    shows: [class-die, luck]
    see: [burn-luck, luck]
    words: [lucky, lend luck]
  cheating:
    name: Cheating
    page: 29
    covers: [cheat, new-game, cheating]
    text: Roll with Agility and your level against the sharpest Intelligence at the table. Win and the hand is yours, lose and you are caught. Every further try in the same game is another −1d.
    shows: [feats]
    see: ["condition:suspected", shady-dealings]
    words: [new game]
  shady-dealings:
    name: Shady dealings
    page: 29
    covers: [shady-work, crime, stealth, alcohol]
    text: Sneaking, stealing, safe-cracking and other bloodless crimes are rolled at +1d. So are your saves against drink.
    shows: [feats]
    see: [cheating, drink]
    words: [high tolerance, questionable pursuits, shady work]
gunslinger:
  fan-the-hammer:
    name: Fan the hammer
    page: 63
    covers: [fans]
    text: Spend one action to let fly several shots from a single-action gun, with your other hand free. Each shot flips its own card and rolls one die smaller than the last. A misfire ends the string.
    shows: [fanning]
    see: [misfire, dice-chain, deadeye]
    words: [fanning]
  deadeye:
    name: Deadeye die
    page: 31
    covers: [die]
    text: Shots from your ghost iron add this die to the attack, but not to the damage. It is thrown once a round, and that one result serves every shot.
    shows: [class-die]
    see: [trick-shot, ghost-iron, fan-the-hammer]
  trick-shot:
    name: Trick shot
    page: 31
    covers: [stunt]
    text: Once a round, call something fancy before you fire your ghost iron, such as parting a rope. It comes off if the shot hits and the Deadeye die shows 3 or more.
    shows: [stunt]
    see: [deadeye, ghost-iron]
    words: [called shot]
  ghost-iron:
    name: Ghost iron
    page: 31
    covers: [bond]
    text: A vengeful spirit lives in one of your signature guns, and its bullets count as magical. Only that gun gives you the Deadeye die. It may turn from you if you walk with the Damned.
    shows: [bond, class-die]
    see: [deadeye, signature, path]
    words: [haunted gun]
luchador:
  lucha:
    name: Lucha die
    page: 33
    covers: [die]
    text: When you fight bare-handed, add this die to both the attack and the damage. It is thrown once a round, however many blows you land.
    shows: [class-die]
    see: [signature-move, living-weapon]
  signature-move:
    name: Signature move
    page: 33
    covers: [stunt]
    text: Once a round, name a crowd-pleaser before you roll. If you hit and the Lucha die shows 3 or more, it works, on top of the damage.
    shows: [stunt]
    see: [lucha, grapple]
  living-weapon:
    name: Living weapon
    page: 33
    covers: [body_only]
    text: Your body is your only signature weapon, and does 1d6. Stoop to any other and you attack, and roll initiative, at −1d.
    shows: [strength]
    see: [lucha, signature]
    words: [coward's weapon]
  fame:
    name: Fame
    page: 35
    covers: [fame]
    text: On reaching a new town, roll a d100. At or under your Fame they know the mask, and meals and goods come cheaper.
    shows: [fame]
  oil:
    name: Well-oiled body
    page: 35
    covers: [oil]
    text: With time to oil up before a fight, you add your whole Reflex save to your AC. It counts only while both you and your foe are unarmed.
    shows: [ac, saves]
    see: ["condition:oiled"]
    words: [oil up]
mountebank:
  showmanship:
    name: Showmanship
    page: 37
    covers: [patter, sleight, read-crowd, showmanship]
    text: Patter, sleight of hand and reading a crowd all add your level and your Luck modifier to the ability. Roll against the judge's DC, or against the mark's own roll.
    shows: [feats]
    see: [contest]
    words: [patter, sleight of hand, read the crowd]
  recipes:
    name: Magical recipes
    page: 37
    covers: [powers]
    text: You begin with three recipes and gain one each level. Brewing is a d20 with Intelligence and your level, and the bottle keeps that result for whoever uses it. Only two stay charged at once, and a natural 1 brews something horrid.
    shows: [casting, powers]
    see: [casting, compounds]
    words: [alchemy, elixir, brew, potion, mutagenic reaction]
  compounds:
    name: Mundane recipes
    page: 38
    text: Glue, acid, a bomb or a poultice takes 1d10 rounds to mix, and keeps a day for each of your levels. A card from the Gun deck says how strong it is. An ace or an eight goes wrong in your hands.
    shows: [mundane, deck]
    see: [recipes, gun-deck]
    words: [compound, adhesive, acid, bomb, poultice]
mystic-monk:
  chi:
    name: Chi die
    page: 41
    covers: [die]
    text: Add this die to the attack and the damage of every melee blow, armed or not. It is thrown once a round.
    shows: [class-die]
    see: [martial-arts]
  martial-arts:
    name: Martial arts
    page: 41
    covers: [stunt]
    text: Once a round, name a throw, a choke or a like move before you roll. If you hit and the Chi die shows 3 or more, it works, on top of the damage.
    shows: [stunt]
    see: [chi]
  exotic-weapons:
    name: Exotic weapons
    page: 41
    covers: [exotic_weapons, gun_fills_both]
    text: You may take signature weapons from the exotic table, and your hands and feet do 1d6. A gun uses up two of your slots.
    shows: [signature]
    see: [signature]
  balance:
    name: Balance
    page: 41
    covers: [balance]
    text: While you walk the line, your dealings with anybody are at +2. Keeping to it earns you the point of Luck that others get from a Path.
    shows: [path]
    see: [path]
occultist:
  spells:
    name: Spells
    page: 43
    covers: [powers]
    text: Your grimoire starts with four spells, give or take your Intelligence modifier, and gains one each level. Cast on a d20 with Intelligence and your level, and read the spell's chart. A poor roll can lose it for a day, or worse.
    shows: [casting, powers]
    see: [spellburn, mercurial, corruption, lost-powers]
    words: [arcane arts, grimoire]
  spellburn:
    name: Spellburn
    page: 79
    text: Before casting, give up points of Strength, Agility or Stamina to add as many to the check. They are spent whether or not it works. They come back at one a day, and no magic hurries that.
    shows: [strength, agility, stamina]
    see: [spells, lost-powers]
  investigation:
    name: Investigation
    page: 43
    covers: [investigate, investigation]
    text: Hunting for a clue or recalling a legend is rolled at +1d. Your Luck modifier adds to it as well.
    shows: [feats]
    see: [checks]
revelator:
  miracles:
    name: Miracles
    page: 47
    covers: [powers]
    text: Each morning you pray for the day's miracles. Work one on a d20 with Personality and your level, and read its chart. Failing never loses it, but widens your fall from grace by 1.
    shows: [casting, powers]
    see: [fall-from-grace, divine-healing]
    words: [pray]
  divine-healing:
    name: Divine healing
    page: 47
    text: Touch the wound and roll a d20 with Personality and your level, needing 12. A higher total, or a patient on your own Path, heals more of their Hit Dice, up to their level. The dice can cure an ailment instead.
    shows: [casting, path]
    see: [fall-from-grace, path]
    words: [lay on hands]
  fall-from-grace:
    name: Fall from grace
    page: 48
    text: A natural 1 on a miracle or a healing fails, and the range of such rolls grows by one each time. Roll a d4 for each pip showing, less your Luck modifier, to learn your atonement. Serving it resets the range, and a sacrifice narrows it by 1 to 3.
    shows: [luck]
    see: [miracles, "condition:atoning"]
    words: [atonement, sacrifice, disapproval]
sin-eater:
  soul-aegis:
    name: Soul-aegis
    page: 52
    covers: [bond, exotic_weapons]
    text: The weapon of your first death, which may be an exotic one, always comes back whole and regrows one shot a round. It crits on 19 or 20 in the spirit world and against its natives. They need a DC 13 Will save to attack you, or else pick somebody else or strike at −1d.
    shows: [bond]
    see: [signature, side-step]
  soul-sense:
    name: Soul-sense
    page: 52
    covers: [soul-sense]
    text: Spend a round and a point of Personality to see into the Near and talk with those there. It lasts 10 rounds for each of your levels.
    shows: [personality, level]
    see: [side-step, personality]
  side-step:
    name: Side-step
    page: 52
    covers: [side-step, side_step]
    text: Stare into something shiny for a round, pay a point of Personality, and roll with Personality and your level against DC 10 to cross the veil. Coming back is the same again. Each living passenger adds 1 to the cost and the DC.
    shows: [feats]
    see: [soul-sense, "condition:spirit-world"]
  last-rites:
    name: Last rites
    page: 51
    covers: [last-rites]
    text: Lay your coin in the mouth of a willing spirit and read the rite, and it passes on to the river. The coin is back in your palm a round later.
    see: [soul-sense]
    words: [obol]
  ferryman:
    name: Ferryman
    page: 51
    covers: [from_the_dead, navigate, navigation]
    text: You are one of Charon's boatmen in a body that has just died, so after a funnel only the fallen can take this class. Your Luck modifier adds to finding the way.
    shows: [feats]
    words: [navigate]
tommyknocker:
  dead-head:
    name: Dead head
    page: 55
    covers: [dead_head, from_the_dead]
    text: You died once, and need no air, food or sleep, nor fear any poison. Rolling your body always succeeds, at the cost of a point of Stamina for good. With no Stamina left, you stay down.
    shows: [stamina]
    see: [roll-the-body, stitch]
  strength-of-the-grave:
    name: Strength of the grave
    page: 55
    covers: [melee, strength]
    text: Your melee damage is rolled at +1d, and so are your Strength checks. The attack roll itself is unchanged.
    shows: [strength]
    see: [dice-chain]
  stitch:
    name: Stitch it up
    page: 55
    covers: [stitch]
    text: Neither rest nor magic closes your wounds. An hour with needle and twine mends one Hit Die, or half an hour with a medic's help.
    shows: [hp, hit-die]
    see: [dead-head]
