"""The resolvers of the literature, one file a method."""
