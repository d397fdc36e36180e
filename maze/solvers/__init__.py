"""Solvers: generators of steps that find a way through a maze and leave it unchanged."""
