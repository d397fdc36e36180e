"""Link text and the embed's payload, in both directions."""
