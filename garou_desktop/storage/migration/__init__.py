"""Reads formats 1 to 3 as format 4. They went by names and sentences, whose wording is frozen here."""
