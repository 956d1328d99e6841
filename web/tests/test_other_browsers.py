"""A short game in Firefox, and in WebKit, which is Safari's engine."""

from contextlib import closing

import pytest
from host import Host
from other_browsers import firefox, webkit
from player import Player


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_outlasts_a_reload(start, host, tmp_path):
    with closing(Host(tmp_path / "nothing")) as proxy, start(tmp_path, proxy.port) as page:
        player = Player(page, touch=False).visit(f"{host.address}#opponent=human")
        for cell in (0, 3, 1):
            player.move(cell)
        # The arcade's clock is saved as the page goes, and so here is a setting.
        player.run("loop.app.close = lambda: loop.app.session.adjust(volume=30)")
        assert player.move_and_reload(4).press("Continue game").cells == "XX.OO...."
        assert player.saved.settings.volume == 30
        player.move(2)
        assert player.headline == "X wins"
        assert player.saved.records["classic/human"].wins == 1
        assert player.ask("session.store.notices") == []

        player.press("Menu")
        if start is webkit:
            assert "Safari erases" in player.until(lambda: player.dialog)
