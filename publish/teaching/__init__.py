"""Slides, paper and question banks."""
