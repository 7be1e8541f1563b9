"""MATLAB submissions, run by GNU Octave. Only a class that has one loads more than `forms`."""
