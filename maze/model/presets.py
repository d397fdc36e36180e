"""Difficulty presets: settings for people who know no algorithm's name."""

from collections.abc import Mapping

_CORNERS = {"start": "top-left", "goal": "bottom-right"}

PRESETS: dict[str, dict[str, object]] = {
    "easy": {"kind": "wall", "algorithm": "prim", "rows": 10, "cols": 10, **_CORNERS},
    "medium": {"kind": "wall", "algorithm": "kruskal", "rows": 18, "cols": 18, **_CORNERS},
    "hard": {"kind": "wall", "algorithm": "hunt-and-kill", "rows": 32, "cols": 32, **_CORNERS},
    "expert": {"kind": "wall", "algorithm": "dfs", "rows": 50, "cols": 50, **_CORNERS, "goal": "farthest"},
}
_BLOCK_ALGORITHMS = {"easy": "frontier", "medium": "frontier", "hard": "dfs", "expert": "dfs"}


def preset_for(difficulty: str, given: Mapping[str, object]) -> dict[str, object]:
    """A preset, bent to suit the settings that were given with it."""
    preset = dict(PRESETS[difficulty])
    if _is(given.get("kind"), "block"):
        preset["algorithm"] = _BLOCK_ALGORITHMS[difficulty]
    if _is(given.get("shape"), "polar") and preset["goal"] == _CORNERS["goal"]:
        preset["goal"] = "center"
    if not isinstance(given.get("mask", ""), str):  # an array, which sets the size
        del preset["rows"], preset["cols"]
    return preset


def _is(value: object, name: str) -> bool:
    return isinstance(value, str) and value.strip().lower() == name
