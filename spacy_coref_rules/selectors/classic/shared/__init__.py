"""What several classic methods build on."""
