"""Moved to grader.authoring."""

from grader.authoring import Lab, Mistake, TaskPlan

__all__ = ["Lab", "Mistake", "TaskPlan"]
