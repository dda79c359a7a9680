"""A line of the log, or of the recap, says who did what to whom."""

import json

from app.rules.common.recap import recap
from tests.dark_trails.magic.casting import asked, cast, caster
from tests.driver import notes
from tests.table.test_summaries import row


def test_each_spell_learned_is_named_and_its_rows_labelled(game):
    cy = caster(game, "lead-spitter")
    game.do("forget", subject=cy, power="lead-spitter")
    entry = game.do("learn", subject=cy, power="instant-cactus", creation=[3, 7, 99, 50, 37])
    assert "Manifestation: Blue myrtle. Limbs: 8. Mercurial magic: Each casting" in row(game, entry)
    game.edit(cy, intelligence=18)
    entry = game.do("learn", subject=cy)
    assert entry.results[1:] and all(f"{one.title}." in row(game, entry) for one in entry.results)


def test_what_is_readied_is_named(game, mara, ada, foe):
    cy = caster(game, "holy-symbol", seat=mara)
    game.fight(2, 20)
    ready = {"by": mara, "subject": cy, "action": "cast"}
    entry = game.do("ready_action", **ready, power="healing", target=ada)
    assert entry.text == "Cy gets ready to lay hands on Ada."
    entry = game.do("ready_action", **ready, power="holy-symbol")
    assert entry.text == "Cy gets ready to use Holy Symbol."


def test_the_judge_s_healing_is_told_as_it_took(game, mara, ada):
    bo, _ = game.character("Bo", mara), game.character("Cy", mara)
    game.edit(ada, hp=9)
    game.edit(bo, hp=5)
    assert game.do("line", text="heal everyone 2").summary == (
        "The judge heals Ada for 1. The judge heals Bo for 2. Cy regains no hit points."
    )


def test_a_lost_turn_is_told(game, ada, foe):
    game.do("add_condition", subject=ada, condition="stunned", length=3, unit="rounds")
    assert "Ada cannot act (stunned)" in notes(game.fight(19, 2))
    assert "Ada cannot act (stunned)" in notes(game.do("next_turn"))


def test_flat_damage_has_no_empty_brackets(game, ada):
    rat = game.foe("Rat", attack="Bite", damage="1")
    assert "()" not in row(game, game.attack(rat, ada, attack=[15]))


def play(game, **beat):
    scene = {"name": "Street", "beats": [{"name": "The secret", **beat}]}
    game.do("add_pack", text=json.dumps({"name": "Town", "scenes": {"street": scene}}))
    game.do("play_scene", scene="street")
    return game.do("play_beat", beat=0)


def test_a_beat_s_headline_is_what_it_did(game, mara, ada):
    bo = game.character("Bo", mara)
    game.edit(bo, hp=5)
    entry = play(game, effects=[{"heal": "2"}])
    assert entry.seen_by(game[mara]).summary == "Bo heals 2." and "Ada" not in row(game, entry)


def test_an_offer_outlasts_the_judge_s_damage_and_is_never_lost_in_silence(game, mara, ada):
    play(game, call={"test": "ref", "dc": 12, "failed": [{"damage": "3"}]})
    [call] = asked(game)
    failed = game.do("answer", by=mara, question=call.id, check=[10])
    assert "Hurt those who failed" not in game.screen()
    game.do("line", text="ada takes 2")
    assert (game[ada].hp, game.offers) == (5, {ada})
    edited = game.edit(ada, hp=6)
    assert edited.results[-1].notes[-1].text == "It is now too late to change Ada’s roll."
    game.do("undo")
    game.do("burn_luck", by=mara, entry=failed.seq, points=2)
    assert game[ada].hp == 8
    closed = game.do("answer", question=call.id, yes=False)
    assert closed.text == "The judge closes the call for Reflex saves."


def test_an_ability_that_is_resisted_says_by_whom(game, ada):
    gaze = {"name": "Gaze", "effects": [{"save": "will", "dc": 10, "failed": [{"damage": "3"}]}]}
    pack = {"name": "Town", "foes": {"hag": {"name": "Hag", "ac": 10, "hp": 5, "specials": [gaze]}}}
    game.do("add_pack", text=json.dumps(pack))
    hag = game.do("bring_foes", foe="hag").subject
    entry = game.do("use_special", subject=hag, special="Gaze", targets=[ada], check=[14])
    assert "Ada’s Will save holds, with 14." in row(game, entry)


def test_the_story_has_levels_and_rescues_and_no_scraps(game, mara, ada, foe):
    cy = caster(game, "holy-symbol", seat=mara, hp=5)
    first = len(game.log(mara))
    game.do("level_up", subject=ada, **{"class": "gunslinger"})
    game.fight(19, 2)
    cast(game, cy, "healing", 15, target=ada)
    game.do("hurt", subject=cy, amount=9)
    game.do("aid", subject=ada, target=cy)
    game.do("hurt", subject=foe, amount=99)
    entries = sorted(game.log(mara), key=lambda entry: entry.seq)[first:]
    assert recap(entries, game.table.state).story == [
        "Ada is now a gunslinger 1.",
        "A fight begins with Bandit.",
        "Cy lays hands on Ada, who regains no hit points.",
        "Cy is bleeding out.",
        "Ada stabilises Cy. Cy is back up.",
        "Bandit is dead.",
    ]
