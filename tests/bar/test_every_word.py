"""Every word and sign of a line is used, or the line is refused with the words that were not."""

from contextlib import closing

import pytest

from tests.bar.table import lay, read
from tests.brp.party import Party
from tests.driver import Driver

WHICH_WAY = "a loss, a gain or the new number"
# Each line, and its preview. For one that is refused, a part of the refusal.
BOTH = {
    "amos buys 3 bandages for $2": "Amos Crane gets Bandage × 3 for $2.",
    "amos buys bandages for $2": "Amos Crane gets Bandages for $2.",
    "amos buys poison for $1": "Amos Crane gets Poison for $1.",
    "amos buys 3 candles for $2 each": "Amos Crane gets Candle × 3 for $6.",
    "amos buys a drink for $1": "Amos Crane pays $1.",
    "give amos 3 bandages": "Amos Crane gets Bandage × 3.",
    "give amos 2 maps and 3 bandages": "Amos Crane gets Map × 2. Amos Crane gets Bandage × 3.",
    "finn bandages amos for 3": "Amos Crane heals 3.",
    "give amos a first aid kit": "Amos Crane gets First aid kit.",
    "give a candle kit": "Kit Vane gets Candle.",
    "amos hp -five": "Amos Crane takes 5 damage.",
    "change amos's hp by -2": "Amos Crane takes 2 damage.",
    "amos takes 3 from the wolf's bite": "Amos Crane takes 3 damage.",
}
BOTH_REFUSE = {
    "amos buys finn a hat for $1": "“finn”",
    "amos buys a hat for -$2": "“-”",
    "amos gives finn -$5": "“-”",
    "amos pays +$5": "“+”",
    "give amos -2 candles": "“-2”",
    "give amos 0 candles": "“0”",
    "amos takes +3": WHICH_WAY,
    "set amos str by 2": WHICH_WAY,
    "set amos str +2": WHICH_WAY,
    "amos takes 3 with finn": "“with finn”",
    "amos prone with finn": "“with finn”",
    "amos +2 against the wolf": "“against the wolf”",
    "amos luck check with a bonus": "“with a bonus”",
    "amos sneak vs the guard": "“vs the guard”",
    "amos +2 for aiming": "“for aiming”",
    "amos -2 on attacks": "“on attacks”",
    "amos +2 ac for the fight": "“for the fight”",
    "amos takes 4 minus ac": "“minus ac”",
    "wait -1.5 hours": "-1.5",
    "amos takes 3 %": "3 %",
}
DARK_TRAILS = {
    "amos -boon": "Amos Crane loses 1 Boon.",
    "amos fort save vs the venom": "Call for Fortitude save: Amos Crane.",
    "luck 12": "Call for Luck check, which is rolled under Luck and not against 12: everyone.",
}
DARK_TRAILS_REFUSES = {
    "amos will +2": WHICH_WAY,
    "amos strength vs finn strength": "“vs finn strength”",
    "amos personality vs tansy": "“vs tansy”",
    "amos +2 on reflex": "“on reflex”",
    "amos -1d on reflex": "“on reflex”",
    "reflex 12 at -2": "“at -2”",
    "reflex 12 3hd": "“3hd”",
    "amos luck lowest": "“lowest”",
    "2 bandits at 40 ft": "“at 40 ft”",
    "-2 bandits": "-2",
    "they close 10 ft": "“close”",
}
BRP = {
    "amos listen +5%": "Call for Listen, at +5%: Amos Crane.",
    "everyone climb -10%": "Call for Climb, at −10%: everyone.",
    "listen -20": "Call for Listen, at −20%: everyone.",
    "amos str roll -10": "Call for Effort (STR×5), at −10%: Amos Crane.",
    "amos str -1": "Amos Crane loses 1 STR.",
    "amos stress +5": "Amos Crane gains 5 Stress.",
    "set amos stress to 5": "Set Stress to 5 for Amos Crane.",
    "amos climb 60%": "Set Climb to 60% for Amos Crane.",
    "raise amos's climb to 65%": "Set Climb to 65% for Amos Crane.",
    "raise amos's climb by 5": "Amos Crane gains 5% in Climb.",
    "finn sneak vs amos spot hidden": "Finn rolls Sneak against Amos Crane’s Spot Hidden.",
    "finn sneak -10 vs the wolf": "Finn rolls Sneak, at −10%, against Wolf’s Listen.",
    "finn hide opposed by amos": "Finn rolls Hide against Amos Crane’s Spot Hidden.",
    "finn luck x2": "Call for POW×2: Finn.",
    "finn climb vs 60": "Finn rolls Climb against 60%.",
    "finn pow vs tansy": "Finn rolls POW against Tansy Orr’s POW.",
    "finn str vs 12 and siz 14": "Call for STR against 12: Finn. Call for SIZ against 14: Finn.",
    "STR vs SIZ 14": "Call for STR against 14: everyone.",
    "finn dodge against the falling rocks": "Call for Dodge: Finn.",
}
BRP_REFUSES = {
    "set amos climb to -5%": "-5%",
    "amos climb by 10%": "“by 10%”",
    "everyone climb 40%": "“40%”",
    "everyone stress -2": WHICH_WAY,
    "Fast Talk vs Tansy Orr": "Say who",
    "finn sneak vs amos's difficult listen": "“difficult” can only",
    "finn sneak vs amos listen -30": "“-30” can only",
    "finn sneak +10 vs amos listen +20%": "“+20%” can only",
    "finn pow vs amos pow +2": "“+2” can only",
    "amos sneak opposed by the guard": "guard",
    "amos hide from finn": "“from finn”",
    "amos con vs -12": "a plain number",
    "amos +20 on the next roll": "“on the next roll”",
    "amos takes 3 subdual": "“subdual”",
}


@pytest.fixture(scope="module", params=[Driver, Party])
def table(request, campaigns):
    with closing(request.param(campaigns, 1)) as game:
        if request.param is Driver:
            lay(game)
            lines = BOTH | DARK_TRAILS, BOTH_REFUSE | DARK_TRAILS_REFUSES
        else:
            game.character("Amos Crane"), game.character("Finn"), game.foe("Wolf")
            lines = BOTH | BRP, BOTH_REFUSE | BRP_REFUSES
        game.character("Kit Vane")
        game.do("add_person", name="Tansy Orr")
        yield game, *lines


def test_a_line_is_read_whole(table):
    game, lines, _ = table
    found = {line: read(game, line) for line in lines}
    assert {line: it.sure.preview if it.sure else it.problem for line, it in found.items()} == lines


def test_a_refusal_names_what_could_not_be_used(table):
    game, _, lines = table
    found = {line: read(game, line) for line in lines}
    assert {line: it for line, it in found.items() if lines[line] not in it.problem} == {}
