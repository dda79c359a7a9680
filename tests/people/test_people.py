"""People in both games: met, drawn on, yielding, hired and killed."""

import json

import pytest
from pydantic_core import to_json

from app.rules.brp.commands import people as brp
from app.rules.core.lens import Look
from app.rules.core.refusal import Refusal
from app.rules.dark_trails.commands.judge import people as dark_trails
from app.rules.scenery.pieces import portrait_id, token_id
from tests.brp.party import Party
from tests.scenery.pictures import plain, upload

SECRETS = {"want": "Six more bodies", "voice": "Never blinks", "notes": "Made of wax"}
MAP = Look(board="map")
ODD_CARD = {True: {}, False: {"cards": ["5H"]}}  # by whether it is BRP


def is_brp(game):
    return game.table.game.id == "brp"


def lem(game, **numbers):
    person = game.do("add_person", name="Lem Haskett", trade="Deputy", **SECRETS).subject
    game.do("set_numbers", person=person, creature="sheriff", numbers={"hp": 20} | numbers)
    return person


def all_that_reaches(game, seat):
    told = [(entry.text, entry.deed, entry.results) for entry in game.log(seat)]
    return to_json([game.view(seat), told]).decode() + game.screen(seat)


def test_strangers_are_all_different_and_ready_to_fight(either):
    people = [either[either.do("somebody_new").subject] for _ in range(12)]
    for field in ("name", "trade", "want", "voice"):
        assert len({getattr(who, field) for who in people} - {""}) == 12
    assert all(either.shown(either.do("draw_on", person=w.id).subject)["hp"] > 0 for w in people)


def test_every_trade_has_a_creature(either):
    tables = brp.STRANGERS.values() if is_brp(either) else [dark_trails.STRANGERS]
    names = {name for _, name in either.audience().people.bestiary()}
    assert {creature for table in tables for creature in table.trades} <= names


def test_players_get_only_the_face_of_one_they_have_met(either):
    mara, image = either.join(), either.picture()
    either.character(seat=mara)
    person = either.do("add_person", name="Lucan Sayle", trade="Chandler", known=False, **SECRETS)
    person = person.subject
    either.do("set_portrait", subjects=[person], image=image)
    either.do("change_person", person=person, attitude="hostile")
    either.do("set_numbers", person=person, creature="Bandit chief")
    assert not [word for word in ("Lucan", person) if word in all_that_reaches(either, mara)]
    assert image not in either.audience(mara).scenery.fetchable(mara)

    assert either.do("change_person", person=person, known=True).text == (
        f"The {'party' if isinstance(either, Party) else 'posse'} meets Lucan Sayle."
    )
    either.do("change_person", person=person, attitude="cold", want="Six more bodies soon")
    (face,) = either.audience(mara).people.present()
    assert (face.name, face.trade, face.portrait) == ("Lucan Sayle", "Chandler", image)
    assert image in either.audience(mara).scenery.fetchable(mara)
    for command in ("hire", "draw_on"):
        seen = all_that_reaches(either, mara)
        assert not [w for w in (*SECRETS.values(), "hostile", "turns cold", "chief") if w in seen]
        either.do(command, person=person)


def test_a_person_is_no_target_and_no_fighter(either):
    mara = either.join()
    ada, person = either.character(seat=mara), lem(either)
    weapon = either[ada].weapons[0].id
    either.refuses("no such", "attack", by=mara, subject=ada, target=person, weapon=weapon)
    either.refuses("no such", "hurt", subject=person, amount=3)
    either.refuses("no such", "edit", subject=person, values={"hp": 3})
    either.refuses("no such", "describe", subject=person, name="Clem")
    before = either[person]
    either.do("line", text="1 damage to everyone")
    assert either[person] == before
    either.refuses(None, "line", text="lem -2")
    either.do("start_fight")
    assert person not in json.dumps(either.view(mara)["foes"])
    assert "Lem" not in str(either.audience(mara).order())


