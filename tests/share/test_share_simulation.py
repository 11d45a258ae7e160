"""The protocol over a network that drops, repeats and reorders."""

from share_evening import Evening


def test_every_seat_agrees_with_the_gm_after_10000_commands():
    evening = Evening(seed=2027)
    evening.play(10_000)
    assert evening.settle_and_verify() > 1000
    assert evening.faults > 100
    for kind in ("track.roll", "table.undo", "monitors.act", "monitors.next"):
        assert len(evening.party.entries(kind)) > 100, kind
