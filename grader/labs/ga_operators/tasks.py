"""The tasks are many, so each family of operators has a file."""

from grader.labs.ga_operators import coding, generations, messy, variation

ALL = [*coding.TASKS, *variation.TASKS, *generations.TASKS, *messy.TASKS]
