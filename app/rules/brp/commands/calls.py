"""The judge calls for a roll, and each phone answers for its own characters."""

from typing import Annotated

from pydantic import Field

from app.rules.brp.calc import d100, sheet
from app.rules.brp.commands import sanity
from app.rules.brp.engine import rolls, stress
from app.rules.brp.engine.rolls import Modifier, Ways
from app.rules.brp.model.book import SITUATIONS, Loss
from app.rules.brp.model.difficulty import Difficulty
from app.rules.brp.model.pieces import Character, Options, Question
from app.rules.common import calls
from app.rules.core.command import Id
from app.rules.core.odds import Odds
from app.rules.core.play import Play
from app.rules.core.refusal import Refusal
from app.rules.core.words import signed

MOST_CALLS = 20


def _roll_for(play: Play, who: Character, asked: Question, ways: Ways) -> str:
    play.actors.append(who.id)
    if asked.test in ("stress", "sanity"):
        face = stress.face_stress if asked.test == "stress" else sanity.face_madness
        return face(play, who, asked.loss or "0/0", ways)
    play.begin(f"{who.called} rolls {asked.name}", who)
    outcome = rolls.check(play, who, asked.test, ways)
    return f"{who.called} {'passes' if outcome.good else 'fails'} {asked.name}."


def _can_answer(who: Character, test: str) -> bool:
    return who.alive and sheet.find_rating(who, test) is not None


def owed_by(who: Character, asked: Question, options: Options) -> bool:
    """Nobody owes a Stress or Sanity roll while that rule is switched off."""
    in_play = {"stress": options.stress, "sanity": options.sanity}.get(asked.test, True)
    return in_play and who.id in asked.waiting and _can_answer(who, asked.test)


class Call(calls.Call):
    """Call on some characters, or all who are conscious, for a skill, Stress or Sanity roll."""

    test: Id
    difficulty: Difficulty = Difficulty.NORMAL
    modifier: Modifier = 0
    loss: Loss | None = None
    situation: Annotated[int, Field(ge=1, le=len(SITUATIONS))] | None = None

    def resolve(self, play: Play) -> None:
        named = [rolls.character(play, who) for who in dict.fromkeys(self.subjects)]
        party = named or play.all(Character, lambda who: who.standing)
        party = [who for who in party if _can_answer(who, self.test)]
        if not party:
            raise Refusal(f"Nobody there can roll “{self.test}”.")
        asked = self._question(play, party)
        play.deed = f"the call for {asked.name}"
        if self.now:
            ways = Ways(difficulty=self.difficulty, modifier=self.modifier)
            play.text = " ".join([_roll_for(play, who, asked, ways) for who in party])
            return
        # Answered calls stay a while, so that their answers can still be undone or amended.
        earlier = play.all(Question)
        if sum(bool(call.waiting) for call in earlier) >= MOST_CALLS:
            raise Refusal(f"{MOST_CALLS} calls are still open. Roll or drop some first.")
        for old in [call for call in earlier if not call.waiting][:-3]:
            play.put(old.id, None)
        play.add(asked)
        how = "" if self.difficulty is Difficulty.NORMAL else f", {self.difficulty}"
        how += f", at {signed(self.modifier)}%" if self.modifier else ""
        why = f": {asked.text}" if asked.text else ""
        play.begin(f"The judge calls for {asked.name}{how}{why}")

    def _question(self, play: Play, party: list[Character]) -> Question:
        name, loss, text = sheet.rating(party[0], self.test).name, None, self.text or ""
        if self.test in ("stress", "sanity"):
            (stress.require_stress if self.test == "stress" else sanity.require_sanity)(play)
            row = SITUATIONS.get(self.situation or 0)
            loss = self.loss or (row.loss if row else "0/1D6")
            text = text or (row.text if row else "")
        return Question(
            id=play.new_id(), test=self.test, name=name, difficulty=self.difficulty, loss=loss,
            modifier=self.modifier, text=text, waiting=frozenset(who.id for who in party),
        )  # fmt: skip


class Answer(calls.Answer, Ways):
    """Roll for one's own characters that a call waits on. The judge rolls for the rest."""

    subject: Id | None = None
    judges_fields = frozenset({"yes", "seat", "modifier", "difficulty"})

    def _owed(self, play: Play) -> tuple[Question, list[Character], Ways]:
        asked = play.find(Question, self.question)
        only = [self.subject] if self.subject else []
        owing = calls.answering(play, asked, Character, only, self.seat)
        party = [who for who in owing if _can_answer(who, asked.test)]
        if not party and self.yes:
            raise Refusal("That call has been answered already.")
        reruled = self.difficulty is not Difficulty.NORMAL
        difficulty = self.difficulty if reruled else asked.difficulty
        called = {"difficulty": difficulty, "modifier": self.modifier or asked.modifier}
        return asked, party, self.model_copy(update=called)

    def odds(self, play: Play) -> Odds:
        asked, party, ways = self._owed(play)
        if not party:
            raise Refusal("There are no odds to give for that.")
        test = sheet.rating(party[0], asked.test)
        return d100.check_odds(rolls.chance_of(party[0], test, play.one(Options), ways).percent)

    def resolve(self, play: Play) -> None:
        asked, party, ways = self._owed(play)
        if not self.yes:
            asked.waiting = frozenset()
            play.begin(f"The judge drops the call for {asked.name}")
            return
        play.text = " ".join([_roll_for(play, who, asked, ways) for who in party])
        asked.waiting -= {who.id for who in party}
        play.deed = f"the {asked.name} roll"
