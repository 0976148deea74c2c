"""How actors move: blocked, carried, pushed and bounced."""
