"""Master, the strongest opponent on the larger grids."""

from game.engine.budget import within
from game.engine.lines.search import Search
from game.engine.strategy import Chance
from game.engine.thinking import Thinking
from game.engine.transposition import table_size_for
from game.rules.position import Position


def master(position: Position, chance: Chance, seconds: float = 0.6) -> Thinking[int]:
    """Searches ever deeper, until the result is known or a budget of `seconds` is spent."""
    search = Search(position, table_size_for(seconds), chance.rng if chance.vary else None)
    yield from search.deepen(0)
    if len(search.ranking) > 1:
        yield from within(seconds, search.deepen())
    yield search.ranking[0]
