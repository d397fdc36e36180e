"""Difficulty presets: settings for people who know no algorithm's name."""

PRESETS: dict[str, dict[str, object]] = {
    "easy": {"kind": "wall", "algorithm": "prim", "rows": 8, "cols": 8},
    "medium": {"kind": "wall", "algorithm": "dfs", "rows": 16, "cols": 16},
    "hard": {"kind": "wall", "algorithm": "dfs", "rows": 30, "cols": 30},
    "expert": {"kind": "wall", "algorithm": "dfs", "rows": 55, "cols": 55},
}
