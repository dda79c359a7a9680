# The words of the forms that every game has. `ModelWords` in wording.py explains the keys.
everywhere:
  labels: {text: Description, page: Page in its book}
models:
  Profile:
    without: [name]
    groups:
      - {heading: Who they are, fields: [trade, attitude, portrait]}
      - {heading: To play them, fields: [want, voice]}
      - {heading: In a fight, hint: Only if it comes to that, fields: [creature, numbers]}
      - {heading: Your notes, hint: Players never see these, fields: [notes]}
    labels: {want: What they want, creature: Fights like, numbers: But with, wage: Wage for a day, notes: Your notes}
    hints: {creature: Ordinary folk}
    formats: {wage: cents}
    menus: {creature: creatures by name, portrait: pictures}
  Numbers:
    usual: [ac, hp, attack, to_hit, damage]
  Item:
    without: [name]
    groups:
      - {heading: What it is, fields: [text, dollars]}
    labels: {dollars: Worth in dollars}
  WrittenChart:
    noun: a table
    without: [id, name]
    groups:
      - {heading: Dice, fields: [dice]}
      - {heading: Rows, hint: "A roll is 7, 2-5, 12+ or 1 or less", fields: [rows]}
    labels: {dice: What to roll}
    hints: {dice: To fit the rows}
  WrittenRow:
    noun: a row
    usual: [roll, text]
    without: [page]
    labels: {text: What happens}
    formats: {roll: roll}
    blank: {roll: "1", text: ""}
