"""Finishing each page: its first frames, its gates, its search entry and its poster."""
