"""Replays, recorded from the steps that algorithms yield anyway."""
