"""The teacher's composer."""

from dicebook._runtime.composing.composer import Quiz

QUIZ = Quiz("quiz")
