"""One game written the ordinary way, on hantei and on its peers.

A hero circles the screen among 16 px enemies, and counts those that it meets. Wanderers fly
straight and turn at the edges. Chasers are animated, face the hero and walk towards it.
"""
