"""Confined children on Linux: forked warm, then held by Landlock, seccomp and rlimits."""
