# The words of Prep's forms. `ModelWords` in adventures/forms/wording.py explains the keys.
words: {str: STR, con: CON, siz: SIZ, int: INT, pow: POW, dex: DEX, app: APP}
models:
  Creature:
    without: [name, stat_block]
    groups:
      - {heading: Characteristics, fields: [stock]}
      - {heading: Numbers, hint: "Left empty, they are worked out", fields: [hp, armour, major_wound]}
      - {heading: Attacks, hint: Without the damage bonus, fields: [attacks]}
      - {heading: Weapons of the book’s, fields: [weapons]}
      - {heading: Skills, fields: [skills]}
      - {heading: Description, fields: [text]}
    labels: {stock: Characteristics, dice: "Dice, to roll one up", against_poison: Added to CON against poison}
    formats: {stock: fixed, dice: fixed, text: long, skills: percent}
    menus: {weapons: weapons}
  Attack:
    usual: [name, kind, skill, damage]
    labels: {range: Range in metres, hp: A hand weapon’s hit points}
    formats: {skill: percent}
    words: {kind: {natural: Tooth or claw, melee: Hand weapon}}
    blank: {name: Bite}
  Numbers:
    labels: {ac: Armour, to_hit: Skill %}
  WrittenRow:
    without: [page, effects]
  ScenePage:
    without: [name, chapter, text, map, foes_come, distance]
