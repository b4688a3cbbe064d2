"""Birthdays: how many people does it take for two to share one?"""