def test_drawn_on_and_yielding_they_keep_wounds_portrait_and_token(either):
    person, ground = lem(either, ac=3), either.do("add_map").subject
    either.do("set_portrait", subjects=[person], image=(image := either.picture()))
    either.do("move_token", subject=person, x=100, y=100)
    at = either[token_id(ground, person)].x
    assert f'data-subject="{person}"' in "".join(either.watch("judge", MAP).outbox)

    foe = either.do("draw_on", person=person).subject
    assert either.audience().people.present() == []
    either.edit(foe, hp=13)
    assert either.do("foe_yields", subject=foe).subject == person
    assert either.view()["foes"] == []
    assert either[token_id(ground, person)].x == at

    either.reopen()
    again = either.do("draw_on", person=person).subject
    shown = either.shown(again)
    assert (shown["name"], shown["hp"], shown["max_hp"], shown["ac"]) == ("Lem Haskett", 13, 20, 3)
    assert (either[portrait_id(again)].picture, either[token_id(ground, again)].x) == (image, at)
    assert token_id(ground, person) not in either.table.state


def test_any_foe_can_yield_and_fights_again_with_what_it_had(either):
    foe = either.foe("Ghoul", hp=9, attack="Rake", damage="3d4")
    either.edit(foe, hp=6)
    person = either.do("foe_yields", subject=foe).subject
    assert [face.name for face in either.audience(either.join()).people.present()] == ["Ghoul"]
    again = either[either.do("draw_on", person=person).subject]
    assert (again.hp, again.weapons[0].kind.name) == (6, "Rake")


def test_typed_numbers_make_the_attack(either):
    ada = either.character()
    person = lem(either, attack="Skillet", to_hit=17, damage="2d3")
    foe = either.do("draw_on", person=person).subject
    roll = either.attack(foe, ada, attack=[10]).rolls[0]
    assert roll.against == 17 if is_brp(either) else roll.total == 27
    assert "2d3" in str(either[foe].weapons[0].kind.damage)


def test_killed_they_stay_dead_when_the_body_is_cleared_unless_that_is_undone(either):
    mara, person = either.join(), lem(either)
    foe = either.do("draw_on", person=person).subject

    def kill():
        either.do("hurt", subject=foe, amount=99)
        if either[foe].alive:  # in BRP the dying last until the round ends
            either.do("advance_clock")

    kill()
    assert either[person].dead
    either.do("undo")
    assert not either[person].dead
    kill()
    either.do("clear_foes")
    (face,) = either.audience(mara).people.known()
    assert face.dead and face.fate and not face.here
    either.refuses("is dead", "bring_person", person=person)


def test_people_leave_with_their_scene_whose_name_players_learn_only_when_it_is_shown(either):
    mara = either.join()
    for name in ("The Last Drop", "The vats"):
        either.do("keep_scene", name=name, text="> Noon.")
    either.do("play_scene", scene="the-last-drop")
    person, hand = lem(either), either.do("somebody_new").subject
    either.do("hire", person=hand)
    assert "Last Drop" not in all_that_reaches(either, mara)
    either.do("show_passage")
    either.do("play_scene", scene="the-vats")
    see = either.audience(mara).people
    assert [face.id for face in see.present()] == [hand]
    assert see.face(person).met.scene == "The Last Drop"
    either.do("bring_person", person=person)
    assert either[person].here and either[person].met.scene == "The Last Drop"


def test_a_prepared_person_comes_once(either):
    either.do("add_thing", kind="people", name="Tansy Orr", value={"trade": "Saloon keeper"})
    first = either.do("bring_person", prepared="tansy orr").subject
    assert either.do("bring_person", prepared="Tansy Orr").subject == first
    either.refuses("Nobody called “Jo”", "bring_person", prepared="Jo")


