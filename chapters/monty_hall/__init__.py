"""Monty Hall: the host lifts an empty cup. Stick, or switch?"""
