"""Telling Go from five in a row. SGF's `GM[1]` means Go, but many gomoku programs write it too."""

import re

Node = dict[str, list[str]]  # the values of an SGF node's properties, by their names

# The properties whose values can show Go: a pattern for those values, and what they mean.
_SIGNS = {
    "KM": ("[1-9]", "it has komi"),
    "HA": ("[2-9]", "it has a handicap"),
    "RU": ("japan|chin|korea|aga|nz|goe|^ing|tromp|score", "it names rules of Go"),
    "RE": (r"^[BW]\+[0-9]", "it was won on points"),
    "TB": (".", "it marks territory"),
    "TW": (".", "it marks territory"),
}
_GOMOKU_WIDTHS = (15, 20)  # Go is played on 9, 13 and 19


def sign_of_go(nodes: list[Node], points: list[str], width: int) -> str | None:
    """Why a game looks like Go, if it does. `points` are its moves, with "" for a pass."""
    for name, (pattern, sign) in _SIGNS.items():
        if name == "KM" and width in _GOMOKU_WIDTHS:
            continue  # an editor for Go adds komi to any file
        values = (value for node in nodes for value in node.get(name, ()))
        if any(re.search(pattern, value, re.IGNORECASE) for value in values):
            return sign
    if len(nodes[0].get("AB", ())) > 1 and not any("AW" in node for node in nodes):
        return "it has a handicap"
    if "" in points:
        return "a player passes"
    if len(set(points)) < len(points):
        return "a point is played twice, as after a capture"
    corners = {(point[0] < "j", point[1] < "j") for point in points[:2] if _is_in_a_corner(point)}
    if width == 19 and len(corners) == 2:
        return "it opens in two corners of a 19 by 19 board"
    return None


def _is_in_a_corner(point: str) -> bool:
    return re.fullmatch("[a-fn-s]{2}", point) is not None
