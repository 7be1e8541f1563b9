"""The layout that every built-in lab has. docs/architecture.md says what each file holds."""

from importlib import import_module

from grader.authoring import Lab

_FILES = ("data", "tasks", "mistakes", "key", "questions", "handout", "exercises", "matlab")


def assembled(package: str, title: str) -> Lab:
    name = package.rpartition(".")[2]
    data, tasks, mistakes, key, questions, handout, exercises, matlab = (
        import_module(f"{package}.{file}") for file in _FILES
    )
    return Lab(
        title,
        import_module(f"reference.{name}"),
        tasks.ALL,
        name=name.replace("_", "-"),
        mistakes=mistakes.ALL,
        # Where a variant may name a data file, its YAML is an Entry, which is then loaded.
        variant_type=getattr(data, "Entry", data.Variant),
        load_variant=getattr(data, "load_variant", None),
        new_variant=data.new_variant,
        answers=getattr(key, "answers", Lab.answers),
        key=key.write,
        questions=questions.ALL,
        handout=handout.HANDOUT,
        exercises=exercises.ALL,
        matlab=matlab.HABITS,
    )
