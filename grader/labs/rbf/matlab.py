from grader.core.habits import Habits

HABITS = Habits()
