"""Roll & Claim: Territory and Terragon Takeover, two dice games for two players."""

__version__ = "1.0.0"
