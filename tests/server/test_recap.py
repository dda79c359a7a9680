"""The recap follows the log, though the server keeps the latest."""


def test_a_recap_takes_in_what_is_said_and_drops_what_is_undone(server, judge):
    def story():
        return judge.get(f"{judge.api}/recap").raise_for_status().json()["story"]

    other = server.campaign()
    assert story() == []
    judge.do("say", text="Howdy.")
    other.do("say", text="Elsewhere.")
    assert other.get(f"{other.api}/recap").json()["story"] == ["The judge: Elsewhere."]
    assert story() == story() == ["The judge: Howdy."]
    judge.character("Ada")
    judge.do("start_fight")
    assert len(story()) == 2
    judge.do("undo")
    assert story() == ["The judge: Howdy."]
