"""Carvers: generators of steps that turn a grid into a maze. A new one is a file and a registry entry."""
