"""Pools: how they are built, thrown and scored, their odds, and the rolls that a player makes."""
