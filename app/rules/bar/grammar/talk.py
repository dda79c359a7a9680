"""Lines that are read whole: dice, talk, and orders such as "next"."""

import re

from app.rules.bar.clause import Clause, Line
from app.rules.bar.english import ORDERS, phrases
from app.rules.bar.steps import Step, make
from app.rules.bar.tokens import keys
from app.rules.common.talk import RollDice, Say
from app.rules.core.command import Undo
from app.rules.core.notation import parse
from app.rules.core.refusal import Refusal
from app.rules.core.state import Seat

DICE_FIRST = re.compile(r"(?i)[/!(\[]|[\d(+* -]*d ?[\d%]")
ORDER_OF = {keys(phrase): order for order, listed in ORDERS.items() for phrase in phrases(listed)}
SIGNS = {"plus": "+", "minus": "-"}
IDLE = frozenset(
    ("the", "a", "please", "ok", "okay", "now", "lets", "let", "is", "for", "that", "it")
)


def read_talk(line: Line) -> Step | None:
    if said := re.fullmatch(r"(?i)/?(?:say|announce|narrate|tell everyone)[:,]? (.+)", line.text):
        return Step(f"Say to everyone: {said[1]}", "talk", [make(Say, text=said[1])])
    if said := re.fullmatch(r'["“](.+)["”]', line.text):
        return Step(f"Say to everyone: {said[1]}", "talk", [make(Say, text=said[1])])
    said = re.fullmatch(r"(?i)(?:/w|/?whisper|tell) (?:to )?([^\s:,]+)[:,]? (.+)", line.text)
    if said is None:
        return None
    named = line.roster.names.get(keys(said[1]))
    players = {keys(said[1])} | {keys(who.player) for who in (named.members if named else ())}
    hearers = [seat for seat in line.see.all(Seat) if keys(seat.name) in players and not seat.gone]
    if len(hearers) != 1:
        raise Refusal(f"“{said[1]}” is not one player, nor one player’s character.")
    whisper = make(Say, text=said[2], to=[hearers[0].id])
    return Step(f"Whisper to {hearers[0].name}: {said[2]}", "talk", [whisper])


def read_order(clause: Clause) -> Step | None:
    words = tuple(word for part in clause.parts for word in part.key if word not in IDLE)
    order = ORDER_OF.get(words, " ".join(words))
    if order == "undo":
        return Step("Undo the last thing done.", "other", [Undo()])
    if order == "clear":
        return Step("Clear the fallen foes away.", "fight", [make(clause.game.clear_foes)])
    if order not in clause.game.orders:
        return None
    says, command = clause.game.orders[order]
    return Step(says, "fight", [command()], passes_time=order in clause.game.ask_first)


def read_dice(clause: Clause) -> Step | None:
    """Words before the dice are passed over, and those after them are the roll's comment."""
    text, parts, hidden = clause.line.text, clause.parts, False
    if secret := re.match(r"(?i)/(?:h|hidden|gmroll|gr)\b", text):
        text, hidden = text[secret.end() :], True
    elif not DICE_FIRST.match(text):
        lead = ("roll", "secret", "filler", *(["who"] if clause.has("roll") else []))
        at = next((at for at, part in enumerate(parts) if not part.any(*lead)), 0)
        text = re.sub(r"(?i)^percentiles?( dice)?", "d100", text[parts[at].start :])
        if "amount" in parts[at]:  # "three d6"
            spelt = parts[at].end - parts[at].start
            text = text if text[0].isdigit() else parts[at]["amount"].text + text[spelt:]
        if not DICE_FIRST.match(text):
            return None
        hidden = any("secret" in part for part in parts[:at])
    if (
        parts
        and "secret" in parts[-1]
        and not DICE_FIRST.match(clause.line.text[:1])
        and "#" not in text
    ):
        hidden, text = True, text.removesuffix(clause.line.text[parts[-1].start :])
    text = re.sub(r"(?i)^(\d+) (d\d)", r"\1\2", text.strip())
    text = re.sub(r"(?i)(?<=\d),? (?:and|plus|&) (?:an? )?(?=\d*d\d)", " + ", text)
    text = re.sub(r"(?i)(?<=\d) (plus|minus) (?=\d)", lambda word: SIGNS[word[1].lower()], text)
    for words, kept in (("advantage", "kh"), ("disadvantage", "kl")):
        text = re.sub(rf"(?i)^1?(d\d+)(.*) with {words}$", rf"2\1{kept}\2", text)
    dice = parse(text)
    comment = f" ({dice.comment})" if dice.comment else ""
    says = f"Roll {dice}{comment}{', for your eyes only' * hidden}."
    return Step(says, "dice", [make(RollDice, expression=text, hidden=hidden)])
