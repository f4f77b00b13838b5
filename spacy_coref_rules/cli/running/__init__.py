"""Running a pipeline for a command: in worker processes, or against the clock."""
