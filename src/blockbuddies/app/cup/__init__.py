"""The Party Cup: its flow, and one of its matches."""
