QUESTIONS = []


def write(variant): ...