def test_a_hireling_fights_for_the_posse_and_takes_no_share(either):
    mara = either.join()
    ada, foe, person = either.character(seat=mara), either.foe(), lem(either, ac=3)
    hand = either.do("hire", person=person, wage="$1.50").subject
    assert (either[person].wage, either.shown(hand)["ac"]) == (150, 3)
    either.do("start_fight")
    assert "Lem" in str(either.audience(mara).order())
    miss = either.attack(
        hand, foe, attack=[90 if is_brp(either) else 2], **ODD_CARD[is_brp(either)]
    )
    assert miss.results[0].target == foe and hand not in either.offers
    either.edit(hand, hp=12)
    either.do("heal", subject=hand, amount=3)
    either.do("end_fight")
    if is_brp(either):
        either.do("call_experience", skill="dodge")
        assert (either[ada].lessons, either[hand].lessons) == ({"dodge"}, set())
    else:
        either.do("award_xp", points=2)
        either.do("end_night", xp=1)
        assert (either[ada].xp, either[hand].xp) == (3, 0)
    either.do("dismiss", person=person)
    assert hand not in either.table.state
    assert (either[person].hp, either[person].hired) == (15, False)


@pytest.mark.parametrize("holds", [True, False])
def test_a_hirelings_morale(either, holds):
    """A sheriff has Will +3 and needs 11 (p. 74). In BRP he has POW 13, so 65%."""
    either.do("hire", person=(person := lem(either)))
    face = (65 if holds else 66) if is_brp(either) else (8 if holds else 7)
    either.do("hireling_morale", person=person, check=[face])
    assert (either[person].hired, either[person].here) == (holds, holds)
    assert len(either.view()["characters"]) == holds


def test_bad_numbers_are_refused_by_name(either):
    person = lem(either)
    either.refuses("no “Dragon”", "set_numbers", person=person, creature="Dragon")
    with pytest.raises(Refusal, match="“HP” must be 1 or more"):
        either.do("set_numbers", person=person, numbers={"hp": 0})
    either.do("draw_on", person=person)
    either.refuses("is a foe", "hire", person=person)


def test_a_portrait_cannot_be_fetched_until_its_sitter_is_met(judge):
    mara, picture = judge.join("Mara"), upload(judge, plain())
    person = judge.do("add_person", name="Lucan Sayle", known=False)["subject"]
    judge.do("set_portrait", subjects=[person], image=picture["id"])
    for known, status in ((False, 404), (True, 200), (False, 404)):
        judge.do("change_person", person=person, known=known)
        assert mara.get(picture["url"]).status_code == status


def test_a_hireling_who_comes_back_has_their_gear_and_their_sheet(either):
    person = lem(either)
    either.do("hire", person=person)
    for line in ("give lem a locket and $3", "give lem a club", "set lem's str to 17"):
        either.do("line", text=line)
    either.do("dismiss", person=person)
    either.reopen()
    hand = either[either.do("hire", person=person).subject]
    strength = hand.scores["str"] if is_brp(either) else hand.strength
    assert "Locket" in repr(hand) and (hand.cents, strength) == (300, 17)
    either.do("dismiss", person=person)
    foe = either[either.do("draw_on", person=person).subject]
    assert "club" in [held.id for held in foe.weapons]
    either.do("foe_yields", subject=foe.id)
    either.do("set_numbers", person=person, creature="bandit", numbers={"hp": 31})
    hand = either[either.do("hire", person=person).subject]
    assert "Locket" in repr(hand) and hand.hp == 31


def test_a_persons_wounds_heal_with_time(either):
    person = lem(either)
    foe = either.do("draw_on", person=person).subject
    either.do("hurt", subject=foe, amount=9)
    either.do("foe_yields", subject=foe)
    either.do("line", text="1 week")
    assert either[person].hp == 11 + (2 if is_brp(either) else 7)
    either.do("line", text="5 weeks")
    assert either[either.do("draw_on", person=person).subject].hp == 20


def test_in_a_fight_a_person_who_was_drawn_on_has_one_card(either):
    either.character()
    person = lem(either)
    either.do("draw_on", person=person)
    either.do("start_fight")
    screen = either.screen()
    assert f"bystander-{person}" not in screen and screen.count(">Yields<") == 1
