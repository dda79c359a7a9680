"""The test driver, at a BRP table."""

from tests.driver import Driver

SCORES = {"str": 10, "con": 12, "siz": 12, "int": 12, "pow": 13, "dex": 14, "app": 10}


class Party(Driver):
    def __init__(self, campaigns, seed):
        super().__init__(campaigns, seed, "brp")

    def options(self, **values):
        return self.do("set_options", values=values)

    def character(self, name="Ada", seat=None, weapons=("short-sword",), skills=None, **more):
        scores = SCORES | {stat: more.pop(stat) for stat in SCORES if stat in more}
        fields = {"name": name, "seat": seat, "weapons": weapons, "characteristics": scores}
        return self.do(
            "add_character", skills={"sword": 60} | (skills or {}), **fields | more
        ).subject

    def foe(self, name="Ghoul", hp=50, dodge=0, **more):
        return self.do("add_foe", name=name, hp=hp, dodge=dodge, **more).subject

    def creature(self, creature, **more):
        return self.do("add_creature", creature=creature, **more).subject

    def rate(self, subject, name, percent, nature="skill"):
        self.do("set_skill", subject=subject, name=name, percent=percent, nature=nature)

    def check(self, subject, test, face=50, **more):
        return self.do("check", subject=subject, test=test, check=[face], **more)

    def chance(self, subject, test, **more):
        return self.check(subject, test, 99, **more).rolls[0].against

    def stress(self, subject, loss, face=90, **more):
        return self.do("stress_check", subject=subject, loss=loss, check=[face], **more)

    def mind(self, subject):
        shown = self.shown(subject)
        return shown["stress"], shown["max_stress"], shown["stress_level"]

    def wait_out(self, length, unit="rounds", **more):
        return self.do("advance_clock", length=length, unit=unit, **more)

    def troubles(self, subject, seat="judge"):
        return [condition["name"] for condition in self.shown(subject, seat)["conditions"]]

    @property
    def up(self):
        return next((slot.name for slot in self.view()["order"] if slot.state == "now"), None)
