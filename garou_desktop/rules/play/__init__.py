"""What a player does at the table: rolls, attacks, Gifts, turns and answers."""
