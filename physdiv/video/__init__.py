"""Judges video by the PhyGround criteria, and reasoning chains by the TwiFF scores."""
