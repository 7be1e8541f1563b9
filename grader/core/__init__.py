"""The data types, and the engine that turns a submission and cases into a result."""
