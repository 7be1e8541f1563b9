"""A course: its settings, its people, its store, and the policy that turns results into marks."""
