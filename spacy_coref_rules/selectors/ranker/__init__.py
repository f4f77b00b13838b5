"""The default selector: named features, and a small network over them."""
