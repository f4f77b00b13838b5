"""What the stages pass to each other, and their contracts. Nothing here imports a stage."""
