"""What runs in the student's process. Nothing here is trusted once their code starts."""
