"""Pinning a question for the judge, where the rules leave something open."""

from app.rules.brp.model.book import Ruling
from app.rules.brp.model.pieces import Carried, Fighter, JudgeQuestion, Scene
from app.rules.core.play import Play

MOST_PINNED = 10  # the oldest gives way to a new one


def ask_judge(play: Play, who: Fighter, title: str, text: str, *choices: Ruling) -> JudgeQuestion:
    for old in play.all(JudgeQuestion)[: 1 - MOST_PINNED]:
        play.put(old.id, None)
    return play.add(
        JudgeQuestion(id=play.new_id(), subject=who.id, title=title, text=text, choices=choices)
    )


def ask_about_fumble(play: Play, who: Fighter, skill: str, held: Carried | None) -> None:
    """The fanzine has no fumble tables."""
    choices = [Ruling.STUNNED] if play.one(Scene).fighting else []
    asked = ask_judge(play, who, f"{who.called} fumbles: {skill}", "What goes wrong?", *choices)
    if held and held.kind.kind != "natural" and not held.kind.silk:  # silk has broken already
        asked.weapon, asked.choices = held.id, (*choices, Ruling.BREAKS)


def ask_about_condition(play: Play, who: Fighter, name: str, text: str) -> None:
    drop_about(play, who, {name})  # a second ray renews the condition, and its question
    ask_judge(play, who, f"{who.called}: {name}", text).of_condition = name


def drop_about(play: Play, who: Fighter, names: set[str]) -> None:
    """Take down the questions about these conditions of theirs."""
    for asked in play.all(JudgeQuestion, lambda asked: asked.of_condition in names):
        if asked.subject == who.id:
            play.put(asked.id, None)
